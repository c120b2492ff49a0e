// Counting the runs under way, and finding the next that wait. Neither reads the backlog, however long it is.
import type { TenantLoad } from '@readback/core';
import type { Ledger } from './schema.ts';

const MOVING_MS = 1_000;
const STALLED_MS = 100;

export async function countLoads({ pool }: Ledger): Promise<TenantLoad[]> {
  const { rows } = await pool.query<TenantLoad>({
    name: 'readback_count_loads',
    text: `select * from readback.count_loads(${MOVING_MS}, ${STALLED_MS})`,
  });
  return rows;
}

/** For each tenant, up to its share: higher priority before lower, then older before newer. */
export async function findWaitingRuns({ pool }: Ledger, shares: ReadonlyMap<string, number>): Promise<string[]> {
  const { rows } = await pool.query<{ id: string }>(
    `select next.id from unnest($1::text[], $2::int[]) as share (tenant, runs),
     lateral (
       select id from readback.runs where tenant = share.tenant and waiting_priority is not null
       order by waiting_priority desc, id limit share.runs
     ) as next`,
    [[...shares.keys()], [...shares.values()]],
  );
  return rows.map(({ id }) => id);
}

/** Takes or keeps the right to admit, while any run waits. One process has it at a time. */
export async function leadAdmission({ pool }: Ledger, holder: string, forMs: number): Promise<boolean> {
  const { rows } = await pool.query({
    name: 'readback_lead_admission',
    text: 'select readback.lead_admission($1, $2) as leads',
    values: [holder, forMs],
  });
  return rows[0].leads;
}
