import {
  BLOCK_REASONS,
  type BlockReason,
  type Caller,
  identifier,
  parseRequest,
  RUN_STATUSES,
  type RunView,
  type Waiter,
} from '@readback/core';
import { findWaitGroups, listRuns as listRunIds, type PageRequest } from '@readback/ledger';
import { z } from 'zod';
import type { Engine } from '../engine.ts';
import { showRun } from '../fleet/show.ts';
import { findRun, listPage, type Page, pageSchema } from './access.ts';
import { periodFields, windowOf } from './period.ts';

export const runFilterSchema = pageSchema.extend({
  status: z.enum(RUN_STATUSES).optional(),
  reason: z.enum(BLOCK_REASONS).optional().describe('Runs that wait, and whose `blockedOn` now gives this reason.'),
  agent: z.string().optional(),
  tool: identifier.optional().describe('Runs that have a call of this tool. With `reason`, runs that wait on one.'),
  idempotencyKey: z.string().optional(),
  ...periodFields,
});

export type RunFilter = z.input<typeof runFilterSchema>;

async function findWaiters(
  engine: Engine,
  tenant: string | null,
  reason: BlockReason,
  tool?: string,
): Promise<Waiter[]> {
  // The views must see the fleet that the groups saw.
  engine.fleet.forget();
  const groups = await findWaitGroups(engine.ledger, tenant);
  return groups.filter(({ cause, diagnosis }) => diagnosis.reason === reason && (!tool || cause.call?.tool === tool));
}

export async function listRuns(engine: Engine, caller: Caller, query: unknown = {}): Promise<Page<RunView>> {
  const filter = parseRequest(runFilterSchema, query);
  const { status, reason, agent, tool, idempotencyKey } = filter;
  const window = windowOf(filter, engine.runs.clock.now());

  async function find(request: PageRequest): Promise<{ id: string }[]> {
    const waiters = reason && (await findWaiters(engine, request.tenant, reason, tool));
    if (waiters?.length === 0) return [];
    const filters = { status, agent, idempotencyKey, ...(waiters ? { waiters } : { tool }) };
    return listRunIds(engine.ledger, { ...request, ...window.ids }, filters);
  }

  return listPage(
    caller,
    filter,
    find,
    async ({ id }) => showRun(engine, caller, await findRun(engine, caller, id)),
    ({ id, createdAt, blockedOn }) => window.has(id, createdAt) && (!reason || blockedOn?.reason === reason),
  );
}
