import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { eventually, refund } from '../support/app.ts';
import { describeModes, SERVER_MODES } from '../support/modes.ts';
import { DAY_MS, hold, operationOf, script, startRefunds, writes } from './play.ts';

const CLI = join(import.meta.dirname, '../../dist/cli.js');
const CONFIG = join(import.meta.dirname, 'worker.config.ts');

/** Returns the way to kill it. */
function spawnWorker(app, setup) {
  const { databaseUrl, redisUrl } = app.storage.options;
  const READBACK_TEST_SETUP = JSON.stringify({ ...setup, shopUrl: app.shop.url, anthropic: app.model.clientOptions });
  const child = spawn(
    process.execPath,
    [CLI, 'start', '--roles', 'tool,reconciler', '--port', '0', '--config', CONFIG],
    {
      env: { DATABASE_URL: databaseUrl, REDIS_URL: redisUrl, READBACK_TEST_SETUP },
      stdio: ['pipe', 'ignore', 'ignore'],
    },
  );
  const exited = once(child, 'close');
  async function kill() {
    child.kill('SIGKILL');
    await exited;
  }
  app.beforeDispose(kill);
  return kill;
}

/** Each stages the shop so that the refund of this order is held at one step of its way. */
const STEPS = {
  authorize: (app, order) => hold(app, '/owns', order),
  prepare: (app, order) => hold(app, '/order', `preparing ${order}`),
  intent: (app, order) => hold(app, '/order', `sending ${order}`),
  effect: (app) => app.shop.holdNextRefundReply(),
  readBack: (app, order) => hold(app, '/find-refund', order),
  probe(app, order) {
    app.shop.applyNextRefundThenHangUp();
    return hold(app, '/find-refund', order);
  },
};

function killed(mode) {
  test.each([
    ['none is sent twice, and the one that never left is flagged', {}, 'unconfirmed'],
    ['each is applied once at a destination that deduplicates', { dedupesForMs: DAY_MS }, 'verified'],
  ])('%s', async (_, terms, afterIntent) => {
    const issueRefund = { ...terms, needs: [], reconcileForMs: terms.dedupesForMs ? 60_000 : 1_000 };
    const config = { leaseMs: 1_000 };
    await using app = await startRefunds(mode, issueRefund, { config, start: { roles: ['turn'] } });
    const kill = spawnWorker(app, { issueRefund, config });
    const runs = {};
    for (const [step, holdAt] of Object.entries(STEPS)) {
      app.shop.orders.push({ ...app.shop.orders[0], order_id: step });
      const { reached } = holdAt(app, step);
      runs[step] = await app.submit(script([refund(step)]));
      await reached;
    }

    await kill();
    await app.startPeer({ issueRefund, config, start: { roles: ['tool', 'reconciler'] } });

    await Promise.all(Object.values(runs).map((run) => app.wait(run)));
    // The lease of the probe that died can outlast `reconcileForMs`, which leaves that write to a later pass.
    await app.readback.reconcile();

    for (const [step, run] of Object.entries(runs)) {
      const status = step === 'intent' ? afterIntent : 'verified';
      expect(writes(await app.wait(run)), step).toEqual([status]);
      const sent = app.shop.refundRequests.filter(({ order_id }) => order_id === step).map(({ key }) => key);
      expect(sent, step).toEqual(status === 'verified' ? [(await operationOf(app, run)).idempotencyKey] : []);
    }
  });
}

/** Both have looked for other writes, and found none, before either commits its intent. */
async function race(app, orders, setup) {
  const gates = [];
  const runs = [];
  for (const [at, [order, cents]] of orders.entries()) {
    // This process has room for one call, so the second goes to the other.
    if (at === 1) spawnWorker(app, setup);
    gates.push(hold(app, '/owns', order));
    runs.push(await app.submit(script([refund(order, cents)])));
    await gates[at].reached;
  }
  const reply = app.shop.holdNextRefundReply();
  for (const gate of gates) gate.open();
  await reply.reached;
  return { runs, reply };
}

function racing(mode) {
  const issueRefund = { needs: [] };
  const config = { toolConcurrency: 1 };
  const oneWaits = (app) =>
    eventually(async () => {
      const { data } = await app.desk.runs.list();
      expect(data.map(({ blockedOn }) => blockedOn?.reason)).toContain('resource_locked');
    });

  test('for a resource send one write at a time', async () => {
    await using app = await startRefunds(mode, issueRefund, { config });
    const { runs, reply } = await race(
      app,
      [
        ['A1', 100],
        ['A1', 200],
      ],
      { issueRefund },
    );

    await oneWaits(app);
    expect(app.shop.refundRequests).toHaveLength(1);
    reply.open();

    for (const run of runs) expect(writes(await app.wait(run))).toEqual(['verified']);
    expect(app.shop.refundRequests).toHaveLength(2);
  });

  test.each([
    ['the same write', 'A1', ['verified', 'verified']],
    ['writes to different resources', 'A2', ['conflict', 'verified']],
  ])('for a business key, with %s, pay once', async (_, order, statuses) => {
    await using app = await startRefunds(mode, { ...issueRefund, businessKey: () => 'return' }, { config });
    const { runs, reply } = await race(
      app,
      [
        ['A1', 100],
        [order, 100],
      ],
      { issueRefund, businessKey: 'return' },
    );

    if (order === 'A1') await oneWaits(app);
    reply.open();

    expect((await Promise.all(runs.map((run) => app.wait(run)))).flatMap(writes).toSorted()).toEqual(statuses);
    expect(app.shop.refundRequests).toHaveLength(1);
  });
}

describeModes('a process killed with a write at each step', killed, SERVER_MODES);
describeModes('two processes racing', racing, ['fleet']);
