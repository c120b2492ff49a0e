import { type Call, succeeded } from '../calls/call.ts';
import { hasEnded, type RunState, type RunStatus } from './state.ts';

type Calls = RunState['calls'];

export function runStatus(state: RunState): RunStatus {
  return hasEnded(state.run) ? endedStatus(state) : openStatus(state);
}

function openStatus({ run, calls }: RunState): RunStatus {
  const turn = calls.slice(run.joinFrom ?? calls.length);
  if (turn.some((call) => call.status === 'awaiting_approval')) return 'awaiting_approval';
  if (turn.some((call) => call.status === 'unknown_outcome')) return 'reconciling';
  return run.request.started ? 'running' : 'queued';
}

function endedStatus({ run: { request }, calls: all }: RunState): RunStatus {
  if (all.some((call) => call.status === 'unconfirmed')) return 'unconfirmed';
  if (request.ending?.status) return request.ending.status;

  const calls = all.slice(request.firstCall);
  const failed = calls.filter((call) => !succeeded(call) && call.status !== 'accepted' && !isMadeGood(call, calls));
  if (failed.some((call) => call.status === 'timeout' || call.status === 'unavailable')) return 'service_unavailable';
  if (calls.some((call) => call.status === 'accepted')) return 'settling';
  if (request.expect.some((tool) => !calls.some((call) => call.tool === tool && succeeded(call)))) return 'unmet';
  if (calls.some((call) => call.pendingReview && !isMadeGood(call, calls))) return 'review_pending';
  if (failed.some((call) => call.kind === 'write' && call.status === 'conflict')) return 'review_pending';
  if (calls.some((call) => wasDeclined(call) && !wasAppliedLater(call, calls))) return 'declined';
  return failed.length > 0 || calls.some((call) => call.reason === 'asked_user') ? 'needs_information' : 'answered';
}

function laterSuccesses(call: Call, calls: Calls): Calls {
  return calls.filter((later) => later.index > call.index && later.tool === call.tool && succeeded(later));
}

function isMadeGood(call: Call, calls: Calls): boolean {
  return laterSuccesses(call, calls).some((later) => {
    if (call.resource !== null) return later.resource === call.resource;
    return call.status === 'invalid' || later.inputDigest === call.inputDigest;
  });
}

/** A smaller refund does not undo the refusal of a larger one, so only the very same write counts here. */
function wasAppliedLater(call: Call, calls: Calls): boolean {
  return laterSuccesses(call, calls).some((later) => later.inputDigest === call.inputDigest);
}

function wasDeclined(call: Call): boolean {
  if (call.kind !== 'write') return false;
  return call.status === 'rejected' || (call.status === 'denied' && call.reason !== 'not_allowed');
}

export type Effects = 'none' | 'applied' | 'pending' | 'in_doubt';

export function effectOf(call: Call): Effects {
  if (call.kind !== 'write') return 'none';
  if (call.status === 'unconfirmed' || call.operation?.doubt) return 'in_doubt';
  if (call.status === 'accepted' || call.operation?.sending) return 'pending';
  return succeeded(call) ? 'applied' : 'none';
}

/** Covers the whole run, not the last request alone, and gives the least settled of its writes. */
export function runEffects(calls: Calls): Effects {
  const effects = calls.map(effectOf);
  return (['in_doubt', 'pending', 'applied'] as const).find((effect) => effects.includes(effect)) ?? 'none';
}
