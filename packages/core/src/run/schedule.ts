// When a run next needs attention that no job may bring.
import { LIMITS } from '../limits.ts';
import type { Draft } from './draft.ts';
import type { QueuedStep, RunState, Work } from './state.ts';

/** A step still queued this long after its job was due may have lost that job. */
export const overdueAt = (step: QueuedStep, leaseMs: number): number => step.jobAt + Math.ceil(leaseMs / 2);

function stepTime({ step }: Readonly<Work>, leaseMs: number): number {
  if (!step) return Infinity;
  if (step.phase === 'held') return step.leaseUntil;
  return step.parked || step.reason === 'paused' ? step.expiresAt : Math.min(step.expiresAt, overdueAt(step, leaseMs));
}

export function sweepTime(draft: Draft): number | null {
  const { request, turn, sweepAt } = draft.run;
  const { leaseMs } = draft.settings;
  let at = stepTime(turn, leaseMs);
  for (const call of draft.calls) {
    if (call.step) at = Math.min(at, stepTime(call, leaseMs));
    if (call.approval?.status === 'pending') at = Math.min(at, call.approval.expiresAt);
  }
  if (!request.ending) {
    at = Math.min(at, request.deadline ?? Infinity, (request.waitingSince ?? Infinity) + LIMITS.waitMs);
    if (request.workingSince !== null) {
      at = Math.min(at, request.workingSince + Math.ceil(request.budget.seconds * 1000) - request.workMs);
    }
  }
  if (at === Infinity) return null;
  // An early look is harmless, and leaving this indexed value alone spares the ledger most index writes.
  return sweepAt !== null && sweepAt > draft.now && sweepAt <= at ? sweepAt : at;
}

/** Those that have, or had, a job. */
export function queuedSteps({ run, calls }: RunState): QueuedStep[] {
  return [run.turn, ...calls].flatMap(({ step }) =>
    step?.phase === 'queued' && step.reason !== 'paused' ? [step] : [],
  );
}

/** The step that has waited longest behind a backlog. */
export function oldestParkedStep({ run, calls }: RunState): QueuedStep | null {
  let oldest = run.turn.step?.phase === 'queued' && run.turn.step.parked ? run.turn.step : null;
  for (const { step } of calls) {
    if (step?.phase === 'queued' && step.parked && step.jobAt < (oldest?.jobAt ?? Infinity)) oldest = step;
  }
  return oldest;
}

/** When scheduled reconciliation next has something to ask about. */
export function lateProbeTime({ calls }: RunState): number | null {
  let at = Infinity;
  for (const { probeAt } of calls) if (probeAt !== undefined) at = Math.min(at, probeAt);
  return at === Infinity ? null : at;
}
