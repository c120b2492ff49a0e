import type { Anthropic } from '@anthropic-ai/sdk';
import { type ContextPolicy, LIMITS } from '@readback/core';

export const CONTEXT_STRATEGIES = {
  compact: { beta: 'compact-2026-01-12', type: 'compact_20260112' },
  clear_tool_results: { beta: 'context-management-2025-06-27', type: 'clear_tool_uses_20250919' },
} as const;

/** `shrink` lowers the trigger as far as it goes, so that this request meets it. */
export function contextManagement(
  { strategy, afterTokens }: ContextPolicy,
  shrink: boolean,
): Anthropic.Beta.BetaContextManagementConfig {
  const value = shrink ? Math.min(afterTokens ?? Infinity, LIMITS.leastCompactionTokens) : afterTokens;
  const trigger = value === undefined ? undefined : ({ type: 'input_tokens', value } as const);
  return { edits: [{ type: CONTEXT_STRATEGIES[strategy].type, trigger }] };
}
