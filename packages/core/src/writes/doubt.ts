// A write whose outcome is unclear. Nothing but a finding, or a person, ends the doubt.
import { type Call, isSettled } from '../calls/call.ts';
import type { Reason } from '../calls/reasons.ts';
import { addToTrail, scheduleLateProbe, settle } from '../calls/settle.ts';
import type { Draft } from '../run/draft.ts';
import { backoffMs, enqueue, pauseOn, RECONCILE_QUEUE, toolQueue } from '../run/steps.ts';
import { type Doubt, doubtEndsAt, type Finding, type Match, type Operation, operationOf } from './operation.ts';

const MAX_PROBE_BACKOFF_MS = 5_000;

/** Returns the draft's own copy of the doubt, which the caller may edit. */
export function enterDoubt(draft: Draft, index: number): Doubt {
  const call = draft.editCall(index);
  const operation = operationOf(call);
  call.status = 'unknown_outcome';
  operation.sending = undefined;
  operation.doubt = { since: draft.now, probes: 0, mayResend: true, ...operation.doubt };
  return operation.doubt;
}

export function afterUnclearSend(draft: Draft, index: number, why: string): void {
  addToTrail(draft, index, 'send', why);
  probeAgain(draft, index);
}

export function stopResending(draft: Draft, index: number): void {
  enterDoubt(draft, index).mayResend = false;
  probeAgain(draft, index);
}

export function probeAgain(draft: Draft, index: number): void {
  const { probes } = enterDoubt(draft, index);
  queueInDoubt(draft, index, RECONCILE_QUEUE, probes === 0 ? 0 : backoffMs(draft, probes, MAX_PROBE_BACKOFF_MS));
}

/** The destination is still asked during a pause, but the time for that does not run out. */
export function withholdResend(draft: Draft, index: number, since = draft.now): void {
  enterDoubt(draft, index).pausedAt ??= since;
  probeAgain(draft, index);
}

function resend(draft: Draft, index: number): void {
  if (pauseOn(draft, index)) withholdResend(draft, index);
  else queueInDoubt(draft, index, toolQueue(draft.call(index).tool), 0);
}

function queueInDoubt(draft: Draft, index: number, queue: string, backoff: number): void {
  const doubt = enterDoubt(draft, index);
  const left = Math.max(0, doubtEndsAt(doubt, operationOf(draft.call(index)).terms) - draft.now);
  const delayMs = doubt.pausedAt === undefined ? Math.min(backoff, left) : backoff;
  // The last probe falls at the end of the window, and has a lease's time to find a worker.
  const expiresAt = draft.now + Math.max(left, delayMs) + draft.settings.leaseMs;
  enqueue(draft, index, queue, { reason: 'reconciling', since: doubt.since, delayMs, expiresAt });
}

/** The first request may still land, so only the destination's own deduplication makes a second one safe. */
export function maySendAgain(draft: Draft, { doubt, sends, firstSentAt, terms }: Operation): boolean {
  if (!doubt?.mayResend || draft.run.request.ending || sends >= draft.settings.toolAttempts) return false;
  return terms.dedupesForMs !== null && draft.now + terms.timeoutMs <= firstSentAt + terms.dedupesForMs;
}

function reasonFor(match: Match): Reason {
  if (match === 'pending') return 'not_final';
  if (match === 'failed') return 'failed_at_destination';
  return match ? 'read_back' : 'mismatch';
}

function outcomeOf(finding: Finding): string {
  if (finding.kind === 'found') return reasonFor(finding.match);
  return finding.kind === 'unreadable' ? finding.why : finding.kind;
}

/** Under a reused key a failed record may be the earlier try's, while this one is still on its way. */
function discountEarlierTry({ operation, status }: Call, finding: Finding): Finding {
  const reusesKey = operation !== undefined && operation.idempotencyKey !== operation.id;
  const isAmbiguous = reusesKey && status !== 'accepted' && finding.kind === 'found' && finding.match === 'failed';
  return isAmbiguous ? { kind: 'unreadable', why: 'failed_under_reused_key' } : finding;
}

export function afterFinding(draft: Draft, index: number, reported: Finding): void {
  const call = draft.editCall(index);
  const finding = discountEarlierTry(call, reported);
  if (call.operation) addToTrail(draft, index, 'probe', outcomeOf(finding));

  if (finding.kind === 'found') settle(draft, index, { ...finding, reason: reasonFor(finding.match) });
  if (isSettled(call.status)) {
    endLateProbe(draft, index);
    return;
  }

  const doubt = enterDoubt(draft, index);
  const operation = operationOf(call);
  doubt.probes++;
  if (doubt.pausedAt !== undefined) {
    doubt.pausedMs = (doubt.pausedMs ?? 0) + draft.now - doubt.pausedAt;
    doubt.pausedAt = undefined;
  }
  if (draft.now >= doubtEndsAt(doubt, operation.terms)) giveUpProbing(draft, index);
  else if (finding.kind === 'unreadable') probeAgain(draft, index);
  else if (maySendAgain(draft, operation)) resend(draft, index);
  else if (finding.kind === 'absent') probeAgain(draft, index);
  else giveUpProbing(draft, index);
}

export function giveUpProbing(draft: Draft, index: number): void {
  if (isSettled(draft.call(index).status)) endLateProbe(draft, index);
  else settle(draft, index, { reason: 'no_finding' });
}

function endLateProbe(draft: Draft, index: number): void {
  const call = draft.editCall(index);
  call.step = null;
  scheduleLateProbe(draft, call);
  // Nobody will ask about it again, so a person has to.
  if (call.status === 'accepted' && call.operation && call.probeAt === undefined) {
    settle(draft, index, { reason: 'never_final', output: call.output });
  }
}
