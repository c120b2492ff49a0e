// The `max_tokens` of a request.
import { LIMITS } from '../limits.ts';
import { tokensLeft } from '../run/budget.ts';
import { costOf, type Price } from '../run/prices.ts';
import type { Run } from '../run/state.ts';
import type { AgentSnapshot } from './reply.ts';

const UNCACHED = { cacheReadTokens: 0, cacheWriteTokens: 0, cacheWriteHourTokens: 0, webSearches: 0 };

/** After a cut reply the room doubles, as far as the model allows and the budgets do once the prompt is paid again. */
export function outputRoom(
  { turn, request }: Readonly<Run>,
  snapshot: AgentSnapshot,
  price: Price | undefined,
): number {
  const { budget, usage } = request;
  const inputTokens = turn.promptTokens;
  const bounds = [
    snapshot.maxTokens * 2 ** turn.doublings,
    LIMITS.maxOutputTokens,
    tokensLeft(budget, usage) - inputTokens,
  ];
  if (price && budget.usd !== null) {
    const cost = (outputTokens: number): number =>
      costOf({ ...UNCACHED, inputTokens, outputTokens }, price, snapshot.params);
    if (price.output > 0) bounds.push(Math.floor((budget.usd - (usage.usd ?? 0) - cost(0)) / (cost(1) - cost(0))));
  }
  return Math.max(snapshot.maxTokens, Math.min(...bounds));
}
