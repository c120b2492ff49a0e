// Finding runs, approvals, operations and deliveries. Ids are UUIDv7, so their order is that of creation.
import type { SelectQueryBuilder } from 'kysely';
import type { Ledger, Tables } from './schema.ts';

export interface PageRequest {
  /** Null spans all tenants. */
  tenant: string | null;
  /** Continue below this id. */
  cursor?: string;
  limit: number;
}

export interface CallAddress {
  id: string;
  runId: string;
  call: number;
}

type Filters = Record<string, string | undefined>;

function page<Row>(
  query: SelectQueryBuilder<Record<string, Record<string, string>>, string, Row>,
  { tenant, cursor, limit }: PageRequest,
  filters: Filters,
): Promise<Row[]> {
  let narrowed = query.orderBy('id', 'desc').limit(limit);
  for (const [column, value] of Object.entries({ ...filters, tenant: tenant ?? undefined })) {
    if (value !== undefined) narrowed = narrowed.where(column, '=', value);
  }
  return (cursor ? narrowed.where('id', '<', cursor) : narrowed).execute() as Promise<Row[]>;
}

export function listRuns(
  { db }: Ledger,
  request: PageRequest,
  filters: { status?: string; agent?: string; idempotency_key?: string },
): Promise<{ id: string }[]> {
  return page(db.selectFrom('runs').select('id') as never, request, filters);
}

export function listCalls(
  { db }: Ledger,
  table: 'approvals' | 'operations',
  request: PageRequest,
  filters: { id?: string; run_id?: string; status?: string; tool?: string },
): Promise<CallAddress[]> {
  return page(db.selectFrom(table).select(['id', 'run_id as runId', 'call']) as never, request, filters);
}

export type DeliveryRow = Tables['deliveries'];

export function listDeliveries(
  { db }: Ledger,
  request: PageRequest,
  filters: { id?: string; run_id?: string; status?: string; type?: string },
): Promise<DeliveryRow[]> {
  return page(db.selectFrom('deliveries').selectAll() as never, request, filters);
}

export type DoubtCounts = Record<'unknown_outcome' | 'unconfirmed' | 'accepted', number>;

export async function countOperationsNotFinal({ db }: Ledger): Promise<DoubtCounts> {
  const counts: DoubtCounts = { unknown_outcome: 0, unconfirmed: 0, accepted: 0 };
  const rows = await db
    .selectFrom('operations')
    .select(['status', db.fn.countAll().as('count')])
    .where('status', 'in', Object.keys(counts))
    .groupBy('status')
    .execute();
  return { ...counts, ...Object.fromEntries(rows.map(({ status, count }) => [status, Number(count)])) };
}
