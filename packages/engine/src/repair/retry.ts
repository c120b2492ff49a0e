import {
  type Caller,
  parseRequest,
  RETRIED_STATUSES,
  RequestRefused,
  type Retried,
  type RunView,
  requireRetryable,
  requireRole,
  retryObstacle,
  retryRequest,
} from '@readback/core';
import type { StoredRun } from '@readback/ledger';
import { z } from 'zod';
import { findRun } from '../desk/access.ts';
import { listRuns, runFilterSchema } from '../desk/run-list.ts';
import { viewAfter, type Wait } from '../desk/runs.ts';
import type { Engine } from '../engine.ts';
import { explainedSchema, recorded } from './actions.ts';
import { runTarget } from './deeds.ts';

export const retryFilterSchema = runFilterSchema
  .omit({ limit: true, cursor: true, reason: true })
  .extend({ status: z.enum(RETRIED_STATUSES).optional() });

export const retryOptionsSchema = explainedSchema.extend({ dryRun: z.boolean().default(false) });

export type RetryFilter = z.input<typeof retryFilterSchema>;
export type RetryOptions = z.input<typeof retryOptionsSchema>;

async function reopen({ catalogue, door, committer }: Engine, { origin, version }: StoredRun): Promise<StoredRun> {
  // A process without the config does not know the tenant's limits, so it leaves the start to one that does.
  const waits = !catalogue.agents.has(origin.agent) || (await door.mustWait(origin.tenant));
  const { run } = await committer.apply(origin.id, (draft) => retryRequest(draft, waits), version);
  if (waits) door.onWaiting?.();
  return run;
}

export async function retryRun(engine: Engine, caller: Caller, id: string, wait: Wait = {}): Promise<RunView> {
  const run = await findRun(engine, caller, id);
  requireRole(caller, 'retry a run');
  requireRetryable(run, engine.runs.clock.now());
  return viewAfter(engine, caller, await reopen(engine, run), wait);
}

/** Each run gets its own record in the log of actions. If this is cut short, asking again does the rest. */
export async function retryRuns(
  engine: Engine,
  caller: Caller,
  query: unknown = {},
  options: unknown = {},
): Promise<Retried> {
  requireRole(caller, 'retry a run');
  const filter = parseRequest(retryFilterSchema, query);
  const { dryRun, reason } = parseRequest(retryOptionsSchema, options);
  const counts: Retried = { dryRun, retried: 0, skipped: {} };

  async function retryOne(id: string): Promise<keyof Retried['skipped'] | null> {
    const run = await findRun(engine, caller, id);
    const obstacle = retryObstacle(run, engine.runs.clock.now());
    if (obstacle || dryRun) return obstacle;
    return recorded(engine, caller, { action: 'retry', ...runTarget(run.origin), reason }, () =>
      reopen(engine, run),
    ).then(
      () => null,
      (error) => (error instanceof RequestRefused ? 'changed' : Promise.reject(error)),
    );
  }

  for await (const ids of matching(engine, caller, filter)) {
    for (const obstacle of await Promise.all(ids.map(retryOne))) {
      if (obstacle) counts.skipped[obstacle] = (counts.skipped[obstacle] ?? 0) + 1;
      else counts.retried++;
    }
  }
  return counts;
}

/** A page at a time. A run that is retried and at once ends in the other status is not given again. */
async function* matching(engine: Engine, caller: Caller, filter: RetryFilter): AsyncGenerator<string[]> {
  const seen = new Set<string>();
  for (const status of filter.status ? [filter.status] : RETRIED_STATUSES) {
    let cursor: string | undefined;
    do {
      const page = await listRuns(engine, caller, { ...filter, status, cursor });
      const ids = page.data.map(({ id }) => id).filter((id) => !seen.has(id));
      for (const id of ids) seen.add(id);
      yield ids;
      cursor = page.nextCursor ?? undefined;
    } while (cursor);
  }
}
