// A turn or a read changes nothing outside, so it need not wait for its claim to be stored. One that is over quickly
// then takes a single commit. A write always waits.
import type { Settings } from '../definitions/settings.ts';
import { checkClock } from './clock.ts';
import { type Circumstances, Draft, type Transition, TURN } from './draft.ts';
import type { QueuedStep, RunState } from './state.ts';
import { type Claim, holdStep, holds, workAt } from './steps.ts';

export const LONGEST_HEAD_START_MS = 150;

/** How old the state may be on which a step begins, and how long its claim may then stay unstored. */
export const headStartMs = ({ leaseMs }: Settings): number => Math.min(LONGEST_HEAD_START_MS, leaseMs / 10);

/** A step that has begun, and the wait that its claim is to end. */
export interface HeadStart {
  claim: Required<Claim>;
  request: number;
  queued: QueuedStep;
}

/** Null unless `claimOn` would give the step to this worker. `state` is the run as it would then be. */
export function takeHeadStart(
  base: RunState,
  step: number,
  claimOn: Transition<Claim | null>,
  circumstances: Circumstances,
): { start: HeadStart; state: RunState } | null {
  const queued = workAt(base, step)?.step;
  // A step whose job was sent again may have killed its worker, so its tries have to be counted beforehand.
  if (queued?.phase !== 'queued' || queued.reason !== 'backlog' || queued.jobAt !== queued.since) return null;
  if (step !== TURN && base.calls[step]?.kind !== 'read') return null;

  const draft = new Draft(base, circumstances);
  const claim = claimOn(draft);
  checkClock(draft);
  const { origin, run, calls, now } = draft;
  if (!claim || run.request.ending) return null;
  const start = { claim: { step, attempt: claim.attempt, since: now }, request: run.request.number, queued };
  return { start, state: { origin, run, calls } };
}

/** The step is this worker's, or nothing has happened to it since it began. */
export function keepsHeadStart(state: RunState, { claim, request, queued }: HeadStart): boolean {
  const work = workAt(state, claim.step);
  if (work?.step?.phase !== 'queued') return holds(state, claim);
  return work.attempt + 1 === claim.attempt && work.step.since === queued.since && state.run.request.number === request;
}

/** Holds and pauses were asked when the step began. It is safe to repeat. */
export function storeHeadStart(draft: Draft, start: HeadStart): void {
  const { claim, queued } = start;
  if (holds(draft, claim) || !keepsHeadStart(draft, start)) return;
  holdStep(draft, claim.step, queued, claim.since);
  draft.editRun().request.workingSince ??= Math.max(claim.since, draft.run.updatedAt);
}
