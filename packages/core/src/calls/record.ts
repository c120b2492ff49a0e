// A tool worker's reports on a step in which nothing was sent.
import type { Draft } from '../run/draft.ts';
import { backoffMs, continuedWait } from '../run/steps.ts';
import { probeAgain, stopResending } from '../writes/doubt.ts';
import type { Gatekeepers } from './call.ts';
import { type Failure, isPassing, type ReadOutcome } from './outcome.ts';
import { addToTrail, queueCall, settle } from './settle.ts';

const MAX_BACKOFF_MS = 10_000;

export function recordRead(draft: Draft, index: number, gate: Gatekeepers, outcome: ReadOutcome): void {
  if (outcome.kind === 'failed') {
    recordFailure(draft, index, gate, outcome);
    return;
  }
  const reason = outcome.output === undefined ? 'bad_output' : 'returned';
  draft.editCall(index).gate = gate;
  addToTrail(draft, index, 'attempt', reason);
  settle(draft, index, { ...outcome, reason });
}

export function recordFailure(draft: Draft, index: number, gate: Gatekeepers | undefined, failure: Failure): void {
  const call = draft.editCall(index);
  // An operation stays with the version that began it.
  if (gate && !call.operation) call.gate = gate;
  addToTrail(draft, index, 'attempt', failure.reason);
  afterFailure(draft, index, failure);
}

/** For a failure that proves that this attempt changed nothing. It says nothing about an earlier, unclear one. */
export function afterFailure(draft: Draft, index: number, { reason, detail }: Omit<Failure, 'kind'>): void {
  const call = draft.editCall(index);
  const again = isPassing(reason) && ++call.failures < draft.settings.toolAttempts;
  if (call.operation?.doubt) {
    if (again) probeAgain(draft, index);
    else stopResending(draft, index);
  } else if (again) {
    queueCall(draft, index, { reason: 'backoff', delayMs: backoffMs(draft, call.failures, MAX_BACKOFF_MS) });
  } else {
    settle(draft, index, { reason, detail });
  }
}

/** Puts a call back until a resource is free, a breaker closes, or a worker that has its tool's version takes it. */
export function postpone(draft: Draft, index: number, reason: 'resource_locked' | 'breaker' | 'version_missing'): void {
  if (draft.call(index).operation?.doubt) probeAgain(draft, index);
  else queueCall(draft, index, continuedWait(draft, index, reason));
}
