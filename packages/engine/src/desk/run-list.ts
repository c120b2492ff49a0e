import { type Caller, parseRequest, RUN_STATUSES, type RunView } from '@readback/core';
import { listRuns as listRunIds } from '@readback/ledger';
import { z } from 'zod';
import type { Engine } from '../engine.ts';
import { showRun } from '../fleet/show.ts';
import { findRun, listPage, type Page, pageSchema } from './access.ts';

export const runFilterSchema = pageSchema.extend({
  status: z.enum(RUN_STATUSES).optional(),
  agent: z.string().optional(),
  idempotencyKey: z.string().optional(),
});

export type RunFilter = z.input<typeof runFilterSchema>;

export async function listRuns(engine: Engine, caller: Caller, query: unknown = {}): Promise<Page<RunView>> {
  const { status, agent, idempotencyKey, ...page } = parseRequest(runFilterSchema, query);
  return listPage(
    caller,
    page,
    (request) => listRunIds(engine.ledger, request, { status, agent, idempotency_key: idempotencyKey }),
    async ({ id }) => showRun(engine, await findRun(engine, caller, id)),
  );
}
