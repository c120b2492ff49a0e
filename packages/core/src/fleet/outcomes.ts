// How requests ended and what they cost, over time.
import type { RunStatus } from '../run/state.ts';

/** By 5 minutes, an hour, 6 hours and a day. */
export type OutcomePeriod = 'hour' | 'day' | 'week' | 'month';

export interface OutcomeBucket {
  start: string;
  end: string;
  /** The requests that ended in this time, by the status that they ended with. */
  ended: Partial<Record<RunStatus, number>>;
  /** What those requests used. */
  tokens: number;
  usd: number;
  /** How many of them had a model with no known price, and so are missing from `usd`. */
  unpriced: number;
}
