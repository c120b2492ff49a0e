// What becomes of a step when its worker, its job or its time is gone.
import { recordFailure } from '../calls/record.ts';
import { queueCall, settle } from '../calls/settle.ts';
import { LIMITS } from '../limits.ts';
import { retryTurn } from '../turn/record.ts';
import { expireApproval } from '../writes/approval.ts';
import { afterFinding, afterUnclearSend, giveUpProbing, probeAgain, withholdResend } from '../writes/doubt.ts';
import { type Draft, TURN } from './draft.ts';
import { stoppedBy } from './endings.ts';
import { overdueAt } from './schedule.ts';
import type { QueuedStep, RunState } from './state.ts';
import { enqueue, pauseOn, pauseOnQueue, RECONCILE_QUEUE, TURN_QUEUE, toolQueue, workAt } from './steps.ts';

/** Processes add jobs a little out of order, so a queue has passed a step only when it is this far beyond it. */
export const QUEUE_ORDER_SLACK_MS = 1_000;

/** For each queue with a backlog, when its oldest waiting job was due. */
export type Watermarks = ReadonlyMap<string, number>;

/**
 * After an outage of the ledger no worker could renew, so leases last until `graceUntil` at least.
 * `resumedAt` is when a pause of the run's tenant last ended.
 */
export function sweepRun(draft: Draft, watermarks: Watermarks, graceUntil = 0, resumedAt = 0): void {
  if (draft.run.sweepAt !== null && draft.run.sweepAt <= draft.now) draft.editRun();
  if (isAdmissionOverdue(draft, draft.now)) {
    const since = pauseOn(draft, TURN) ? draft.now : resumedAt;
    if (since + LIMITS.waitMs > draft.now) draft.editRun().request.waitingSince = since;
    else giveUpWaiting(draft, TURN);
  }
  for (let index = TURN; index < draft.calls.length; index++) {
    const step = workAt(draft, index)?.step;
    if (step?.phase === 'held') {
      if (step.leaseUntil > draft.now) continue;
      if (graceUntil > draft.now) draft.editWork(index).step = { ...step, leaseUntil: graceUntil };
      else loseWorker(draft, index);
    } else if (step?.phase === 'queued') checkQueued(draft, index, step, watermarks.get(step.queue));
    else if (index !== TURN) expireApproval(draft, index);
  }
}

export function isAdmissionOverdue({ run: { request } }: RunState, now: number): boolean {
  return !request.ending && (request.waitingSince ?? Infinity) + LIMITS.waitMs <= now;
}

function checkQueued(draft: Draft, index: number, step: QueuedStep, watermark = Infinity): void {
  const delayMs = Math.max(0, step.dueAt - draft.now);
  if (step.reason === 'paused') {
    if (draft.circumstances.holds?.has(step.queue)) return;
    enqueue(draft, index, index === TURN ? TURN_QUEUE : toolQueue(draft.call(index).tool), { delayMs });
  } else if (pauseOnQueue(draft, index, step.queue)) {
    enqueue(draft, index, step.queue, { since: step.since, delayMs });
  } else if (step.queue !== RECONCILE_QUEUE && pauseOn(draft, index)) {
    // A resend that no worker took, as when the tool's workers were stopped along with the pause.
    withholdResend(draft, index, step.dueAt);
  } else if (step.expiresAt <= draft.now) {
    giveUpWaiting(draft, index);
  } else if (overdueAt(step, draft.settings.leaseMs) > draft.now) {
    return;
  } else if (step.jobAt < watermark - QUEUE_ORDER_SLACK_MS) {
    draft.editWork(index).step = { ...step, jobAt: draft.now, parked: false };
    draft.wanted.push({ queue: step.queue, step: index, at: draft.now });
  } else if (!step.parked) {
    draft.editWork(index).step = { ...step, parked: true };
  }
}

function giveUpWaiting(draft: Draft, index: number): void {
  if (index === TURN) {
    draft.editRun().request.ending ??= stoppedBy('no_worker');
    return;
  }
  const call = draft.call(index);
  if (call.operation?.doubt || call.step?.queue === RECONCILE_QUEUE) giveUpProbing(draft, index);
  else settle(draft, index, { reason: 'waited_too_long' });
}

function loseWorker(draft: Draft, index: number): void {
  // The time since the worker was last heard from was not work.
  const { request } = draft.editRun();
  if (request.workingSince !== null) request.workingSince = draft.now;

  if (index === TURN) retryTurn(draft, 'worker_lost');
  else if (draft.call(index).step?.queue === RECONCILE_QUEUE)
    afterFinding(draft, index, { kind: 'unreadable', why: 'worker_lost' });
  else if (draft.call(index).operation?.sending) afterUnclearSend(draft, index, 'worker_lost');
  else recordFailure(draft, index, undefined, { kind: 'failed', reason: 'worker_lost' });
}

/** A worker that is shutting down gives up its step. That is no failure of the step. */
export function handOver(draft: Draft, step: number): void {
  if (step === TURN) {
    enqueue(draft, TURN, TURN_QUEUE);
    return;
  }
  const call = draft.call(step);
  if (call.operation?.sending) afterUnclearSend(draft, step, 'handed_over');
  else if (call.operation?.doubt) probeAgain(draft, step);
  else if (call.step?.queue === RECONCILE_QUEUE) enqueue(draft, step, RECONCILE_QUEUE, { reason: 'reconciling' });
  else queueCall(draft, step);
}
