// How requests ended and what they cost, over time.
import { NANO_PER_USD, nanoUsd, tokensUsed } from '../run/budget.ts';
import type { Run, RunStatus } from '../run/state.ts';
import { isoTime } from '../views/run.ts';

export const OUTCOME_PERIODS = ['hour', 'day', 'week', 'month'] as const;

/** By 5 minutes, an hour, 6 hours and a day. */
export type OutcomePeriod = (typeof OUTCOME_PERIODS)[number];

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

/** Some requests of one status. Tallies are summed, so a negative one takes back what an earlier one said. */
export interface OutcomeTally {
  at: number;
  status: RunStatus;
  requests: number;
  tokens: number;
  nanoUsd: number;
  unpriced: number;
}

function tallyOf({ status, request: { usage } }: Readonly<Run>, at: number, sign: 1 | -1): OutcomeTally {
  return {
    at,
    status,
    requests: sign,
    tokens: sign * tokensUsed(usage),
    nanoUsd: sign * nanoUsd(usage.usd ?? 0),
    unpriced: usage.usd === null ? sign : 0,
  };
}

/**
 * For one transition: across several, a request could end and be followed up unseen.
 * A retry or a late finding takes the request's tally back. A follow-up leaves it as it stands.
 */
export function talliesOf(before: Readonly<Run>, after: Readonly<Run>): OutcomeTally[] {
  const talliedAt = before.request.number === after.request.number ? before.request.endedAt : undefined;
  const { endedAt } = after.request;
  if (talliedAt === endedAt && before.status === after.status) return [];
  const tallies: OutcomeTally[] = [];
  if (talliedAt !== undefined) tallies.push(tallyOf(before, talliedAt, -1));
  if (endedAt !== undefined) tallies.push(tallyOf(after, endedAt, 1));
  return tallies;
}

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;

const BUCKETS: Record<OutcomePeriod, { widthMs: number; count: number }> = {
  hour: { widthMs: 5 * MINUTE_MS, count: 12 },
  day: { widthMs: HOUR_MS, count: 24 },
  week: { widthMs: 6 * HOUR_MS, count: 28 },
  month: { widthMs: 24 * HOUR_MS, count: 30 },
};

/** A period's buckets, by when the earliest and the latest start. Each starts at a multiple of the width. */
export interface OutcomeWindow {
  widthMs: number;
  earliest: number;
  latest: number;
}

export function outcomeWindow(period: OutcomePeriod, now: number): OutcomeWindow {
  const { widthMs, count } = BUCKETS[period];
  const latest = now - (now % widthMs);
  return { widthMs, earliest: latest - (count - 1) * widthMs, latest };
}

/** `totals` has one tally for each bucket and status, at the bucket's start. */
export function outcomeBuckets(window: OutcomeWindow, totals: readonly OutcomeTally[]): OutcomeBucket[] {
  const byStart = Map.groupBy(totals, ({ at }) => at);
  const buckets: OutcomeBucket[] = [];
  for (let start = window.earliest; start <= window.latest; start += window.widthMs) {
    const tallies = (byStart.get(start) ?? []).filter(({ requests }) => requests > 0);
    const sum = (field: 'tokens' | 'nanoUsd' | 'unpriced'): number =>
      tallies.reduce((total, tally) => total + tally[field], 0);
    buckets.push({
      start: isoTime(start),
      end: isoTime(start + window.widthMs),
      ended: Object.fromEntries(tallies.map(({ status, requests }) => [status, requests])),
      tokens: sum('tokens'),
      usd: sum('nanoUsd') / NANO_PER_USD,
      unpriced: sum('unpriced'),
    });
  }
  return buckets;
}
