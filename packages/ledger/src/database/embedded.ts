import { mkdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { SetupError } from '@readback/core';
import pg from 'pg';
import lockfile from 'proper-lockfile';
import { type Database, type DatabaseOptions, USE_QUEUE_SCHEMA } from './database.ts';
import { SharedSession } from './shared-session.ts';

/** How long the lock of a killed process lasts. */
const STALE_LOCK_MS = 10_000;

export async function openEmbedded(where: string, { onError }: DatabaseOptions): Promise<Database> {
  const folder = where === 'memory' ? undefined : resolve(where);
  const unlock = folder === undefined ? undefined : await lockFolder(folder, onError);
  try {
    const [{ PGlite }, { createPgConfig }] = await Promise.all([
      import('@electric-sql/pglite'),
      import('@electric-sql/pglite/node-postgres'),
    ]);
    const pglite = await PGlite.create({ dataDir: folder && join(folder, 'postgres') });
    // pg itself talks to PGlite, so parameters, results and errors are those of a server.
    const client = new pg.Client({ ...createPgConfig(pglite), ssl: false });
    client.on('error', onError);
    await client.connect();

    const session = new SharedSession(client);
    const queuePool = session.pool(USE_QUEUE_SCHEMA);
    let closing: Promise<void> | undefined;
    const close = async (): Promise<void> => {
      await session.end();
      await pglite.close().finally(unlock);
    };
    return {
      embedded: true,
      pool: session.pool('set search_path to public'),
      queuePool: () => queuePool,
      close: () => (closing ??= close()),
    };
  } catch (error) {
    await unlock?.();
    throw error;
  }
}

async function lockFolder(folder: string, onCompromised: (error: Error) => void): Promise<() => Promise<void>> {
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    return await lockfile.lock(folder, { lockfilePath: join(folder, 'lock'), stale: STALE_LOCK_MS, onCompromised });
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    const problem =
      code === 'ELOCKED'
        ? `is in use by another process: stop that process, or wait ${STALE_LOCK_MS / 1000} seconds if it was killed`
        : `cannot be written (${code}): choose another folder`;
    throw new SetupError(`The embedded database in ${folder} ${problem}.`, { cause });
  }
}
