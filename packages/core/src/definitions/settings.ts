import { z } from 'zod';

/** The longest delay that a timer can hold. */
const MAX_TIMER_MS = 2 ** 31 - 1;

const CENTURY_MS = 100 * 365 * 86_400_000;

export const duration = z.int().positive().max(CENTURY_MS, 'must be at most 100 years, in milliseconds');
export const timerMs = z.int().positive().max(MAX_TIMER_MS);

export const settingsSchema = z.object({
  /** How long a dead worker keeps a step. */
  leaseMs: timerMs.min(100).default(10_000),
  /** The wait after one failure. It doubles with each further one. */
  backoffMs: timerMs.default(500),
  /** Requests for one turn, when the API keeps failing. */
  modelAttempts: z.int().positive().default(6),
  /** Tries of one call, and sends of one write. */
  toolAttempts: z.int().positive().default(3),
  /** Model requests that one process has in flight. */
  turnConcurrency: z.int().positive().default(2_048),
  /** Calls of one tool that one process runs at a time, unless the tool has a `concurrency`. */
  toolConcurrency: z.int().positive().default(256),
  /** How long the API may stay silent in the middle of a reply. */
  streamIdleMs: timerMs.default(60_000),
  /** How long a stopping process lets its steps finish before it hands them over. */
  shutdownGraceMs: timerMs.default(20_000),
  /** How often `unconfirmed` and `accepted` writes are looked at. */
  reconcileEveryMs: timerMs.default(60_000),
  /** How long after a write was sent it is still asked about. */
  reconcileHorizonMs: duration.default(7 * 86_400_000),
});

export type Settings = z.output<typeof settingsSchema>;
