// The registry of live processes. It explains waits and decides nothing, so being wrong about one harms no run.
import { type Abilities, type Fleet, isoTime, type WorkerView } from '@readback/core';
import { parseHolds } from '../holds.ts';
import type { Ledger } from '../schema.ts';

export const WORKER_EXPIRES_MS = 15_000;

const LIVE_SINCE = `(select readback.now_ms() - ${WORKER_EXPIRES_MS})`;

export interface Registration extends Pick<WorkerView, 'id' | 'host' | 'pid' | 'version'> {
  abilities: Abilities;
  startedAt: number;
}

/** Also clears away the expired. One of those that is alive after all comes back with its next heartbeat. */
export async function recordHeartbeat({ pool }: Ledger, worker: Registration): Promise<void> {
  const { id, host, pid, version, abilities, startedAt } = worker;
  await pool.query(
    `insert into readback.workers values ($1, $2, $3, $4, $5, $6, readback.now_ms())
     on conflict (id) do update set seen_at = excluded.seen_at`,
    [id, host, pid, version, JSON.stringify(abilities), startedAt],
  );
  await pool.query(
    `delete from readback.workers
     where id in (select id from readback.workers where seen_at < ${LIVE_SINCE} for update skip locked)`,
  );
}

export async function removeWorker({ pool }: Ledger, id: string): Promise<void> {
  await pool.query('delete from readback.workers where id = $1', [id]);
}

export async function findLiveWorkers({ pool }: Ledger): Promise<WorkerView[]> {
  const { rows } = await pool.query(
    `select id, host, pid, version, abilities, started_at::float8, seen_at::float8 from readback.workers
     where seen_at >= ${LIVE_SINCE} order by started_at, id`,
  );
  return rows.map(({ abilities, started_at, seen_at, ...worker }) => ({
    ...worker,
    ...JSON.parse(abilities),
    startedAt: isoTime(started_at),
    seenAt: isoTime(seen_at),
  }));
}

export async function readFleet({ pool }: Ledger): Promise<Fleet> {
  const { rows } = await pool.query(
    `select readback.holds(), (
       select string_agg(distinct abilities, ',') from readback.workers where seen_at >= ${LIVE_SINCE}
     ) as workers`,
  );
  return { holds: parseHolds(rows[0].holds), workers: JSON.parse(`[${rows[0].workers ?? ''}]`) };
}
