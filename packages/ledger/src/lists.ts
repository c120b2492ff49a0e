// Finding runs, approvals, operations and deliveries. Ids are UUIDv7, so their order is that of creation.
import { OPEN_RUN_STATUSES, type RunStatus, type Waiter } from '@readback/core';
import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import { causeText } from './fleet/waits.ts';
import type { Ledger, Tables } from './schema.ts';

export interface PageRequest extends Period {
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

/** The times that ids may hold: from `since`, and before `until`. */
export interface Period {
  since?: number;
  until?: number;
}

/** A list is any of its values. */
type Filters = Record<string, string | string[] | undefined>;
type Query = SelectQueryBuilder<Record<string, Record<string, string>>, string, unknown>;

const LAST_ID_TIME = 2 ** 48 - 1;

export const timeOfId = (id: string): number => Number.parseInt(id.replace('-', '').slice(0, 12), 16);

function firstIdAt(time: number): string {
  const clamped = Math.min(Math.max(Math.floor(time), 0), LAST_ID_TIME);
  return clamped.toString(16).padStart(12, '0').padEnd(32, '0');
}

function inRange(column: string, { cursor, since, until }: PageRequest): RawBuilder<boolean> {
  const id = sql.ref(column);
  const bounds = [sql`true`];
  if (cursor) bounds.push(sql`${id} < ${cursor}`);
  if (since !== undefined) bounds.push(sql`${id} >= ${firstIdAt(since)}`);
  if (until !== undefined) bounds.push(sql`${id} < ${firstIdAt(until)}`);
  return sql`${sql.join(bounds, sql` and `)}`;
}

function page<Row>(query: Query, request: PageRequest, filters: Filters): Promise<Row[]> {
  let narrowed = query.where(inRange('id', request)).orderBy('id', 'desc').limit(request.limit);
  for (const [column, value] of Object.entries({ ...filters, tenant: request.tenant ?? undefined })) {
    if (Array.isArray(value)) narrowed = narrowed.where(sql<boolean>`${sql.ref(column)} = any (${value})`);
    else if (value !== undefined) narrowed = narrowed.where(column, '=', value);
  }
  return narrowed.execute() as Promise<Row[]>;
}

export interface RunFilters {
  status?: RunStatus;
  agent?: string;
  idempotencyKey?: string;
  /** It has a call of this tool. */
  tool?: string;
  /** It waits as one of these does. */
  waiters?: readonly Waiter[];
}

function waitsLike(waiters: readonly Waiter[]): RawBuilder<boolean> {
  const rows = waiters.map(({ tenant, agent, cause }) => ({ tenant, agent, wait: causeText(cause) }));
  // `is true` makes it a filter by hash. As a join it would be thought rare, and all matches found before any is paged.
  return sql`((tenant, agent, wait) in (
    select * from jsonb_to_recordset(${JSON.stringify(rows)}) as waiter (tenant text, agent text, wait text)
  )) is true`;
}

export function listRuns({ db }: Ledger, request: PageRequest, filters: RunFilters): Promise<{ id: string }[]> {
  const { agent, idempotencyKey, tool, waiters } = filters;
  const awaitsApproval = waiters?.[0]?.cause.reason === 'approval';
  const status = filters.status ?? (awaitsApproval ? 'awaiting_approval' : undefined);
  const isUnderWay = status
    ? status !== 'awaiting_approval' && OPEN_RUN_STATUSES.some((open) => open === status)
    : !!waiters;
  // The planner knows nothing of how few runs are under way, and would walk past all the others to find them in order.
  const source = isUnderWay ? sql`readback.runs_under_way()` : sql`readback.runs`;
  let query = db.selectFrom(source.as('runs')).select(sql`id`.as('id')) as unknown as Query;
  if (waiters) query = query.where(waitsLike(waiters));
  if (tool !== undefined) {
    const called = sql`select run_id from readback.calls where tool = ${tool} and ${inRange('run_id', request)}`;
    // With no other filter the page is known from the calls, and the planner might walk the runs to find it.
    const isAlone = (status ?? agent ?? idempotencyKey ?? waiters ?? request.tenant) === null;
    const paged = sql`= any (array(${called} group by run_id order by run_id desc limit ${request.limit}))`;
    query = query.where(sql<boolean>`id ${isAlone ? paged : sql`in (${called})`}`);
  }
  if (idempotencyKey !== undefined) {
    const ofTenant = request.tenant === null ? sql`true` : sql`tenant = ${request.tenant}`;
    query = query.where(
      sql<boolean>`id in (select id from readback.runs where idempotency_key = ${idempotencyKey} and ${ofTenant})`,
    );
  }
  return page(query, request, { agent, [isUnderWay ? 'status' : 'rests_as']: status });
}

export function listCalls(
  { db }: Ledger,
  table: 'approvals' | 'operations',
  request: PageRequest,
  filters: {
    id?: string;
    run_id?: string;
    status?: string;
    tool?: string;
    tool_version?: string;
    resource_key?: string[];
  },
): Promise<CallAddress[]> {
  return page(db.selectFrom(table).select(['id', 'run_id as runId', 'call']) as never, request, filters);
}

/** Steps from each tenant in the index straight to the next. */
export async function findTenantsWithOperations({ pool }: Ledger): Promise<string[]> {
  const { rows } = await pool.query<{ tenant: string }>(
    `with recursive found (tenant) as (
       select min(tenant) from readback.operations
       union all
       select (select min(tenant) from readback.operations where tenant > found.tenant) from found where tenant is not null
     ) select tenant from found where tenant is not null`,
  );
  return rows.map(({ tenant }) => tenant);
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
