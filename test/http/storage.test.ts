import pg from 'pg';
import { migrate } from 'readback';
import { describe, expect, inject, test } from 'vitest';
import { createDatabase, startPostgres, startRedis } from '../support/servers.ts';
import { expectProblem, startApi, TASK } from './api.ts';

async function migratedDatabase(postgresUrl = inject('servers').postgresUrl) {
  const databaseUrl = await createDatabase(postgresUrl);
  await migrate({ databaseUrl });
  return databaseUrl;
}

async function query(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

describe.runIf(inject('servers'))('on real servers', () => {
  test('a key is stored as a digest, which is itself no key', async () => {
    const databaseUrl = await migratedDatabase();
    await using api = await startApi({ databaseUrl, roles: ['api'] });
    const { key } = await api.as('submitter', 'acme');

    const [row] = await query(databaseUrl, 'select * from readback.api_keys');

    expect(row.id).toBe(key.id);
    expect(JSON.stringify(row)).not.toContain(key.secret.slice(3, 15));
    expectProblem(await api.withKey(row.digest).get('/v1/runs'), 401, 'unauthenticated');
  });

  test('an unforeseen failure is logged, and answered with no internals', async () => {
    const databaseUrl = await migratedDatabase();
    await using api = await startApi({ databaseUrl, roles: ['api'] });
    const client = await api.as('submitter', 'acme');
    await query(databaseUrl, 'alter table readback.approvals rename to misplaced');

    const answer = await client.get('/v1/approvals');

    expectProblem(answer, 500, 'internal_error');
    expect(JSON.stringify(answer.body)).not.toMatch(/relation|approvals/);
    expect(api.logs).toContainEqual({
      message: 'a request failed',
      method: 'GET',
      route: '/v1/approvals',
      err: expect.objectContaining({ name: expect.any(String) }),
    });
  });

  test('with the database down the process is alive and unready, requests get a 503, and it recovers', async () => {
    await using postgres = await startPostgres();
    await using api = await startApi({ databaseUrl: await migratedDatabase(postgres.url), roles: ['api'] });
    const client = await api.as('submitter', 'acme');

    await postgres.halt();
    const refused = await client.post('/v1/runs', TASK);
    expectProblem(refused, 503, 'unavailable', 'database');
    expect(refused.headers.get('retry-after')).toMatch(/^\d+$/);
    expect((await client.get('/healthz')).status).toBe(200);
    expect(await client.get('/readyz')).toMatchObject({ status: 503, body: { ready: false, ledger: false } });

    await postgres.resume();
    expect((await client.get('/readyz')).status).toBe(200);
    expect((await client.post('/v1/runs', TASK)).status).toBe(201);
  });

  test('with Redis down a worker is unready, and the API stays ready and accepts runs', async () => {
    await using redis = await startRedis();
    const storage = { databaseUrl: await migratedDatabase(), redisUrl: redis.url };
    await using api = await startApi({ ...storage, roles: ['api'] });
    await using worker = await startApi({ ...storage, roles: ['tool'] });

    await redis.halt();

    const [ofApi, ofWorker] = await Promise.all([api, worker].map((each) => each.withKey().get('/readyz')));
    expect(ofApi).toMatchObject({ status: 200, body: { ready: true, ledger: true, queues: false } });
    expect(ofWorker).toMatchObject({ status: 503, body: { ready: false, ledger: true, queues: false } });
    expect((await (await api.as('submitter', 'acme')).post('/v1/runs', TASK)).status).toBe(201);
  });
});
