// Queueing, claiming and keeping a step: the same for a turn, a call and a probe.
import { NO_END, pauseOver } from '../fleet/pauses.ts';
import { LIMITS } from '../limits.ts';
import { type Draft, type Transition, TURN } from './draft.ts';
import { type Clearance, heldForMs, holdOn } from './holds.ts';
import type { QueuedStep, RunState, WaitReason, Work } from './state.ts';

export const TURN_QUEUE = 'turn';
export const RECONCILE_QUEUE = 'reconcile';
export const toolQueue = (tool: string): string => `tool.${tool}`;

/** All that a job says: this step was due at this version of this run. */
export type Hint = readonly [runId: string, version: number, step: number];

export interface Dispatch {
  queue: string;
  hint: Hint;
  /** The ledger's time at which the step is due. */
  at: number;
  delayMs: number;
}

/** A worker's right to record the outcome of one step. */
export interface Claim {
  step: number;
  attempt: number;
  /** Set for a step that began before its claim was stored, when another worker may have got the same attempt. */
  since?: number;
}

interface Wait {
  reason?: WaitReason;
  delayMs?: number;
  /** Set when this wait continues an earlier one. */
  since?: number;
  expiresAt?: number;
}

const POSTPONED: readonly WaitReason[] = ['resource_locked', 'version_missing'];

export function workAt(state: RunState, step: number): Readonly<Work> | undefined {
  return step === TURN ? state.run.turn : state.calls[step];
}

/** The scope of a pause that covers the run's turn, or the running of one of its calls. */
export function pauseOn(draft: Draft, step: number): string | undefined {
  return pauseOver(draft.circumstances.holds, draft.origin.tenant, step === TURN ? undefined : draft.call(step));
}

/** Read-backs go on, and so a write in doubt does not wait: `withholdResend` sends it back to be asked about. */
export function pauseOnQueue(draft: Draft, step: number, queue: string): string | undefined {
  return queue === RECONCILE_QUEUE || draft.calls[step]?.operation?.doubt ? undefined : pauseOn(draft, step);
}

/** A paused step gets no job and no time limit. The sweep queues it when its pause has ended. */
export function enqueue(draft: Draft, step: number, queue: string, wait: Wait = {}): void {
  const { reason = 'backlog', delayMs = 0, since = draft.now, expiresAt = since + LIMITS.waitMs } = wait;
  const dueAt = draft.now + delayMs;
  const queued: QueuedStep = { phase: 'queued', queue, reason, since, dueAt, jobAt: dueAt, parked: false, expiresAt };
  const pause = pauseOnQueue(draft, step, queue);
  draft.editWork(step).step = pause ? { ...queued, queue: pause, reason: 'paused', expiresAt: NO_END } : queued;
  if (!pause) draft.wanted.push({ queue, step, at: dueAt });
}

/** Null when the job was late, repeated, early, held back or about a step that never existed. */
export function claimStep(draft: Draft, step: number, queue: string, clearance: Clearance = {}): Claim | null {
  const queued = workAt(draft, step)?.step;
  if (queued?.phase !== 'queued' || queued.queue !== queue) return null;
  if (draft.now < queued.dueAt) {
    draft.wanted.push({ queue, step, at: queued.dueAt });
    return null;
  }

  if (pauseOnQueue(draft, step, queue)) {
    enqueue(draft, step, queue, { since: queued.since });
    return null;
  }

  const hold = holdOn(draft, step, queue, clearance);
  if (hold) {
    const { since, expiresAt } = queued;
    enqueue(draft, step, queue, { reason: hold.reason, since, expiresAt, delayMs: heldForMs(draft, hold, queued) });
    return null;
  }

  return holdStep(draft, step, queued, draft.now);
}

export function holdStep(draft: Draft, step: number, queued: QueuedStep, since: number): Claim {
  const work = draft.editWork(step);
  const leaseUntil = draft.now + draft.settings.leaseMs;
  work.step = { phase: 'held', queue: queued.queue, since, leaseUntil, waitedSince: queued.since };
  if (step === TURN) draft.editRun().request.started = true;
  // A write that is looking whether it may go on yet stays `queued`, however often it looks.
  else if (draft.call(step).status === 'queued' && !POSTPONED.includes(queued.reason)) {
    draft.editCall(step).status = 'running';
  }
  return { step, attempt: ++work.attempt };
}

export function holds(state: RunState, claim: Claim): boolean {
  const work = workAt(state, claim.step);
  if (work?.step?.phase !== 'held' || work.attempt !== claim.attempt) return false;
  return claim.since === undefined || claim.since === work.step.since;
}

/** The fence around every worker's transition: `stale` means that the step is no longer this worker's. */
export function ifHeld<Result>(claim: Claim, transition: Transition<Result>): Transition<Result | 'stale'> {
  return (draft) => (holds(draft, claim) ? transition(draft) : 'stale');
}

export function renewLease(draft: Draft, step: number): void {
  const work = draft.editWork(step);
  if (work.step?.phase === 'held') work.step = { ...work.step, leaseUntil: draft.now + draft.settings.leaseMs };
}

/** Continues the wait that the step's claim interrupted, and looks again less often as that grows. */
export function continuedWait(draft: Draft, step: number, reason: WaitReason): Wait {
  const held = workAt(draft, step)?.step;
  const since = held?.phase === 'held' ? held.waitedSince : draft.now;
  const delayMs = Math.min(1_000, 20 + (draft.now - since) / 4) * (0.5 + draft.circumstances.random());
  return { reason, since, delayMs: Math.ceil(delayMs) };
}

/** Doubles with each failure, and takes between half and all of that so that neighbours spread out. */
export function backoffMs(draft: Draft, failures: number, maxMs: number): number {
  const ceiling = Math.min(maxMs, draft.settings.backoffMs * 2 ** (failures - 1));
  return Math.ceil((ceiling * (1 + draft.circumstances.random())) / 2);
}
