import { Redis } from 'ioredis';
import pg from 'pg';
import { describe, expect, inject, test } from 'vitest';
import { createDatabase, startPostgres, startRedis } from './servers.ts';

async function query(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

function command(url, ...words) {
  const redis = new Redis(url, { retryStrategy: () => null });
  return redis.call(...words).finally(() => redis.disconnect());
}

test('tests see no key or database from the environment', () => {
  expect(Object.keys(process.env).filter((name) => /^(ANTHROPIC_|DATABASE_URL|REDIS_URL)/.test(name))).toEqual([]);
});

describe.runIf(inject('servers'))('throwaway servers', () => {
  test('Postgres keeps its commits through a halt', async () => {
    await using postgres = await startPostgres();
    const url = await createDatabase(postgres.url);
    await query(url, 'create table kept as select 1 as n');

    await postgres.halt();
    await expect(query(url, 'select 1')).rejects.toThrow('ECONNREFUSED');
    await postgres.resume();

    expect(await query(url, 'select n from kept')).toEqual([{ n: 1 }]);
  });

  test.each(['flush', 'restart'])('Redis is empty after %s', async (action) => {
    await using redis = await startRedis();
    await command(redis.url, 'set', 'key', 'value');

    await redis[action]();

    expect(await command(redis.url, 'dbsize')).toBe(0);
  });
});
