import { type CallStatus, LEFT_NO_EFFECT, LIMITS } from '@readback/core';
import type { Ledger } from './schema.ts';

export interface NeighbourKeys {
  resourceKey: string;
  businessKey: string | null;
}

export interface NeighbourRow {
  runId: string;
  call: number;
  seq: number;
  status: CallStatus;
  changedAt: number;
  /** The run's origin, on the row that was found by its business key. */
  origin: string | null;
}

const QUERY = `
  select wanted.place::int, found.run_id as "runId", found.call, found.seq, found.status, found.origin,
    found.changed_at::float8 as "changedAt"
  from unnest($1::text[], $2::text[]) with ordinality as wanted (resource_key, business_key, place),
  lateral (
    (select run_id, call, resource_seq as seq, status, changed_at, null as origin from readback.operations
     where resource_key = wanted.resource_key order by resource_seq desc limit 1)
    union
    (select run_id, call, resource_seq, status, changed_at, null from readback.operations
     where resource_key = wanted.resource_key and status <> all ($3)
     order by resource_seq desc limit ${LIMITS.priorWrites})
    union all
    (select run_id, call, business_seq, status, changed_at, (select origin from readback.runs where id = run_id)
     from readback.operations where business_key = wanted.business_key order by business_seq desc limit 1)
  ) as found
  order by found.seq desc`;

export async function findNeighbours({ pool }: Ledger, wanted: readonly NeighbourKeys[]): Promise<NeighbourRow[][]> {
  const { rows } = await pool.query<NeighbourRow & { place: number }>(QUERY, [
    wanted.map((keys) => keys.resourceKey),
    wanted.map((keys) => keys.businessKey),
    LEFT_NO_EFFECT,
  ]);
  const found = wanted.map((): NeighbourRow[] => []);
  for (const row of rows) found[row.place - 1]?.push(row);
  return found;
}

export async function loadCallTexts(
  { pool }: Ledger,
  wanted: readonly { runId: string; call: number }[],
): Promise<string[]> {
  const { rows } = await pool.query<{ state: string }>(
    `select (select state from readback.calls where run_id = wanted.run_id and index = wanted.call)
     from unnest($1::uuid[], $2::int[]) with ordinality as wanted (run_id, call, place) order by wanted.place`,
    [wanted.map(({ runId }) => runId), wanted.map(({ call }) => call)],
  );
  return rows.map(({ state }) => state);
}
