import { z } from 'zod';
import type { TokenUsage } from '../turn/reply.ts';

export interface Budget {
  /** Stored replies of the model, paused ones aside. */
  turns: number;
  toolCalls: number;
  /** Input, output and cached tokens together, those of discarded replies included. */
  tokens: number;
  usd: number | null;
  /** Time in which a worker was asking the model or running a tool. */
  seconds: number;
  /** Replies that stop with `pause_turn`. */
  pauses: number;
}

export const budgetSchema = z
  .strictObject({
    turns: z.int().positive(),
    toolCalls: z.int().nonnegative(),
    tokens: z.int().positive(),
    usd: z.number().positive().nullable(),
    seconds: z
      .number()
      .positive()
      .max(365 * 86_400),
    pauses: z.int().nonnegative(),
  })
  .partial();

export const DEFAULT_BUDGET: Budget = {
  turns: 25,
  toolCalls: 100,
  tokens: 5_000_000,
  usd: null,
  seconds: 900,
  pauses: 10,
};

export interface Usage {
  turns: number;
  pauses: number;
  toolCalls: number;
  inputTokens: number;
  outputTokens: number;
  cacheReadTokens: number;
  cacheWriteTokens: number;
  /** Null when the model has no known price. */
  usd: number | null;
}

export const NO_USAGE: Usage = {
  turns: 0,
  pauses: 0,
  toolCalls: 0,
  inputTokens: 0,
  outputTokens: 0,
  cacheReadTokens: 0,
  cacheWriteTokens: 0,
  usd: 0,
};

export function addUsage(sum: Usage, more: Partial<Usage & TokenUsage>): Usage {
  return {
    turns: sum.turns + (more.turns ?? 0),
    pauses: sum.pauses + (more.pauses ?? 0),
    toolCalls: sum.toolCalls + (more.toolCalls ?? 0),
    inputTokens: sum.inputTokens + (more.inputTokens ?? 0),
    outputTokens: sum.outputTokens + (more.outputTokens ?? 0),
    cacheReadTokens: sum.cacheReadTokens + (more.cacheReadTokens ?? 0),
    cacheWriteTokens: sum.cacheWriteTokens + (more.cacheWriteTokens ?? 0),
    usd: sum.usd === null || more.usd === null ? null : sum.usd + (more.usd ?? 0),
  };
}

export const NANO_PER_USD = 1e9;

/** Whole numbers are short as text, and their sums cancel exactly. */
export const nanoUsd = (usd: number): number => Math.round(usd * NANO_PER_USD);

export const tokensUsed = (usage: Usage): number =>
  usage.inputTokens + usage.outputTokens + usage.cacheReadTokens + usage.cacheWriteTokens;

export function tokensLeft(budget: Budget, usage: Usage): number {
  return budget.tokens - tokensUsed(usage);
}

/** The budget that forbids running the calls just proposed. A turn's calls run together or not at all. */
export function spentForCalls(budget: Budget, usage: Usage): keyof Budget | null {
  if (tokensLeft(budget, usage) <= 0) return 'tokens';
  // A cost that cannot be told cannot be kept within a budget.
  if (budget.usd !== null && (usage.usd ?? Infinity) >= budget.usd) return 'usd';
  return usage.toolCalls > budget.toolCalls ? 'toolCalls' : null;
}

/** The budget that forbids asking the model again. */
export function spentForTurn(budget: Budget, usage: Usage): keyof Budget | null {
  if (usage.turns >= budget.turns) return 'turns';
  return usage.pauses > budget.pauses ? 'pauses' : spentForCalls(budget, usage);
}

/** Each limit becomes the lower of the two, so a caller can never widen one. */
export function narrowBudget(budget: Budget, asked: Partial<Budget> = {}): Budget {
  const narrowed = { ...budget };
  for (const name of Object.keys(asked) as (keyof Budget)[]) {
    const limit = asked[name];
    if (typeof limit === 'number') narrowed[name] = Math.min(limit, budget[name] ?? Infinity);
  }
  return narrowed;
}
