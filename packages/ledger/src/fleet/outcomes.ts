// The tallies of ended requests. A read costs the same however many requests its period holds.
import type { OutcomeTally, OutcomeWindow } from '@readback/core';
import type { Ledger } from '../schema.ts';

/** A null tenant spans all. One statement, so that a tally which is folded meanwhile is seen in just one place. */
export async function findOutcomeTotals(
  { pool }: Ledger,
  tenant: string | null,
  { widthMs, earliest, latest }: OutcomeWindow,
): Promise<OutcomeTally[]> {
  const { rows } = await pool.query<OutcomeTally>(
    `select start::float8 as at, status, sum(requests)::float8 as requests, sum(tokens)::float8 as tokens,
       sum(nano_usd)::float8 as "nanoUsd", sum(unpriced)::float8 as unpriced
     from (
       select start, status, requests, tokens, nano_usd, unpriced from readback.outcome_totals
       where width = $2::bigint and start = any (array(select generate_series($3::bigint, $4::bigint, $2)))
         and is_fleet = ($1::text is null) and tenant = coalesce($1, '')
       union all
       select at - at % $2, status, requests, tokens, nano_usd, unpriced from readback.outcome_tallies
       where at >= $3 and ($1 is null or tenant = $1)
     ) as tally group by start, status order by start, status`,
    [tenant, widthMs, earliest, latest],
  );
  return rows;
}

/** Returns how many tallies it folded. It also drops the totals that are older than their window. */
export async function foldOutcomes(
  { pool }: Ledger,
  windows: readonly OutcomeWindow[],
  limit: number,
): Promise<number> {
  const { rows } = await pool.query('select readback.fold_outcomes($1, $2, $3) as folded', [
    windows.map(({ widthMs }) => widthMs),
    windows.map(({ earliest }) => earliest),
    limit,
  ]);
  return rows[0].folded;
}
