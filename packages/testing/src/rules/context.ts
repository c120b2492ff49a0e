import { blocksOf, type ReceivedRequest } from '../request.ts';

const betaOfEdit = new Map([
  ['compact_20260112', 'compact-2026-01-12'],
  ['clear_tool_uses_20250919', 'context-management-2025-06-27'],
  ['clear_thinking_20251015', 'context-management-2025-06-27'],
]);

/** Each edit needs its beta header. */
export function* contextProblems({ context_management, headers, messages }: ReceivedRequest): Generator<string> {
  const betas = String(headers['anthropic-beta']).split(',');
  for (const [index, { type, trigger }] of (context_management?.edits ?? []).entries()) {
    const path = `context_management.edits.${index}`;
    if (!betas.includes(betaOfEdit.get(type) ?? '')) yield `${path}: Extra inputs are not permitted`;
    if (type === 'compact_20260112' && trigger && trigger.value < 50_000)
      yield `${path}.trigger.value: must be at least 50000`;
  }
  const blocks = messages.flatMap(({ content }) => blocksOf(content));
  if (blocks.some(({ type, content }) => type === 'compaction' && content === ''))
    yield 'compaction.content: cannot be empty';
}
