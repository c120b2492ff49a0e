import {
  type Caller,
  DELIVERY_STATUSES,
  type DeliveryView,
  isoTime,
  maySee,
  parseRequest,
  RequestRefused,
  requireRole,
  WEBHOOK_EVENTS,
} from '@readback/core';
import { type DeliveryRow, listDeliveries as listRows, reviveDead, reviveDelivery } from '@readback/ledger';
import { z } from 'zod';
import type { Engine } from '../engine.ts';
import { idSchema, listPage, type Page, pageSchema } from './access.ts';

export const deliveryFilterSchema = pageSchema.extend({
  status: z.enum(DELIVERY_STATUSES).optional(),
  type: z.enum(WEBHOOK_EVENTS).optional(),
  run: idSchema.optional(),
});

export const deadFilterSchema = pageSchema.pick({ tenant: true });

export type DeliveryFilter = z.input<typeof deliveryFilterSchema>;
export type DeadFilter = z.input<typeof deadFilterSchema>;

export interface Redelivered {
  redelivered: number;
  /** Left dead, as their endpoint is no longer in the config. */
  skipped: number;
}

const timeOrNull = (ms: string | null): string | null => (ms === null ? null : isoTime(Number(ms)));

function show(row: DeliveryRow): DeliveryView {
  return {
    id: row.id,
    runId: row.run_id,
    tenant: row.tenant,
    type: row.type,
    sequence: row.sequence,
    endpoint: row.endpoint,
    status: row.status,
    attempts: row.attempts,
    lastOutcome: row.outcome,
    lastAttemptAt: timeOrNull(row.attempted_at),
    nextAttemptAt: timeOrNull(row.due_at),
    createdAt: isoTime(Number(row.created_at)),
  };
}

export async function listDeliveries(engine: Engine, caller: Caller, query: unknown = {}): Promise<Page<DeliveryView>> {
  const { status, type, run, ...page } = parseRequest(deliveryFilterSchema, query);
  return listPage(
    caller,
    page,
    (request) => listRows(engine.ledger, request, { status, type, run_id: run }),
    async (row) => show(row),
  );
}

export async function getDelivery(engine: Engine, { tenant }: Caller, id: string): Promise<DeliveryView> {
  const { data } = idSchema.safeParse(id);
  const [row] = data ? await listRows(engine.ledger, { tenant, limit: 1 }, { id: data }) : [];
  if (!row) throw new RequestRefused('not_found', 'There is no such delivery.');
  return show(row);
}

export async function redeliver(engine: Engine, caller: Caller, id: string): Promise<DeliveryView> {
  const found = await getDelivery(engine, caller, id);
  requireRole(caller, 'send a webhook again');
  if (!(await reviveDelivery(engine.ledger, found.id))) {
    throw new RequestRefused('wrong_state', 'Its endpoint is no longer in the config. Put it back, then try again.');
  }
  const revived = await getDelivery(engine, caller, id);
  engine.committer.onNotices?.();
  return revived;
}

export async function redeliverDead(engine: Engine, caller: Caller, query: unknown = {}): Promise<Redelivered> {
  requireRole(caller, 'send a webhook again');
  const { tenant } = parseRequest(deadFilterSchema, query);
  if (tenant !== undefined && !maySee(caller, tenant)) return { redelivered: 0, skipped: 0 };
  const counts = await reviveDead(engine.ledger, tenant ?? caller.tenant);
  engine.committer.onNotices?.();
  return counts;
}
