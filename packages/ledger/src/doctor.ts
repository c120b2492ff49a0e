// What `readback doctor` asks of Postgres.
import type { PostgresFacts } from '@readback/core';
import type { Ledger } from './schema.ts';

/** What `openServer` lets each of its pools open. The queues' pool stays empty when they are on Redis. */
export const POOL_SIZES = { ledger: 10, queues: 6 } as const;

/** It takes no privilege: any user can count the sessions of others. */
export async function readPostgresFacts({ pool }: Ledger): Promise<PostgresFacts> {
  const { rows } = await pool.query(
    `select split_part(current_setting('server_version'), ' ', 1) as version,
       current_setting('transaction_read_only')::boolean as "readOnly", to_json(limits) as connections
     from (
       select 'max_connections' as setting,
         (select count(*) from pg_stat_activity where datid is not null and usesysid is not null) as used,
         current_setting('max_connections')::int - current_setting('superuser_reserved_connections')::int
           - coalesce(current_setting('reserved_connections', true)::int, 0) as most
       union all
       select 'the database''s connection limit',
         (select count(*) from pg_stat_activity where datname = current_database()), datconnlimit
       from pg_database where datname = current_database() and datconnlimit >= 0
       union all
       select 'the user''s connection limit',
         (select count(*) from pg_stat_activity where usename = session_user), rolconnlimit
       from pg_roles where rolname = session_user and rolconnlimit >= 0
     ) as limits order by most - used limit 1`,
  );
  return rows[0];
}

export async function findLatestMigration({ db }: Ledger): Promise<string> {
  const latest = db.selectFrom('kysely_migration').select('name').orderBy('name', 'desc').limit(1);
  return (await latest.executeTakeFirstOrThrow()).name;
}

export interface OpenWork {
  /** Open runs that have made no call. They need just their agent, so a long backlog is counted and not loaded. */
  withoutCalls: { agent: string; runs: number; exampleRunId: string }[];
  /** The other open runs, and those that have ended with a write that is not final. */
  runIds: string[];
}

/** One statement, so that a run which makes a call meanwhile is in just one of the two. */
export async function findOpenWork({ pool }: Ledger): Promise<OpenWork> {
  const { rows } = await pool.query(
    `with open as (
       select id, agent, (select true from readback.calls where run_id = run.id limit 1) as called
       from (select id, agent from readback.runs_under_way() union all select run_id, agent from readback.approval_waits) as run
     )
     select (
       select coalesce(json_agg(agents), '[]') from (
         select agent, count(*) as runs, min(id::text collate "C") as "exampleRunId"
         from open where called is null group by agent
       ) as agents
     ) as "withoutCalls", to_json(array(
       select id from open where called
       union
       select run_id from readback.operations where status in ('running', 'unknown_outcome', 'unconfirmed', 'accepted')
     )) as "runIds"`,
  );
  return rows[0];
}
