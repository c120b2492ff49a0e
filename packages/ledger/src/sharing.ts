// The counts behind the limits that hold across all processes.
import type { RateLimit } from '@readback/core';
import type { Ledger } from './schema.ts';

export interface PermitTerms {
  scope: string;
  concurrency?: number;
  rateLimit?: RateLimit;
}

export interface PermitExchange {
  holder: string;
  leaseMs: number;
  /** Every ticket that the holder has or waits for. Any other of its tickets is let go. */
  kept: number[];
  /** Tickets that have begun a call since the last exchange. */
  spent: number[];
}

/** Gives the kept tickets that are granted. */
export async function exchangePermits(
  { pool }: Ledger,
  { scope, concurrency, rateLimit }: PermitTerms,
  { holder, leaseMs, kept, spent }: PermitExchange,
): Promise<number[]> {
  const { rows } = await pool.query<{ ticket: number }>({
    name: 'readback_exchange_permits',
    text: 'select ticket::float8 from readback.exchange_permits($1, $2, $3, $4, $5, $6, $7, $8) as ticket',
    values: [scope, holder, kept, spent, leaseMs, concurrency ?? null, rateLimit?.max ?? null, rateLimit?.perMs ?? 0],
  });
  return rows.map(({ ticket }) => ticket);
}

/** Gives 0 if the request is allowed, and otherwise the milliseconds until one would be. */
export async function countRequest({ pool }: Ledger, tenant: string, perMinute: number): Promise<number> {
  const { rows } = await pool.query('select readback.count_request($1, $2) as ms', [tenant, 60_000 / perMinute]);
  return rows[0].ms;
}

const TODAY = '(readback.now_ms() / 86400000)';

export async function addSpend({ pool }: Ledger, costs: readonly { tenant: string; usd: number }[]): Promise<void> {
  await pool.query(
    `insert into readback.spend
     select tenant, ${TODAY}, sum(usd) from unnest($1::text[], $2::float8[]) as cost (tenant, usd)
     group by tenant order by tenant
     on conflict (tenant) do update set day = excluded.day,
       usd = excluded.usd + case when spend.day = excluded.day then spend.usd else 0 end`,
    [costs.map(({ tenant }) => tenant), costs.map(({ usd }) => usd)],
  );
}

export async function readSpendToday({ pool }: Ledger, tenants: readonly string[]): Promise<number[]> {
  const { rows } = await pool.query<{ tenant: string; usd: number }>(
    `select tenant, usd from readback.spend where tenant = any ($1) and day = ${TODAY}`,
    [tenants],
  );
  const spent = new Map(rows.map(({ tenant, usd }) => [tenant, usd]));
  return tenants.map((tenant) => spent.get(tenant) ?? 0);
}
