// What needs attention. Each query reads a partial index, so it costs nothing for runs that need none.
import type { Ledger, Reading } from './schema.ts';

export interface Due extends Reading {
  serverStartedAt: number;
  runIds: string[];
  /** The queues behind whose backlog some step is parked. */
  parkedQueues: string[];
  /** Each list of pauses for whose end some run waits. */
  awaitedPauses: string[][];
}

export async function findRunsToSweep({ pool }: Ledger, limit: number): Promise<Due> {
  const { rows } = await pool.query<Due>(
    `with recursive parked (queue) as (
       select min(parked_queue) from readback.runs where parked_queue is not null
       union all
       select (select min(parked_queue) from readback.runs where parked_queue > queue) from parked
       where queue is not null
     ), paused (scopes) as (
       select min(paused_by) from readback.runs where paused_by is not null
       union all
       select (select min(paused_by) from readback.runs where paused_by > scopes) from paused where scopes is not null
     )
     select readback.now_ms()::float8 as now, readback.incarnation(), readback.holds(), readback.topics(),
       ceil(extract(epoch from pg_postmaster_start_time()) * 1000)::float8 as "serverStartedAt",
       array(select queue from parked where queue is not null) as "parkedQueues",
       (select coalesce(json_agg(scopes::json), '[]') from paused where scopes is not null) as "awaitedPauses",
       array(
         select id::text from readback.runs where sweep_at <= (select readback.now_ms()) order by sweep_at limit $1
       ) as "runIds"`,
    [limit],
  );
  return rows[0] as Due;
}

/** Runs whose parked step had its job queued before the time given for its queue. */
export async function findPassedRuns(
  { pool }: Ledger,
  before: ReadonlyMap<string, number>,
  limit: number,
): Promise<string[]> {
  const { rows } = await pool.query<{ id: string }>(
    `select passed.id from unnest($1::text[], $2::bigint[]) as mark (queue, at),
     lateral (
       select id from readback.runs where parked_queue = mark.queue and parked_at < mark.at order by parked_at limit $3
     ) as passed`,
    [[...before.keys()], [...before.values()], limit],
  );
  return rows.map(({ id }) => id);
}

/** Runs with a write that scheduled reconciliation is to ask about by `dueBy`. */
export async function findRunsToProbe({ db }: Ledger, dueBy: number): Promise<string[]> {
  const rows = await db.selectFrom('runs').select('id').where('probe_at', '<=', dueBy).orderBy('probe_at').execute();
  return rows.map(({ id }) => id);
}
