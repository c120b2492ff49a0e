import { randomUUID } from 'node:crypto';
import { createPostgresBackend, Queue } from 'bullmq';
import { Redis } from 'ioredis';
import pg from 'pg';
import type { IntakeQueue } from 'readback';
import { expect, test } from 'vitest';
import { startProxy } from '../fleet/proxy.ts';
import { type App, eventually, startApp, task } from '../support/app.ts';
import { describeModes, SERVER_MODES } from '../support/modes.ts';
import { startProcess } from '../support/processes.ts';
import { keyed, logged, serversOf, storedKeys } from './support.ts';

const job = (key: string, rest: object = {}) => ({ version: 1, ...keyed(key), ...rest });
const jobs = (count: number) => Array.from({ length: count }, (_, at) => ({ name: 'task', data: job(`key-${at}`) }));
const newIntake = (rest: Partial<IntakeQueue> = {}): IntakeQueue => ({
  queue: `tasks-${randomUUID()}`,
  tenants: ['acme'],
  ...rest,
});
const apiAlone = (intake: IntakeQueue, config = {}) => ({
  config: { intake: [intake], ...config },
  start: { roles: ['api' as const] },
});

/** An upstream system, which knows nothing of Readback. */
function producer(app: App, { queue: name, prefix }: IntakeQueue): Queue {
  const { databaseUrl, redisUrl } = serversOf(app);
  const connection = redisUrl
    ? new Redis(redisUrl)
    : new pg.Pool({ connectionString: databaseUrl, options: '-c search_path=bullmq' });
  const queue = new Queue(name, { connection, prefix }, redisUrl ? undefined : createPostgresBackend);
  app.beforeDispose(async () => {
    await queue.close();
    await (connection instanceof Redis ? connection.quit() : connection.end());
  });
  return queue;
}

const untilCounts = (queue: Queue, counts: Record<string, number>): Promise<void> =>
  eventually(async () => expect(await queue.getJobCounts()).toMatchObject(counts));

async function finished(queue: Queue, data: unknown) {
  const { id = '' } = await queue.add('task', data, { attempts: 5 });
  await eventually(async () => expect(await queue.getJobState(id)).toMatch(/completed|failed/));
  return queue.getJob(id);
}

/** While it is open, no run can be stored. */
async function blockInserts(app: App) {
  const client = new pg.Client(serversOf(app).databaseUrl);
  await client.connect();
  await client.query('begin; lock readback.snapshots');
  return { end: () => client.end() };
}

describeModes(
  'an intake queue',
  (mode) => {
    test('a job completes with its run, which is the one that its key gives anywhere', async () => {
      const intake = newIntake();
      await using app = await startApp(mode, { config: { intake: [intake] } });
      const queue = producer(app, intake);
      app.model.says('Done.');

      const { returnvalue } = await finished(queue, job('a'));

      expect(returnvalue).toEqual({ runId: expect.any(String), created: true });
      expect(await app.wait({ id: returnvalue.runId })).toMatchObject({ status: 'answered', tenant: 'acme' });
      expect((await finished(queue, job('a'))).returnvalue).toEqual({ ...returnvalue, created: false });
      expect(await app.desk.runs.submit(task(), { idempotencyKey: 'a' })).toMatchObject({ id: returnvalue.runId });
    });

    test('an invalid job fails once, with the reason, and keeps its data', async () => {
      const intake = newIntake();
      await using app = await startApp(mode, apiAlone(intake));
      const queue = producer(app, intake);
      await finished(queue, job('taken'));
      const cases: [unknown, RegExp][] = [
        ['Refund A1', /^invalid_request: A task must be an object/],
        [keyed('a'), /^invalid_request: version: must be 1/],
        [job('a', { version: 2, later: true }), /^invalid_request: version: must be 1/],
        [job('a', { input: 7 }), /^invalid_request: input: /],
        [job('a', { idempotencyKey: null }), /^invalid_request: idempotencyKey: /],
        [job('a', { agent: 'billing' }), /^invalid_request: agent: there is no agent named "billing"/],
        [job('a', { tenant: 'globex' }), /^forbidden: .* may not speak for "globex"/],
        [job('taken', { input: 'Other.' }), /^idempotency_key_reused: /],
      ];

      for (const [data, reason] of cases) {
        const failedReason = expect.stringMatching(reason);
        expect(await finished(queue, data)).toMatchObject({ data, attemptsMade: 1, failedReason });
      }
      expect(await storedKeys(app)).toEqual(['taken']);
    });

    test('an outage of the database under jobs in flight fails none and loses none', async () => {
      const intake = newIntake();
      await using app = await startApp(mode, { start: { roles: [] } });
      await using proxy = await startProxy(serversOf(app).databaseUrl);
      const { config, start } = apiAlone(intake, { leaseMs: 500 });
      const peer = await app.startPeer({ config, start: { ...start, databaseUrl: proxy.url } });
      const queue = producer(app, intake);
      const block = await blockInserts(app);
      await queue.addBulk(jobs(300));
      await untilCounts(queue, { active: 256 });

      proxy.cut();
      await logged(app, { reason: 'intake_postponed' });
      await block.end();
      if (mode === 'postgres') await logged(app, { reason: 'fetch_failed' });
      proxy.mend();

      await untilCounts(queue, { completed: 300, failed: 0 });
      expect(await storedKeys(app)).toHaveLength(300);
      await peer.stop();
    });

    test('a stopping process leaves no job active', async () => {
      const intake = newIntake();
      await using app = await startApp(mode, apiAlone(intake));
      const queue = producer(app, intake);
      const block = await blockInserts(app);
      await queue.addBulk(jobs(10));
      await untilCounts(queue, { active: 10 });

      await Promise.all([app.readback.stop(), block.end()]);

      expect(await queue.getJobCounts()).toMatchObject({ completed: 10, active: 0, failed: 0 });
    });
  },
  SERVER_MODES,
);

describeModes(
  'an intake queue on Redis',
  (mode) => {
    test('a job outlives the death of two workers that held it', async () => {
      const intake = newIntake({ tenants: '*', prefix: 'shop' });
      const { config, start } = apiAlone(intake, { leaseMs: 300 });
      await using app = await startApp(mode, { start: { roles: [] } });
      const queue = producer(app, intake);
      const block = await blockInserts(app);
      const { id = '' } = await queue.add('task', job('a', { tenant: 'globex' }));

      for (const starts of [1, 2]) {
        const worker = await startProcess(app, 'api', { config });
        await eventually(async () => expect((await queue.getJob(id))?.attemptsStarted).toBeGreaterThanOrEqual(starts));
        await worker.end('SIGKILL');
      }
      await block.end();
      await app.restart({ config, start });

      await untilCounts(queue, { completed: 1, failed: 0 });
      expect(await storedKeys(app)).toEqual(['a']);
    });

    test('JSON from another language is held to the rules of an HTTP body', async () => {
      const intake = newIntake();
      await using app = await startApp(mode, { start: { roles: [] } });
      const queue = producer(app, intake);
      const redis = new Redis(serversOf(app).redisUrl ?? '');
      const [long, cut] = (await queue.addBulk(jobs(2))).map(({ id }) => queue.toKey(id ?? ''));
      await redis.hset(
        long,
        'data',
        JSON.stringify(job('a', { metadata: { n: 0 } })).replace(':0', ':9007199254740993'),
      );
      await redis.hset(cut, 'data', '{"version":');

      await app.restart(apiAlone(intake));

      await untilCounts(queue, { failed: 2 });
      expect(await redis.hget(long, 'failedReason')).toContain('9007199254740993 cannot be kept exactly');
      expect(await redis.hget(cut, 'failedReason')).toContain('is not valid JSON');
      await redis.quit();
    });
  },
  ['fleet'],
);
