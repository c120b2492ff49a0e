// What a run waits for, as far as its own state can tell.
import type { Call } from '../calls/call.ts';
import { LIMITS } from '../limits.ts';
import { hasEnded, type RunState } from '../run/state.ts';
import { RECONCILE_QUEUE, TURN_QUEUE, toolQueue } from '../run/steps.ts';
import { doubtEndsAt, pinnedVersion } from '../writes/operation.ts';

export const BLOCK_REASONS = [
  'approval',
  'backlog',
  'backoff',
  'breaker',
  'no_worker',
  'paused',
  'rate_limited',
  'reconciling',
  'resource_locked',
  'version_missing',
] as const;

export type BlockReason = (typeof BLOCK_REASONS)[number];

/** Where runs wait that have not been admitted. It has no jobs. */
export const ADMISSION_QUEUE = 'admission';

/** Runs that wait alike have equal causes. A cause holds no content, so the ledger keeps it in a column. */
export interface WaitCause {
  queue: string;
  reason: BlockReason;
  /** `version` is set when no other version of the tool will do. */
  call?: Pick<Call, 'tool' | 'kind'> & { version?: string };
}

export interface RunWait {
  cause: WaitCause;
  since: number;
  until: number;
  call?: Call;
}

function waitIn(queue: string, reason: BlockReason, since: number, until: number, call?: Call): RunWait {
  const needs = call && { tool: call.tool, kind: call.kind, version: pinnedVersion(call) };
  return { cause: { queue, reason, call: needs }, since, until, call };
}

/** Of several waits, one for a person comes before a write in doubt, and that before a queued step. */
export function waitOf({ run, calls }: RunState): RunWait | null {
  if (hasEnded(run)) return null;
  const { waitingSince } = run.request;
  if (waitingSince !== undefined) return waitIn(ADMISSION_QUEUE, 'backlog', waitingSince, waitingSince + LIMITS.waitMs);

  const open = calls.slice(run.joinFrom ?? calls.length);
  for (const call of open) {
    const { approval } = call;
    if (approval?.status !== 'pending') continue;
    return waitIn(toolQueue(call.tool), 'approval', approval.requestedAt, approval.expiresAt, call);
  }
  for (const call of open) {
    const { operation, step } = call;
    if (!operation?.doubt) continue;
    const { doubt, terms } = operation;
    const reason = doubt.pausedAt === undefined ? 'reconciling' : 'paused';
    return waitIn(step?.queue ?? RECONCILE_QUEUE, reason, doubt.since, doubtEndsAt(doubt, terms), call);
  }

  const call = open.find(({ step }) => step?.phase === 'queued');
  const { step } = call ?? run.turn;
  if (step?.phase !== 'queued') return null;
  const reason = step.reason === 'backlog' && call?.hasRateLimit ? 'rate_limited' : step.reason;
  return waitIn(call ? toolQueue(call.tool) : TURN_QUEUE, reason, step.since, step.expiresAt, call);
}
