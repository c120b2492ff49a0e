import type {} from 'vitest';
import type { TestProject } from 'vitest/node';
import { startPostgres, startRedis } from './servers.ts';
import { findOrInstall, ServerUnavailableError } from './servers-install.ts';

declare module 'vitest' {
  interface ProvidedContext {
    /** Shared by every test file. A test that halts or flushes a server starts its own. */
    servers: { postgresUrl: string; redisUrl: string } | null;
  }
}

/** Settings that could point a test at a real account or database. */
const OUTSIDE_SETTINGS = /^(ANTHROPIC_.*|PG[A-Z_]+|DATABASE_URL|REDIS_URL)$/;

async function startServers(project: TestProject): Promise<() => Promise<unknown>> {
  await findOrInstall('postgres');
  await findOrInstall('redis');
  const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
  project.provide('servers', { postgresUrl: postgres.url, redisUrl: redis.url });
  return () => Promise.all([postgres.stop(), redis.stop()]);
}

export default async function setup(project: TestProject): Promise<() => Promise<unknown>> {
  for (const name of Object.keys(process.env)) if (OUTSIDE_SETTINGS.test(name)) delete process.env[name];

  try {
    return await startServers(project);
  } catch (error) {
    if (!(error instanceof ServerUnavailableError) || process.env.READBACK_REQUIRE_SERVERS === '1') throw error;
    project.provide('servers', null);
    const gap = `${error.message}\nThe Postgres and fleet suites are left out. To run them, put Postgres and Redis on PATH.`;
    const warn = async (): Promise<void> => console.warn(`\n${gap}\n`);
    await warn();
    // Said again beside the totals, where it will be read.
    return warn;
  }
}
