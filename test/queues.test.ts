import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test, vi } from 'vitest';
import { openDatabase } from '../packages/ledger/src/database/index.ts';
import { migrateQueues, openQueues } from '../packages/queues/src/index.ts';
import { createDatabase, type PostgresServer, startPostgres, startRedis } from './support/servers.ts';

const servers = inject('servers');
const eventually = (check) => vi.waitFor(check, { timeout: 20_000, interval: 10 });
const upTo = (count) => Array.from({ length: count }, (_, n) => n);
const item = (queue, step, more = {}) => ({ queue, hint: ['run', 1, step], at: 1_000 + step, delayMs: 0, ...more });
const never = () => new Promise(() => {});

/** Stands for one process. */
function open(backend, prefix = 'test') {
  const reasons = [];
  const record = ({ reason }) => reasons.push(reason);
  const queues = openQueues(backend, { prefix, log: { debug: record, info: record, warn: record, error: record } });
  onTestFinished(() => queues.close());
  function collect(queue, concurrency = 500, work = async (_step) => {}) {
    const steps = [];
    const handle = ([, , step]) => {
      steps.push(step);
      return work(step);
    };
    return { steps, ...queues.consume(queue, { concurrency, handle }) };
  }
  return { ...queues, reasons, collect };
}

async function backendAt(where) {
  if (where.url?.startsWith('redis')) return { redisUrl: where.url, close() {} };
  const database = await openDatabase(where, { onError() {} });
  await Promise.all([migrateQueues(database.queuePool()), migrateQueues(database.queuePool())]);
  return { pool: database.queuePool(), close: database.close };
}

/** A proxy whose connections can be made to swallow everything, as after a failover. New ones work. */
async function silenceable(url) {
  const target = new URL(url);
  const { port } = target;
  const links = [];
  const proxy = createServer((near) => {
    const far = connect(Number(port), '127.0.0.1');
    const link = { near, far, waits: false };
    near.on('data', (bytes) => {
      link.waits ||= /bzpopmin|listen /i.test(bytes.toString());
    });
    for (const socket of [near, far]) socket.on('error', () => {});
    near.pipe(far).pipe(near);
    links.push(link);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    for (const { near, far } of links) for (const socket of [near, far]) socket.destroy();
    proxy.close();
  });
  target.port = proxy.address().port;
  async function silenceWaiting() {
    await eventually(() => expect(links.some((link) => link.waits)).toBe(true));
    for (const { near, far } of links.filter((link) => link.waits)) {
      near.unpipe(far);
      far.unpipe(near);
    }
  }
  return { url: target.href, silenceWaiting, waiting: () => links.filter((link) => link.waits).length };
}

describe.each(servers ? ['embedded', 'postgres', 'redis'] : ['embedded'])('%s', (mode) => {
  const prefix = randomUUID();
  let backend = {};
  const start = () => open(backend, prefix);

  beforeAll(async () => {
    if (mode === 'embedded') backend = await backendAt({ embedded: 'memory' });
    else
      backend = await backendAt({
        url: mode === 'redis' ? servers.redisUrl : await createDatabase(servers.postgresUrl),
      });
  });
  afterAll(() => backend.close());

  test('hints reach their own queue in order, and a repeat is not swallowed', async () => {
    const queues = start();
    await queues.ping();
    await queues.dispatch([...upTo(300).map((n) => item('turn', n)), item('reconcile', 7)]);
    const [turn, reconcile] = [queues.collect('turn'), queues.collect('reconcile')];
    await eventually(() => expect([turn.steps, reconcile.steps]).toEqual([upTo(300), [7]]));
    await queues.dispatch([item('reconcile', 7)]);
    await eventually(() => expect(reconcile.steps).toEqual([7, 7]));
    expect(queues.reasons).toEqual([]);
  });

  test('a delayed hint is neither early nor counted as waiting', async () => {
    const queues = start();
    const due = Date.now() + 300;
    await queues.dispatch([item('tool.later', 1, { delayMs: 300 }), item('tool.far', 2, { delayMs: 60_000 })]);
    expect(await queues.oldestWaiting(['tool.far', 'tool.unused'])).toEqual(new Map());
    const arrived = await new Promise((resolve) => queues.collect('tool.later', 1, async () => resolve(Date.now())));
    expect(arrived).toBeGreaterThanOrEqual(due);
  });

  test('a stuck or failing hint holds up neither its neighbours nor later jobs', async () => {
    const queues = start();
    const work = (step) => (step === 0 ? never() : step === 1 ? Promise.reject(new Error('no')) : Promise.resolve());
    const { steps, close } = queues.collect('tool.slow', 2, work);
    await queues.dispatch(upTo(5).map((n) => item('tool.slow', n)));
    await queues.dispatch([item('tool.slow', 5)]);
    await eventually(() => expect(steps).toEqual(upTo(6)));
    expect(queues.reasons).toEqual(['handler_failed']);

    await close();
    await queues.dispatch([item('tool.slow', 6)]);
    expect(await queues.oldestWaiting(['tool.slow'])).toEqual(new Map([['tool.slow', 1_006]]));
  });

  test('what a full process has no room for stays at the head, for another', async () => {
    const [full, other] = [start(), start()];
    await full.dispatch(upTo(5).map((n) => item('tool.full', n)));
    await full.dispatch([item('tool.full', 5)]);
    const stuck = full.collect('tool.full', 2, never);
    await eventually(async () => {
      expect(stuck.steps).toEqual([0, 1]);
      expect(await other.oldestWaiting(['tool.full'])).toEqual(new Map([['tool.full', 1_000]]));
    });
    const { steps } = other.collect('tool.full');
    await eventually(() => expect(steps).toEqual([2, 3, 4, 5]));
    expect(stuck.steps).toEqual([0, 1]);
  });

  test('a malformed job is dropped', async () => {
    const queues = start();
    await queues.dispatch([item('tool.bad', 0, { hint: 'nonsense' })]);
    await queues.dispatch([item('tool.bad', 1)]);
    const { steps } = queues.collect('tool.bad');
    await eventually(() => expect(steps).toEqual([1]));
    expect(queues.reasons).toEqual(['malformed_job']);
  });

  test('200 queues work at once', async () => {
    const queues = start();
    const consumers = upTo(200).map((n) => queues.collect(`tool.t${n}`));
    await queues.dispatch(upTo(200).map((n) => item(`tool.t${n}`, n)));
    await eventually(() => expect(consumers.flatMap(({ steps }) => steps)).toEqual(upTo(200)));
  });

  test('a schedule ticks in one process, and goes on after a failure', async () => {
    const task = vi.fn(() => Promise.reject(new Error('no')));
    const since = Date.now();
    for (const queues of [start(), start(), start()]) queues.every('sweep: all', 100, task);
    await eventually(() => expect(task.mock.calls.length).toBeGreaterThan(5));
    expect(task.mock.calls.length).toBeLessThanOrEqual(Math.floor(Date.now() / 100) - Math.floor(since / 100) + 1);
  });
});

describe.runIf(servers).each(['postgres', 'redis'])('%s in trouble', (mode) => {
  let server: PostgresServer;
  beforeAll(async () => {
    server = await (mode === 'redis' ? startRedis() : startPostgres());
  });
  afterAll(() => server.stop());

  async function reach(url) {
    const backend = await backendAt({ url });
    onTestFinished(() => backend.close());
    return backend;
  }

  test('nothing waits through an outage, and everything comes back after it', async () => {
    const backend = await reach(server.url);
    const [early, leaving] = [open(backend), open(backend)];
    const tick = vi.fn(async () => {});
    early.every('tick', 100, tick);
    const turn = early.collect('turn');
    leaving.collect('tool.leaving');
    await early.dispatch([item('turn', 1)]);
    await eventually(() => expect(turn.steps).toEqual([1]));

    await server.halt();
    const late = open(backend);
    const reconcile = late.collect('reconcile');
    for (const queues of [early, late]) {
      for (const step of [2, 3]) await queues.dispatch([item('tool.lost', step)]);
      expect(queues.reasons.filter((reason) => reason === 'dispatch_failed')).toHaveLength(1);
      await expect(queues.ping()).rejects.toThrow();
      await expect(queues.oldestWaiting(['turn'])).rejects.toThrow();
    }
    await leaving.close();
    tick.mockClear();

    await server.resume();
    await eventually(() => Promise.all([early.ping(), late.ping()]));
    await late.dispatch([item('turn', 4)]);
    await early.dispatch([item('reconcile', 5)]);
    await eventually(() => expect([turn.steps, reconcile.steps]).toEqual([[1, 4], [5]]));
    await eventually(() => expect(tick).toHaveBeenCalled());
  });

  test('a waiting connection that goes silent is replaced', async () => {
    const proxy = await silenceable(server.url);
    const queues = open(await reach(proxy.url));
    await queues.dispatch([item('tool.quiet', 0, { delayMs: 600_000 })]);
    const { steps } = queues.collect('tool.quiet');
    await proxy.silenceWaiting();
    await queues.dispatch([item('tool.quiet', 1)]);
    await eventually(() => expect([steps, proxy.waiting()]).toEqual([[1], 2]));
  });
});

describe.runIf(servers)('a shared Redis', () => {
  test('consumers and schedules outlive a flush', async () => {
    const server = await startRedis();
    onTestFinished(() => server.stop());
    const queues = open({ redisUrl: server.url });
    const tick = vi.fn(async () => {});
    queues.every('tick', 100, tick);
    const { steps } = queues.collect('turn');
    await eventually(() => expect(tick).toHaveBeenCalled());

    await server.flush();
    tick.mockClear();
    await queues.dispatch([item('turn', 1)]);
    await eventually(() => expect(steps).toEqual([1]));
    await eventually(() => expect(tick.mock.calls.length).toBeGreaterThan(2));
  });

  test("one deployment does not see another's jobs", async () => {
    const [ours, theirs] = upTo(2).map(() => open({ redisUrl: servers.redisUrl }, randomUUID()));
    await ours.dispatch([item('turn', 1)]);
    expect((await ours.oldestWaiting(['turn'])).size).toBe(1);
    expect((await theirs.oldestWaiting(['turn'])).size).toBe(0);
  });
});
