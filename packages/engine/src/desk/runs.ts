import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Ask,
  type AuditEntry,
  agentNamed,
  auditSeenBy,
  beginRequest,
  bind,
  blankRun,
  type Caller,
  cancelRequest,
  followUp,
  followUpSchema,
  hasEnded,
  type Origin,
  parseRequest,
  RequestRefused,
  type RunView,
  requireRole,
  requireSameTask,
  scopeSchema,
  taskSchema,
  toAsk,
  unboundSubmission,
} from '@readback/core';
import { isKeyHeld, type StoredRun } from '@readback/ledger';
import { v7 as newId } from 'uuid';
import type { Engine } from '../engine.ts';
import { showRun } from '../fleet/show.ts';
import { traceRequest } from '../observe/requests.ts';
import { limitRate } from '../sharing/request-rate.ts';
import { RunExists } from '../store/committer.ts';
import { watchRun } from '../store/watch.ts';
import { findRun } from './access.ts';

export interface Wait {
  /** Returns sooner once the run has ended or awaits a person. */
  waitMs?: number;
  signal?: AbortSignal;
}

const needsNoWaiting = ({ run }: StoredRun): boolean => hasEnded(run) || run.status === 'awaiting_approval';

export async function viewAfter(
  engine: Engine,
  caller: Caller,
  run: StoredRun,
  { waitMs = 0, signal }: Wait,
): Promise<RunView> {
  return showRun(engine, caller, await watchRun(engine.runs, run, needsNoWaiting, { ms: waitMs, signal }));
}

export interface Submitted extends RunView {
  /** False when the idempotency key had been used for this same task, whose run this is. */
  created: boolean;
}

export async function submitRun(
  engine: Engine,
  caller: Caller,
  body: unknown,
  options: Wait & { idempotencyKey?: string } = {},
): Promise<Submitted> {
  requireRole(caller, 'start or continue a run');
  const { catalogue, snapshots, door } = engine;
  const scope = parseRequest(scopeSchema, { tenant: caller.tenant, idempotencyKey: options.idempotencyKey });
  const task = parseRequest(taskSchema, body);
  await limitRate(engine, caller, scope.tenant);
  const envelope = { ...scope, id: newId(), keyId: caller.key?.id ?? null, now: engine.runs.clock.now() };
  const { origin, ask, snapshot } = bind(catalogue, unboundSubmission(task, envelope));
  const [waits] = await Promise.all([door.mustWait(origin.tenant), snapshots.save(snapshot)]);
  return traceRequest(origin, async (trace) => {
    try {
      const run = await createRun(engine, origin, { ...ask, waits, trace });
      if (waits) door.onWaiting?.();
      return { ...(await viewAfter(engine, caller, run, options)), created: true };
    } catch (error) {
      if (!(error instanceof RunExists)) throw error;
      return { ...(await viewAfter(engine, caller, await runWithSameKey(engine, origin), options)), created: false };
    }
  });
}

/** The pauses between tries, while another transaction decides whether it keeps the same idempotency key. */
const HELD_KEY_PAUSES_MS = [100, 400, 1_500, 3_000];

async function createRun({ committer }: Engine, origin: Origin, ask: Ask): Promise<StoredRun> {
  for (let tries = 0; ; tries++) {
    try {
      return (await committer.create(blankRun(origin), (draft) => beginRequest(draft, ask))).run;
    } catch (error) {
      if (!isKeyHeld(error)) throw error;
      if (tries === HELD_KEY_PAUSES_MS.length) {
        throw new RequestRefused('unavailable', 'An open transaction holds this idempotency key. Try again shortly.');
      }
      await sleep(HELD_KEY_PAUSES_MS[tries]);
    }
  }
}

async function runWithSameKey(engine: Engine, origin: Origin): Promise<StoredRun> {
  return findRun(engine, origin, requireSameTask(await engine.originByKey(origin), origin).id);
}

export async function getRun(engine: Engine, caller: Caller, id: string, wait: Wait = {}): Promise<RunView> {
  return viewAfter(engine, caller, await findRun(engine, caller, id), wait);
}

export async function auditRun(engine: Engine, caller: Caller, id: string): Promise<AuditEntry[]> {
  return auditSeenBy(caller, await findRun(engine, caller, id), engine.catalogue);
}

export async function continueRun(
  engine: Engine,
  caller: Caller,
  id: string,
  body: unknown,
  wait: Wait = {},
): Promise<RunView> {
  const { origin, version } = await findRun(engine, caller, id);
  requireRole(caller, 'start or continue a run');
  const message = parseRequest(followUpSchema, body);
  if (origin.unbound) throw new RequestRefused('wrong_state', 'This run has not started, so it cannot be continued.');
  const agent = agentNamed(engine.catalogue, origin.agent);
  const snapshot = await engine.snapshots.load(origin.snapshotId);
  const ask = toAsk(engine.catalogue, agent, snapshot, message, caller.key?.id ?? null);
  await limitRate(engine, caller, origin.tenant);
  const waits = await engine.door.mustWait(origin.tenant);
  return traceRequest(origin, async (trace) => {
    const traced = { ...ask, waits, trace };
    const { run } = await engine.committer.apply(origin.id, (draft) => followUp(draft, traced), version);
    if (waits) engine.door.onWaiting?.();
    return viewAfter(engine, caller, run, wait);
  });
}

/** A run with a write in flight stays open until that write's outcome is known. */
export async function cancelRun(engine: Engine, caller: Caller, id: string, wait: Wait = {}): Promise<RunView> {
  const { origin, version } = await findRun(engine, caller, id);
  requireRole(caller, 'cancel a run');
  return viewAfter(engine, caller, (await engine.committer.apply(origin.id, cancelRequest, version)).run, wait);
}
