import type { Anthropic } from '@anthropic-ai/sdk';
import type { TokenUsage } from '@readback/core';

export type ApiUsage = Partial<Anthropic.Usage> & { iterations?: Partial<Anthropic.Usage>[] };

/** Each report is a running total, in which a null or missing field means "as before". */
export function overwriteUsage(usage: ApiUsage, report: object | undefined): void {
  for (const [field, value] of Object.entries(report ?? {})) {
    if (value !== null) (usage as Record<string, unknown>)[field] = value;
  }
}

export function toTokenUsage(usage: ApiUsage): TokenUsage {
  // The top-level counts leave out compaction. The iterations hold everything.
  const parts = Array.isArray(usage.iterations) && usage.iterations.length > 0 ? usage.iterations : [usage];
  const sum = (pick: (part: ApiUsage) => unknown): number =>
    parts.reduce((total, part) => total + count(part && pick(part)), 0);
  return {
    inputTokens: sum((part) => part.input_tokens),
    outputTokens: sum((part) => part.output_tokens),
    cacheReadTokens: sum((part) => part.cache_read_input_tokens),
    cacheWriteTokens: sum((part) => part.cache_creation_input_tokens),
    cacheWriteHourTokens: sum((part) => part.cache_creation?.ephemeral_1h_input_tokens),
    webSearches: count(usage.server_tool_use?.web_search_requests),
  };
}

/** A NaN or a negative count would switch a budget off. */
function count(value: unknown): number {
  return typeof value === 'number' && Number.isSafeInteger(value) && value > 0 ? value : 0;
}
