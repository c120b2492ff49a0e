import { type DeliveryStatus, SetupError, type WebhookEventType } from '@readback/core';
import { Kysely, PostgresDialect, sql } from 'kysely';
import { type Migration, Migrator } from 'kysely/migration';
import type { Pool } from './database/index.ts';
import { INITIAL } from './migrations/0001-initial.ts';
import type { ActionsTable } from './repair/actions.ts';

const SCHEMA = 'readback';
const MIGRATIONS: Record<string, string> = { '0001-initial': INITIAL };

/** The columns that queries built with Kysely use. */
export interface Tables {
  identity: { id: string };
  kysely_migration: { name: string };
  snapshots: { id: string; body: string };
  runs: { id: string; tenant: string; agent: string; status: string; idempotency_key: string | null; probe_at: number };
  operations: { id: string; run_id: string; call: number; tenant: string; tool: string; status: string };
  approvals: { id: string; run_id: string; call: number; tenant: string; status: string };
  deliveries: {
    id: string;
    run_id: string;
    tenant: string;
    type: WebhookEventType;
    sequence: number;
    endpoint: string;
    status: DeliveryStatus;
    attempts: number;
    outcome: string | null;
    attempted_at: string | null;
    due_at: string | null;
    created_at: string;
  };
  actions: ActionsTable;
  sessions: { digest: string; key_ids: string[]; expires_at: string };
  api_keys: {
    id: string;
    digest: string;
    name: string;
    role: string;
    tenant: string | null;
    created_at: string | undefined;
    expires_at: string | null;
    revoked_at: string | null;
  };
}

export interface Ledger {
  /** For the few hot statements, which are prepared by name. */
  pool: Pool;
  db: Kysely<Tables>;
}

export function ledgerOn(pool: Pool): Ledger {
  return { pool, db: new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) }).withSchema(SCHEMA) };
}

/** Returns the names of the migrations that it ran. Processes may call it together. */
export async function migrateLedger(ledger: Ledger): Promise<string[]> {
  if (await isCurrent(ledger)) return [];
  const migrations = Object.entries(MIGRATIONS).map(([name, text]): [string, Migration] => [
    name,
    { up: async (db) => void (await sql.raw(text).execute(db)) },
  ]);
  const provider = { getMigrations: async () => Object.fromEntries(migrations) };
  const { error, results = [] } = await new Migrator({
    db: ledger.db,
    provider,
    migrationTableSchema: SCHEMA,
  }).migrateToLatest();
  if (error) throw error;
  return results.map((result) => result.migrationName);
}

const UNDEFINED_TABLE = '42P01';

async function isCurrent({ db }: Ledger): Promise<boolean> {
  const applied = await db
    .selectFrom('kysely_migration')
    .select('name')
    .execute()
    .catch((error) => (error?.code === UNDEFINED_TABLE ? [] : Promise.reject(error)));
  if (applied.some(({ name }) => !(name in MIGRATIONS))) {
    throw new SetupError('The database was migrated by a newer version of Readback, so upgrade this one.');
  }
  return applied.length === Object.keys(MIGRATIONS).length;
}

/** Throws unless the schema is the one that this version expects. */
export async function identifyLedger(ledger: Ledger): Promise<string> {
  if (!(await isCurrent(ledger))) {
    throw new SetupError('The database does not have the current schema, so run `readback migrate`.');
  }
  return (await ledger.db.selectFrom('identity').select('id').executeTakeFirstOrThrow()).id;
}

/** What the server said of itself along with an answer. */
export interface Reading {
  now: number;
  incarnation: string;
  /** For `parseHolds`. */
  holds: string;
  /** The webhook events that some endpoint wants, with spaces between them. */
  topics: string;
}

export async function readClock({ pool }: Ledger): Promise<Reading> {
  const { rows } = await pool.query(
    'select readback.now_ms()::float8 as now, readback.incarnation(), readback.holds(), readback.topics()',
  );
  return rows[0];
}
