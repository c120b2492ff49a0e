import { NO_END } from '@readback/core';
import type { Ledger } from '../schema.ts';

export interface StoredPause {
  scope: string;
  since: number;
  note: string | null;
  tenantMayLift: boolean;
}

const COLUMNS = 'scope, since::float8, note, tenant_may_lift as "tenantMayLift"';

/** Pausing again keeps the time, and keeps the note unless it brings one. A tenant cannot alter the fleet's pause. */
export async function placePause(
  { pool }: Ledger,
  scope: string,
  note: string | null,
  byTenant: boolean,
): Promise<StoredPause> {
  const { rows } = await pool.query(
    `insert into readback.holds (scope, reason, until, note, tenant_may_lift) values ($1, 'paused', $2, $3, $4)
     on conflict (scope) do update set tenant_may_lift = holds.tenant_may_lift and $4,
       note = coalesce(case when holds.tenant_may_lift or not $4 then excluded.note end, holds.note)
     returning ${COLUMNS}`,
    [scope, NO_END, note, byTenant],
  );
  return rows[0];
}

/** False if there was no such pause, or if a tenant asks and the fleet's operator placed it. */
export async function liftPause({ pool }: Ledger, scope: string, byTenant: boolean): Promise<boolean> {
  const { rows } = await pool.query(
    `with lifted as (delete from readback.holds where scope = $1 and (tenant_may_lift or not $2) returning scope)
     insert into readback.resumes select scope, readback.now_ms() from lifted
     on conflict (scope) do update set at = excluded.at returning scope`,
    [scope, byTenant],
  );
  return rows.length > 0;
}

export async function findPauses({ pool }: Ledger): Promise<StoredPause[]> {
  const { rows } = await pool.query(`select ${COLUMNS} from readback.holds where reason = 'paused' order by since`);
  return rows;
}

/** When each of these scopes was last resumed, if it ever was. */
export async function findResumes({ pool }: Ledger, scopes: readonly string[]): Promise<Map<string, number>> {
  const { rows } = await pool.query('select scope, at::float8 from readback.resumes where scope = any ($1)', [scopes]);
  return new Map(rows.map(({ scope, at }) => [scope, at]));
}

/** Runs that wait for any of these lists of scopes, as `findRunsToSweep` gives them. */
export async function findResumedRuns({ pool }: Ledger, lists: readonly string[][], limit: number): Promise<string[]> {
  const { rows } = await pool.query<{ id: string }>(
    `select resumed.id from unnest($1::text[]) as list,
     lateral (select id from readback.runs where paused_by >= list and paused_by <= list order by paused_by limit $2)
       as resumed limit $2`,
    [lists.map((scopes) => JSON.stringify(scopes)), limit],
  );
  return rows.map(({ id }) => id);
}
