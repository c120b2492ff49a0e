import { once } from 'node:events';
import { Worker } from 'bullmq';
import { Redis } from 'ioredis';
import { expect, test } from 'vitest';
import { eventually, read, startApp } from '../support/app.ts';
import { describeModes } from '../support/modes.ts';
import { startRedis } from '../support/servers.ts';
import { startProxy } from './proxy.ts';

/** Fails the next job of the queue with this word in its name, and leaves it there as failed. */
async function failNextJob(redisUrl, word) {
  const connection = new Redis(redisUrl, { maxRetriesPerRequest: null });
  const key = await eventually(async () => (await connection.keys(`*${word}*:wait`))[0].split(':'));
  const prefix = key.slice(0, -2).join(':');
  const worker = new Worker(key.at(-2), () => Promise.reject(new Error('Staged.')), { connection, prefix });
  await once(worker, 'failed');
  await worker.close();
  connection.disconnect();
}

function suite(mode) {
  test('leaves the blocking connection of the one turn worker silent, a new run is still answered', async () => {
    await using redis = await startRedis();
    await using link = await startProxy(redis.url);
    await using app = await startApp(mode, { start: { roles: ['turn'], redisUrl: link.url } });
    app.model.says('Hello.');
    const [silenced] = await eventually(() => {
      expect(link.blocking()).toHaveLength(1);
      return link.blocking();
    });

    link.silenceBlocking();

    expect((await app.runToEnd()).status).toBe('answered');
    await eventually(() => expect(silenced.near.destroyed).toBe(true));
    expect(app.model.requests).toHaveLength(1);
  });

  test('is down from the start, a run posted over HTTP is queued, and answered once it is back', async () => {
    await using redis = await startRedis();
    await redis.halt();
    await using app = await startApp(mode, { config: { leaseMs: 1_000 }, start: { redisUrl: redis.url, port: 0 } });
    app.model.says('Hello.');
    const { secret } = await app.readback.keys.create({ tenant: 'acme', role: 'submitter', name: 'shop' });

    const response = await fetch(`${app.readback.url}/v1/runs`, {
      method: 'POST',
      headers: { authorization: `Bearer ${secret}`, 'content-type': 'application/json' },
      body: JSON.stringify({ agent: 'support', actor: { id: 'C-17' }, input: 'Hello.' }),
    });
    const run = await response.json();

    expect(run.status).toBe('queued');
    await redis.resume();
    expect((await app.wait(run)).status).toBe('answered');
  });

  test("keeps a call's failed job, that does not swallow the next one", async () => {
    await using redis = await startRedis();
    const on = (...roles) => ({ config: { leaseMs: 1_000 }, start: { roles, redisUrl: redis.url } });
    await using app = await startApp(mode, on('turn'));
    app.model.callsAll(read('A1')).says('Delivered.');
    const run = await app.until(await app.submit(), { calls: [{ status: 'queued' }] });
    await app.restart(on());

    await failNextJob(redis.url, 'get_order');
    await app.restart(on('turn', 'tool'));

    expect(await app.wait(run)).toMatchObject({ status: 'answered', calls: [{ status: 'completed' }] });
    expect(app.shop.orderReads).toEqual(['A1']);
  });
}

describeModes('when Redis', suite, ['fleet']);
