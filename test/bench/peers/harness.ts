// What run.ts and crash.ts share: child processes, the world and a scratch database.
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import pg from 'pg';
import type { Options } from './contender.ts';
import { http } from './http.ts';
import type { Batch, BatchResult } from './worker.ts';
import type { Settings, Stats } from './world.ts';

export const DURABLE_PEERS = ['dbos', 'dbos-direct', 'temporal', 'langgraph', 'bullmq-flows'];
const REPLY_TIMEOUT_MS = 120_000;
const WORLD_URL = `http://127.0.0.1:${process.env.WORLD_PORT ?? 56000}`;

// Children see only these variables, so no real API key or tracing setting can reach a contender.
const INHERITED = /^(PATH|WORLD_PORT|REDIS_URL|TEMPORAL_ADDRESS|BENCH_.*)$/;

function spawn(file: string, args: string[] = [], extra: NodeJS.ProcessEnv = {}): ChildProcess {
  const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => INHERITED.test(name)));
  const quiet = { NODE_ENV: 'production', DO_NOT_TRACK: '1', LANGSMITH_TRACING: 'false' };
  const env = { ...inherited, ...quiet, WORLD_URL, ...extra };
  return fork(new URL(file, import.meta.url), args, { env, stdio: ['ignore', 2, 2, 'ipc'] });
}

async function reply<T>(child: ChildProcess): Promise<T> {
  const settled = new AbortController();
  const signal = AbortSignal.any([settled.signal, AbortSignal.timeout(REPLY_TIMEOUT_MS)]);
  const exited = once(child, 'exit', { signal }).then(([code]) =>
    Promise.reject(new Error(`process exited (${code})`)),
  );
  const [message] = await Promise.race([once(child, 'message', { signal }), exited]).finally(() => settled.abort());
  return message;
}

/** Lets the child exit by itself for a while, then kills it. */
async function end(child: ChildProcess, graceMs: number): Promise<void> {
  if (child.exitCode !== null || child.signalCode !== null) return;
  const timer = setTimeout(() => child.kill('SIGKILL'), graceMs);
  await once(child, 'exit');
  clearTimeout(timer);
}

export async function startWorld() {
  const child = spawn('./world.ts');
  await reply(child);
  return {
    reset: (settings: Settings) => http(`${WORLD_URL}/reset`, settings),
    stats: async (): Promise<Stats> => JSON.parse(await http(`${WORLD_URL}/stats`)),
    stop: () => end(child, 0),
  };
}

/** `name` is a file in contenders/ or, if it has a slash or an extension, a path to a module. */
export async function startWorker(name: string, options: Options, databaseUrl?: string) {
  const module = /[/.]/.test(name) ? pathToFileURL(resolve(name)) : new URL(`./contenders/${name}.ts`, import.meta.url);
  const child = spawn('./worker.ts', [module.href, JSON.stringify(options)], { DATABASE_URL: databaseUrl });
  await reply(child).catch((error) => end(child, 0).then(() => Promise.reject(error)));
  return {
    drive(batch: Batch): Promise<BatchResult> {
      child.send(batch);
      return reply(child);
    },
    kill: () => end(child, 0),
    stop() {
      if (child.connected) child.send('stop', () => {});
      return end(child, 10_000);
    },
  };
}

async function query(connectionString: string, sql: string) {
  const client = new pg.Client({ connectionString });
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

/** An empty database for one sample, or nothing when DATABASE_URL is not set. */
export async function scratchDatabase(name: string) {
  const admin = process.env.DATABASE_URL;
  if (!admin) return undefined;
  await query(admin, `CREATE DATABASE ${name}`);
  const url = Object.assign(new URL(admin), { pathname: name }).href;
  return {
    url,
    used: async () => (await query(url, 'SELECT 1 FROM pg_stat_user_tables LIMIT 1')).length > 0,
    walBytes: async () => Number((await query(admin, `SELECT pg_current_wal_insert_lsn() - '0/0' AS n`))[0].n),
    drop: () => query(admin, `DROP DATABASE ${name} WITH (FORCE)`),
  };
}

export const newNamespace = (): string => `bench_${crypto.randomUUID().slice(0, 8)}`;

export function printTable(rows: Record<string, string | number | undefined>[]): void {
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const cell = (v?: string | number) =>
    typeof v === 'number' ? String(v >= 100 ? Math.round(v) : +v.toPrecision(3)) : (v ?? '-');
  const lines = [columns, columns.map(() => '---'), ...rows.map((row) => columns.map((column) => cell(row[column])))];
  console.log(lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n'));
}
