import type { Ledger } from './schema.ts';

/** What running processes have cached or registered, and would not store again. */
const KEPT = ['identity', 'snapshots', 'workers', 'leaders', 'permits', 'api_keys', 'sessions'];

/** For the testing kit's own database. Every other table is emptied, so that one added later is too. */
export async function forgetRuns({ pool }: Ledger): Promise<void> {
  const { rows } = await pool.query(
    `select string_agg(format('readback.%I', tablename), ', ') as names from pg_tables
     where schemaname = 'readback' and tablename <> all ($1) and tablename not like '%migration%'`,
    [KEPT],
  );
  await pool.query(`truncate ${rows[0].names}`);
}
