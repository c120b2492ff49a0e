// What a tool's recent calls say about its destination.

import type { SendOutcome } from '../writes/intent.ts';
import { isPassing, type ReadOutcome } from './outcome.ts';

/** A refusal by the destination is an answer. A refusal at the gate says nothing either way. */
export function healthShownBy(outcome: ReadOutcome | SendOutcome): 'up' | 'down' | undefined {
  if (outcome.kind !== 'failed') return 'up';
  if (isPassing(outcome.reason)) return 'down';
  return ['rejected', 'conflict', 'denied_by_tool'].includes(outcome.reason) ? 'up' : undefined;
}

const RECENT_CALLS = 20;
const FAILURES_TO_OPEN = 18;

export type RecentHealth = readonly ('up' | 'down')[];

export const withLatest = (recent: RecentHealth, latest: 'up' | 'down'): RecentHealth =>
  [...recent, latest].slice(-RECENT_CALLS);

export const shouldOpenBreaker = (recent: RecentHealth): boolean =>
  recent.filter((health) => health === 'down').length >= FAILURES_TO_OPEN;
