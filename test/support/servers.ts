import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import pg from 'pg';
import { findOrInstall, run, serverUser } from './servers-install.ts';
import { createServerFolder, freePort, type ServerProcess, startServerProcess } from './servers-process.ts';

export interface PostgresServer extends ServerProcess {
  url: string;
}

export interface RedisServer extends ServerProcess {
  url: string;
  flush(): Promise<void>;
}

/** A throwaway Postgres on loopback. Commits survive `halt()` either way: `durable` adds the cost of fsync. */
export async function startPostgres({ durable = false }: { durable?: boolean } = {}): Promise<PostgresServer> {
  const { bin, env } = await findOrInstall('postgres');
  const folder = await createServerFolder('postgres');
  const cluster = ['-D', folder, '-U', 'postgres', '--auth=trust', '--encoding=UTF8', '--locale=C', '--no-sync'];
  await run(join(bin, 'initdb'), cluster, { ...serverUser, env, cwd: folder });

  const port = await freePort();
  const settings = Object.entries({
    port,
    listen_addresses: '127.0.0.1',
    unix_socket_directories: '',
    max_connections: 300,
    fsync: durable,
    full_page_writes: durable,
    // Some builds log to files, and readiness is read from the output.
    logging_collector: false,
  }).map(([name, value]) => `--${name}=${value}`);
  const command = [join(bin, 'postgres'), '-D', folder, ...settings];
  const server = await startServerProcess({ command, env, folder, haltSignal: 'QUIT' });
  return { ...server, url: `postgres://postgres@127.0.0.1:${port}/postgres` };
}

/** A throwaway Redis on loopback. It saves nothing, so it comes back empty from `halt()`. */
export async function startRedis(): Promise<RedisServer> {
  const { bin, env } = await findOrInstall('redis');
  const folder = await createServerFolder('redis');
  const port = await freePort();
  const settings = ['--bind', '127.0.0.1', '--port', `${port}`, '--save', '', '--maxmemory-policy', 'noeviction'];
  const command = [join(bin, 'redis-server'), ...settings];
  const server = await startServerProcess({ command, env, folder, haltSignal: 'KILL' });
  const url = `redis://127.0.0.1:${port}`;

  async function flush(): Promise<void> {
    const redis = new Redis(url, { retryStrategy: () => null });
    await redis.flushall().finally(() => redis.disconnect());
  }
  return { ...server, url, flush };
}

/** Gives the URL of a new, empty database on that server. */
export async function createDatabase(postgresUrl: string): Promise<string> {
  const name = `test_${randomBytes(8).toString('hex')}`;
  const client = new pg.Client(postgresUrl);
  await client.connect();
  await client.query(`create database ${name}`).finally(() => client.end());
  const url = new URL(postgresUrl);
  url.pathname = name;
  return url.href;
}
