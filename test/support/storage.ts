// Storage for one test. Making a database takes seconds, so a file's tests pass theirs on, emptied.
import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import pg from 'pg';
import { migrate } from 'readback';
import { inject, vi } from 'vitest';
import type { Mode } from './modes.ts';
import { createDatabase } from './servers.ts';

export interface TestStorage {
  /** What `startReadback` takes. */
  options: { embedded: string } | { databaseUrl: string; redisUrl?: string };
  /** Runs one statement on the ledger's database. An embedded one has a single session, so stop Readback before. */
  sql<Row = Record<string, unknown>>(text: string, values?: unknown[]): Promise<Row[]>;
  /** Call it before each start of Readback on this storage. */
  beforeStart(): Promise<void>;
  release(): Promise<void>;
}

type Database = Omit<TestStorage, 'release'>;

/** A new identity also gives the ledger new queues in Redis. */
const EMPTY = `do $$ begin
  execute (select 'truncate ' || string_agg(format('%I.%I', schemaname, tablename), ', ') from pg_tables
    where schemaname in ('readback', 'bullmq') and tablename not like '%migration%');
  insert into readback.identity default values;
end $$`;

const idle: Record<Mode, Database[]> = { embedded: [], postgres: [], fleet: [] };

export async function takeStorage(mode: Mode): Promise<TestStorage> {
  const database = idle[mode].pop() ?? (await (mode === 'embedded' ? createEmbedded() : createOnServer(mode)));
  async function release(): Promise<void> {
    await database.sql(EMPTY);
    idle[mode].push(database);
  }
  return { ...database, release };
}

async function createOnServer(mode: Mode): Promise<Database> {
  const servers = inject('servers');
  if (!servers) throw new Error(`The ${mode} mode needs servers: put the test inside describeModes().`);
  const databaseUrl = await createDatabase(servers.postgresUrl);
  await migrate({ databaseUrl });
  return {
    options: mode === 'fleet' ? { databaseUrl, redisUrl: servers.redisUrl } : { databaseUrl },
    beforeStart: async () => {},
    async sql(text, values) {
      const client = new pg.Client(databaseUrl);
      await client.connect();
      return (await client.query(text, values).finally(() => client.end())).rows;
    },
  };
}

/** Readback is handed a PGlite that is already running, and that outlives it as a folder would. */
async function createEmbedded(): Promise<Database> {
  const { PGlite } = await import('@electric-sql/pglite');
  const pglite = new PGlite({ loadDataDir: await blankCluster() });
  await pglite.waitReady;
  pglite.close = async () => {};
  return {
    options: { embedded: 'memory' },
    async beforeStart() {
      await pglite.exec('discard all');
      vi.spyOn(PGlite, 'create').mockResolvedValueOnce(pglite);
    },
    sql: async (text, values) => (await pglite.query(text, values)).rows as never[],
  };
}

/** Most of PGlite's start is making a cluster, so a blank one is kept for as long as the dependencies stay the same. */
async function blankCluster(): Promise<Blob> {
  const root = join(import.meta.dirname, '../..');
  const lockfile = await readFile(join(root, 'pnpm-lock.yaml'));
  const file = join(root, '.cache', `pglite-${createHash('sha256').update(lockfile).digest('hex').slice(0, 12)}.tar`);
  if (!existsSync(file)) {
    const { PGlite } = await import('@electric-sql/pglite');
    await using pglite = new PGlite();
    await pglite.waitReady;
    const draft = `${file}.${randomUUID()}`;
    await mkdir(dirname(file), { recursive: true });
    await writeFile(draft, await (await pglite.dumpDataDir('none')).arrayBuffer().then(Buffer.from));
    await rename(draft, file);
  }
  // Not `openAsBlob`, which fails if another test file puts its own copy in place meanwhile.
  return new Blob([await readFile(file)]);
}
