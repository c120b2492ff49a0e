// The changes that any call can undergo, whether it reads or writes.
import { cutText } from '../json.ts';
import { LIMITS } from '../limits.ts';
import type { Draft } from '../run/draft.ts';
import { enqueue, toolQueue } from '../run/steps.ts';
import { type Call, isError, isProvisional, type TrailEntry } from './call.ts';
import type { Shaped } from './outcome.ts';
import { REASONS, type Reason } from './reasons.ts';

export type Settlement = Shaped & { reason: Reason; detail?: string };

export function queueCall(draft: Draft, index: number, wait?: Parameters<typeof enqueue>[3]): void {
  const call = draft.editCall(index);
  call.status = 'queued';
  enqueue(draft, index, toolQueue(call.tool), wait);
}

/** Also fences off the call's worker, voids its approval and passes the outcome on to the calls that repeat it. */
export function settle(draft: Draft, index: number, settlement: Settlement): void {
  const call = draft.editCall(index);
  const status = REASONS[settlement.reason][0];
  if (call.status !== status) call.settledAt = draft.now;
  call.status = status;
  call.step = null;
  call.reason = settlement.reason;
  call.detail = settlement.detail && cutText(settlement.detail.toWellFormed(), LIMITS.sentenceChars);
  call.output = settlement.output;
  call.outputProblem = settlement.outputProblem;
  call.pendingReview = settlement.pendingReview;
  if (index >= (draft.run.joinFrom ?? Infinity)) {
    const isShown = !isError(call) && !call.repeatOf;
    call.attachments = isShown ? settlement.attachments : undefined;
    call.attachmentProblem = isShown ? settlement.attachmentProblem : undefined;
  }
  if (call.approval?.status === 'pending') call.approval = { ...call.approval, status: 'void' };
  scheduleLateProbe(draft, call);
  if (!call.operation) return;

  call.operation.sending = undefined;
  call.operation.doubt = undefined;
  if (!isProvisional(status)) call.operation.response = undefined;
  for (const other of draft.calls) {
    if (other.repeatOf?.operationId === call.operation.id) settle(draft, other.index, settlement);
  }
}

/** Asks less often as the call ages. A repeat of another run's write asks the ledger, and so has no horizon. */
export function scheduleLateProbe(draft: Draft, call: Call): void {
  const { reconcileEveryMs, reconcileHorizonMs } = draft.settings;
  const age = draft.now - (call.operation?.firstSentAt ?? call.proposedAt);
  const worthAsking = call.operation
    ? call.operation.terms.readsBack && age < reconcileHorizonMs
    : call.repeatOf?.runId !== draft.origin.id;
  const interval = Math.max(reconcileEveryMs / 2, Math.min(age / 4, LIMITS.lateProbeIntervalMs));
  call.probeAt = isProvisional(call.status) && worthAsking ? draft.now + Math.ceil(interval) : undefined;
}

const TRAIL_KEPT_APART = 50;

/** Records what the step now held came to, since its last entry. */
export function addToTrail(
  draft: Draft,
  index: number,
  kind: TrailEntry['kind'],
  outcome: string,
  endedAt = draft.now,
): void {
  const call = draft.editCall(index);
  const last = call.trail.at(-1);
  const at = call.operation?.sending?.at ?? Math.max(call.step?.since ?? draft.now, last ? last.at + last.ms : 0);
  const entry: TrailEntry = { kind, at, ms: Math.max(0, endedAt - at), outcome };
  call.trail =
    call.trail.length >= TRAIL_KEPT_APART && last?.kind === kind && last.outcome === outcome
      ? call.trail.with(-1, { ...entry, times: (last.times ?? 1) + 1 })
      : [...call.trail, entry];
}
