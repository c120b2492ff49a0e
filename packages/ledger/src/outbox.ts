// Webhook deliveries, from their claim on. They are created by `commitRuns`, with the change that they tell of.
import type { DeliveryStatus, WebhookEventType } from '@readback/core';
import type { Ledger } from './schema.ts';

/** The most rows that one statement changes, so that none runs long. */
const BULK = 10_000;

export interface Subscription {
  endpoint: string;
  type: WebhookEventType;
}

/**
 * Adds to what other processes have published. A subscription is retired once no process has published it for
 * `graceMs` after one left it out. `missing` are the endpoints in that time, and `removed` those just past it.
 */
export async function publishSubscriptions(
  { pool }: Ledger,
  subscriptions: readonly Subscription[],
  graceMs: number,
): Promise<{ missing: string[]; removed: string[] }> {
  const { rows } = await pool.query('select * from readback.publish_subscriptions($1, $2, $3)', [
    subscriptions.map(({ endpoint }) => endpoint),
    subscriptions.map(({ type }) => type),
    graceMs,
  ]);
  return rows[0];
}

export interface ClaimedDelivery {
  id: string;
  runId: string;
  attempt: number;
  failures: number;
  failingForMs: number;
  body: string;
}

/** Ignored if the delivery has been claimed again since `attempt`. With no outcome, it just moves the due time. */
export interface DeliveryReport {
  id: string;
  attempt: number;
  status: DeliveryStatus;
  delayMs: number | null;
  outcome?: string;
  failed: boolean;
}

export interface Exchange {
  endpoint: string;
  reports: readonly DeliveryReport[];
  room: number;
  leaseMs: number;
  /** Claim those that fell due last, in place of those that have waited longest. */
  latest: boolean;
}

/** `dueInMs` is null when the endpoint has nothing pending. */
export async function exchangeDeliveries(
  { pool }: Ledger,
  { endpoint, reports, room, leaseMs, latest }: Exchange,
): Promise<{ claimed: ClaimedDelivery[]; dueInMs: number | null }> {
  const { rows } = await pool.query({
    name: 'readback_exchange_deliveries',
    text: 'select * from readback.exchange_deliveries($1, $2, $3, $4, $5)',
    values: [endpoint, reports.length > 0 ? JSON.stringify(reports) : null, room, leaseMs, latest],
  });
  return { claimed: rows.slice(0, -1), dueInMs: rows.at(-1).dueInMs };
}

/** Repeats a statement that changes up to `BULK` rows until it has changed them all, and counts them. */
async function changeAll({ pool }: Ledger, text: string, values: unknown[]): Promise<number> {
  for (let total = 0; ;) {
    const changed = (await pool.query(text, values)).rowCount ?? 0;
    total += changed;
    if (changed < BULK) return total;
  }
}

const someWhere = (condition: string): string =>
  `id = any (array(select id from readback.deliveries where ${condition} limit ${BULK} for update skip locked))`;

const SUBSCRIBED = 'endpoint in (select endpoint from readback.subscriptions where not retired)';

/** Those that wait behind an endpoint that is down fail with it, though untried. Returns how many are now dead. */
export async function ageBacklog(ledger: Ledger, endpoint: string, patienceMs: number): Promise<number> {
  const waiting = `endpoint = $1 and status = 'pending' and due_at <= (select readback.now_ms())`;
  await changeAll(
    ledger,
    `update readback.deliveries set failing_since = readback.now_ms(), outcome = 'endpoint_down'
     where ${someWhere(`${waiting} and failing_since is null`)}`,
    [endpoint],
  );
  return changeAll(
    ledger,
    `update readback.deliveries set status = 'dead', due_at = null
     where ${someWhere(`${waiting} and failing_since <= (select readback.now_ms() - $2)`)}`,
    [endpoint, patienceMs],
  );
}

/** Gives up what is pending for endpoints that have been retired, and returns how many that was. */
export function abandonRetired(ledger: Ledger): Promise<number> {
  const retired = 'select endpoint from readback.subscriptions group by endpoint having bool_and(retired)';
  return changeAll(
    ledger,
    `update readback.deliveries set status = 'dead', due_at = null, outcome = 'endpoint_removed'
     where ${someWhere(`status = 'pending' and endpoint = any (array(${retired}))`)}`,
    [],
  );
}

const REVIVE = `update readback.deliveries
  set status = 'pending', due_at = readback.now_ms(), failures = 0, failing_since = null`;

/** False if its endpoint has been retired. */
export async function reviveDelivery({ pool }: Ledger, id: string): Promise<boolean> {
  return (await pool.query(`${REVIVE} where id = $1 and ${SUBSCRIBED}`, [id])).rowCount === 1;
}

/** A null tenant spans all. Those whose endpoint has been retired are `skipped`. */
export async function reviveDead(
  ledger: Ledger,
  tenant: string | null,
): Promise<{ redelivered: number; skipped: number }> {
  const dead = `status = 'dead' and ($1::text is null or tenant = $1)`;
  const redelivered = await changeAll(ledger, `${REVIVE} where ${someWhere(`${dead} and ${SUBSCRIBED}`)}`, [tenant]);
  const { rows } = await ledger.pool.query(
    `select count(*)::int as skipped from readback.deliveries where ${dead} and not ${SUBSCRIBED}`,
    [tenant],
  );
  return { redelivered, skipped: rows[0].skipped };
}
