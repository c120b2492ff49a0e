// Seeing the fleet, and stopping some of its work.
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Caller,
  hasTool,
  identifier,
  isoTime,
  LIMITS,
  LONGEST_HEAD_START_MS,
  maySee,
  type Paused,
  type PauseTarget,
  type PauseView,
  parseRequest,
  pauseScope,
  pauseTarget,
  RequestRefused,
  type Resumed,
  requireRole,
  runTimeline,
  type StuckView,
  stuckViews,
  type TimelineEntry,
  type WorkerView,
} from '@readback/core';
import {
  findLiveWorkers,
  findPauses,
  findWaitGroups,
  liftPause,
  listRuns,
  placePause,
  readFleet,
  type StoredPause,
} from '@readback/ledger';
import { z } from 'zod';
import type { Engine } from '../engine.ts';
import { findRun } from './access.ts';

/** The body of both `pause` and `resume`. */
export const pauseSchema = z
  .strictObject({
    tool: identifier.optional(),
    tenant: identifier.optional(),
    writes: z.literal(true).optional(),
    reason: z.string().trim().min(1).max(LIMITS.sentenceChars).optional(),
  })
  .refine(({ tool, tenant, writes }) => [tool, tenant, writes].filter(Boolean).length === 1, {
    error: 'Give exactly one of tool, tenant and writes.',
  });

export const stuckFilterSchema = z.strictObject({
  tenant: identifier.optional(),
  agent: z.string().optional(),
  tool: z.string().optional(),
});

export type StuckFilter = z.input<typeof stuckFilterSchema>;

function requireAllTenants({ tenant }: Caller, action: string): void {
  if (tenant !== null) throw new RequestRefused('forbidden', `It takes a key that spans tenants to ${action}.`);
}

export async function listWorkers({ ledger }: Engine, caller: Caller): Promise<WorkerView[]> {
  requireRole(caller, 'see the fleet');
  requireAllTenants(caller, 'list the workers');
  return findLiveWorkers(ledger);
}

export async function listStuck({ ledger, runs }: Engine, caller: Caller, query: unknown = {}): Promise<StuckView[]> {
  requireRole(caller, 'see the fleet');
  const { tenant = caller.tenant, agent, tool } = parseRequest(stuckFilterSchema, query);
  if (tenant !== null && !maySee(caller, tenant)) return [];
  const groups = (await findWaitGroups(ledger, tenant)).filter(
    (group) =>
      (agent === undefined || group.agent === agent) && (tool === undefined || group.cause.call?.tool === tool),
  );
  return stuckViews(groups, runs.clock.now());
}

export async function runTimelineOf(engine: Engine, caller: Caller, id: string): Promise<TimelineEntry[]> {
  return runTimeline(await findRun(engine, caller, id));
}

function pauseView(caller: Caller, { scope, since, note, tenantMayLift }: StoredPause): PauseView {
  const target = pauseTarget(scope);
  const spansTenants = caller.tenant === null;
  const reason = spansTenants || 'tenant' in target ? note : null;
  return { target, reason, since: isoTime(since), mayResume: spansTenants || tenantMayLift };
}

/** Those that bear on the caller's runs. */
export async function listPauses({ ledger }: Engine, caller: Caller): Promise<PauseView[]> {
  requireRole(caller, 'see the fleet');
  const views = (await findPauses(ledger)).map((stored) => pauseView(caller, stored));
  return views.filter(({ target }) => !('tenant' in target) || maySee(caller, target.tenant));
}

export function pauseTargetOf({ tool, tenant }: z.output<typeof pauseSchema>): PauseTarget {
  if (tool) return { tool };
  return tenant ? { tenant } : { writes: true };
}

function readRequest(caller: Caller, body: unknown): { target: PauseTarget; reason: string | null } {
  requireRole(caller, 'pause or resume');
  const request = parseRequest(pauseSchema, body);
  const { tenant, reason = null } = request;
  if (tenant !== caller.tenant) requireAllTenants(caller, "pause or resume anything but the key's own tenant");
  return { target: pauseTargetOf(request), reason };
}

async function typoWarning({ ledger }: Engine, target: PauseTarget): Promise<string | null> {
  if ('tenant' in target) {
    const runs = await listRuns(ledger, { tenant: target.tenant, limit: 1 }, {});
    return runs.length > 0 ? null : `The tenant ${JSON.stringify(target.tenant)} has no runs, so check the name.`;
  }
  if (!('tool' in target)) return null;
  const { tool } = target;
  if ((await readFleet(ledger)).workers.some((worker) => hasTool(worker, tool))) return null;
  if ((await findWaitGroups(ledger, null)).some(({ cause }) => cause.call?.tool === tool)) return null;
  return `No live worker has a tool named ${JSON.stringify(tool)} and no run waits for one, so check the name.`;
}

/** Once it resolves, no process starts a step that the pause covers. */
export async function pause(engine: Engine, caller: Caller, body: unknown): Promise<Paused> {
  const { target, reason } = readRequest(caller, body);
  const stored = await placePause(engine.ledger, pauseScope(target), reason, caller.tenant !== null);
  engine.fleet.forget();
  const [warning] = await Promise.all([typoWarning(engine, target), sleep(LONGEST_HEAD_START_MS)]);
  return { ...pauseView(caller, stored), warning };
}

/** The next sweep, in any process, queues the steps that waited. */
export async function resume(engine: Engine, caller: Caller, body: unknown): Promise<Resumed> {
  const { target } = readRequest(caller, body);
  const scope = pauseScope(target);
  const resumed = await liftPause(engine.ledger, scope, caller.tenant !== null);
  engine.fleet.forget();
  const stillPaused = await listPauses(engine, caller);
  if (!resumed && stillPaused.some((other) => pauseScope(other.target) === scope)) {
    requireAllTenants(caller, 'end a pause that such a key or the command line placed');
  }
  return { target, resumed, stillPaused };
}
