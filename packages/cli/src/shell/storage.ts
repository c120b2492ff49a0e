import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { SetupError } from '@readback/core';
import type { Storage } from '@readback/engine';

export interface StorageFlags {
  data?: string;
}

/** `--data` wins over the environment. */
export function storageFrom({ data }: StorageFlags): Storage {
  if (data === undefined) return servers('set it to a Postgres URL or give --data DIR for an embedded database');
  if (data.trim() === '') throw new SetupError('--data is empty, so give it a folder.');
  return { embedded: resolve(data) };
}

/** A mistyped folder would otherwise become a new database, and look as if nothing had happened in it. */
export function existingStorage(flags: StorageFlags): Storage {
  const storage = storageFrom(flags);
  if ('embedded' in storage && !existsSync(join(storage.embedded, 'postgres'))) {
    throw new SetupError(`There is no embedded database in ${storage.embedded}, so correct --data.`);
  }
  return storage;
}

/** Both drivers would take any other text for a host's name. */
export function servers(adviceWhenUnset: string): Storage {
  const databaseUrl = process.env.DATABASE_URL?.trim();
  const redisUrl = process.env.REDIS_URL?.trim() || undefined;
  if (!databaseUrl) throw new SetupError(`DATABASE_URL is not set, so ${adviceWhenUnset}.`);
  if (!/^postgres(ql)?:\/\//.test(databaseUrl)) {
    throw new SetupError('DATABASE_URL is not a Postgres URL, so write it as postgres://USER@HOST:PORT/DATABASE.');
  }
  if (redisUrl && !/^rediss?:\/\//.test(redisUrl)) {
    throw new SetupError('REDIS_URL is not a Redis URL, so write it as redis://HOST:PORT.');
  }
  return { databaseUrl, redisUrl };
}
