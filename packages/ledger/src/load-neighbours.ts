import { type CallStatus, LEFT_NO_EFFECT, LIMITS, type Neighbour, type Neighbours, type Origin } from '@readback/core';
import type { Ledger } from './schema.ts';

export interface NeighbourKeys {
  resourceKey: string;
  businessKey: string | null;
}

interface Row {
  place: number;
  run_id: string;
  seq: number;
  status: CallStatus;
  changed_at: number;
  state: string;
  /** Set on the row that was found by its business key. */
  origin: string | null;
}

const QUERY = `
  select wanted.place::int, found.run_id, found.seq, found.status, found.changed_at::float8, found.origin,
    (select state from readback.calls where run_id = found.run_id and index = found.call)
  from unnest($1::text[], $2::text[]) with ordinality as wanted (resource_key, business_key, place),
  lateral (
    (select run_id, call, resource_seq as seq, status, changed_at, null as origin from readback.operations
     where resource_key = wanted.resource_key order by resource_seq desc limit 1)
    union all
    (select run_id, call, resource_seq, status, changed_at, null from readback.operations
     where resource_key = wanted.resource_key and status <> all ($3)
     order by resource_seq desc limit ${LIMITS.priorWrites})
    union all
    (select run_id, call, business_seq, status, changed_at, (select origin from readback.runs where id = run_id)
     from readback.operations where business_key = wanted.business_key order by business_seq desc limit 1)
  ) as found
  order by found.seq desc`;

export async function loadNeighbours({ pool }: Ledger, wanted: readonly NeighbourKeys[]): Promise<Neighbours[]> {
  const { rows } = await pool.query<Row>(QUERY, [
    wanted.map((keys) => keys.resourceKey),
    wanted.map((keys) => keys.businessKey),
    LEFT_NO_EFFECT,
  ]);
  const all = wanted.map((): Neighbours => ({ onResource: [], withBusinessKey: null }));
  for (const row of rows) {
    const neighbours = all[row.place - 1];
    if (!neighbours) continue;
    const { run_id: runId, seq, status, changed_at: changedAt, origin } = row;
    const neighbour: Neighbour = { runId, seq, status, changedAt, call: () => JSON.parse(row.state) };
    if (origin) neighbours.withBusinessKey = { ...neighbour, actorId: (JSON.parse(origin) as Origin).actor.id };
    else if (neighbours.onResource.at(-1)?.seq !== seq) neighbours.onResource.push(neighbour);
  }
  return all;
}
