import { readyCatalogue, TURN, TURN_QUEUE, toolQueue } from '@readback/core';
import { openEngine } from '@readback/engine';
import { text, toolResults, toolUse } from '@readback/testing';
import { expect, test } from 'vitest';
import { eventually, read, refund, startApp, statuses, task, WAIT } from '../support/app.ts';
import { createGate } from '../support/gate.ts';
import { describeModes, SERVER_MODES } from '../support/modes.ts';

/** Makes the calls, then answers, for any number of runs at once. */
const callsThenAnswers =
  (...calls) =>
  (request) => ({ content: toolResults(request).length > 0 ? [text('Done.')] : calls.map((call) => toolUse(...call)) });

/** Reads that all end in the same tick, once `count` of them have begun. */
function readsEndingTogether(count, statusOf = () => 'delivered') {
  const gate = createGate();
  let begun = 0;
  async function run({ order_id }, ctx) {
    if (++begun === count) gate.open();
    await gate.pass();
    return { order_id, status: statusOf(ctx), age_days: 3 };
  }
  return { run };
}

describeModes('the join', (mode) => {
  test('fires once when the last two calls finish at once, also in two workers', async () => {
    const options = { getOrder: readsEndingTogether(2), config: { toolConcurrency: mode === 'embedded' ? 2 : 1 } };
    await using app = await startApp(mode, options);
    if (mode !== 'embedded') await app.startPeer(options);
    app.model.otherwise(callsThenAnswers(read('A1'), read('A2')));

    const run = await app.runToEnd();

    expect(run).toMatchObject({ status: 'answered', usage: { turns: 2 } });
    expect(app.model.requests.map(({ messages }) => messages.length)).toEqual([1, 3]);
    expect(app.results().map(({ text }) => JSON.parse(text).order_id)).toEqual(['A1', 'A2']);
  });
});

describeModes('jobs', (mode) => {
  test('that are forged, early, stale or doubled change nothing', async () => {
    await using app = await startApp(mode);
    app.model.callsAll(read('A1'), refund('A1'), refund('A1', 5_000)).says('Hello.');
    const run = await app.runToEnd();
    await app.readback.stop();

    await app.storage.beforeStart();
    const quiet = { debug() {}, info() {}, warn() {}, error() {} };
    const engine = await openEngine(readyCatalogue({ agents: [] }), app.storage.options, quiet);
    const hints = [run.id, crypto.randomUUID(), 'no id'].flatMap((id) =>
      [0, 9_999].flatMap((version) => [-2, TURN, 0, 1, 2, 99].map((step) => [id, version, step])),
    );
    const queues = [TURN_QUEUE, toolQueue('get_order'), toolQueue('issue_refund'), 'reconcile'];
    await engine.queues.dispatch(queues.flatMap((queue) => hints.map((hint) => ({ queue, hint, at: 0, delayMs: 0 }))));
    await engine.close();
    await app.restart();
    // This run's jobs are behind the others in every queue.
    app.model.reset();
    app.model.callsAll(read('A2'), refund('A2')).says('Refunded.');
    app.shop.applyNextRefundThenHangUp();
    expect((await app.runToEnd()).status).toBe('answered');

    expect({ ...(await app.desk.runs.get(run.id)), created: true }).toEqual(run);
    expect(app.shop.orderReads).toEqual(['A1', 'A2']);
    expect(app.shop.refundRequests.map(({ order_id }) => order_id)).toEqual(['A1', 'A2']);
    expect(app.logs.filter(({ level }) => level === 'error')).toEqual([]);
  });

  test("a result that comes after its attempt's timeout is not taken for the next attempt's", async () => {
    const [late, current] = [createGate(), createGate()];
    async function run({ order_id }, { attempt }) {
      await (attempt === 1 ? late : current).pass();
      return { order_id, status: attempt === 1 ? 'stale' : 'fresh', age_days: 3 };
    }
    const getOrder = { run, authorize: () => true, timeoutMs: 200 };
    await using app = await startApp(mode, { getOrder, config: { toolAttempts: 50 } });
    app.model.callsAll(read('A1')).says('Done.');
    const submitted = await app.submit();
    await current.reached;

    late.open();
    current.open();

    expect(await app.wait(submitted)).toMatchObject({ status: 'answered', calls: [{ output: { status: 'fresh' } }] });
  });
});

/** Has the database refuse every row of the table that holds the word. */
async function poison(app, table, options) {
  async function alter(change) {
    await app.readback.stop();
    await app.storage.sql(`alter table readback.${table} ${change}`);
  }
  await alter(`add constraint poison check (${table}::text not like '%poison%')`);
  await app.restart(options);
  return { [Symbol.asyncDispose]: () => alter('drop constraint poison') };
}

describeModes('one bad item in a shared commit', (mode) => {
  test('fails no run that is created with it', async () => {
    await using app = await startApp(mode);
    await using _ = await poison(app, 'messages');
    app.model.otherwise(callsThenAnswers(read('A1')));

    const outcomes = await Promise.allSettled(['a', 'b', 'poison', 'c', 'd'].map((input) => app.runToEnd(input)));

    const ends = outcomes.map(({ status, value }) => value?.status ?? status);
    expect(ends).toEqual(['answered', 'answered', 'rejected', 'answered', 'answered']);
    expect((await app.desk.runs.list()).data).toHaveLength(4);
  });

  test('fails no result that is stored with it, and its own run still ends', async () => {
    const getOrder = readsEndingTogether(5, ({ metadata }) => (metadata.at === 2 ? 'poison' : 'delivered'));
    await using app = await startApp(mode);
    await using _ = await poison(app, 'calls', { getOrder, config: { leaseMs: 1_000, toolAttempts: 1 } });
    app.model.otherwise(callsThenAnswers(read('A1')));

    const runs = await Promise.all([0, 1, 2, 3, 4].map((at) => app.runToEnd('Hello.', { metadata: { at } })));

    expect(runs.flatMap(statuses)).toEqual(['completed', 'completed', 'unavailable', 'completed', 'completed']);
    expect(runs[2].status).toBe('service_unavailable');
  });
});

describeModes(
  'two workers',
  (mode) => {
    test('share many runs, and do each step once', async () => {
      const options = { issueRefund: { resource: undefined }, config: { toolConcurrency: 4 } };
      await using app = await startApp(mode, options);
      const peer = await app.startPeer(options);
      app.model.otherwise(callsThenAnswers(read('A1'), read('A2'), refund('A1')));

      const desks = Array.from({ length: 20 }, (_, at) => (at % 2 ? app.readback : peer).tenant('acme'));
      const runs = await Promise.all(desks.map((desk) => desk.runs.submit(task(), WAIT)));

      expect(runs.map(({ status }) => status)).toEqual(Array(20).fill('answered'));
      expect(app.model.requests).toHaveLength(40);
      expect(app.shop.orderReads).toHaveLength(40);
      expect(app.shop.refundRequests).toHaveLength(20);
    });

    test('leave a write that outlasts its lease with the worker that renews it', async () => {
      const options = { config: { leaseMs: 1_000 } };
      await using app = await startApp(mode, options);
      await app.startPeer(options);
      app.model.callsAll(read('A1'), refund('A1')).says('Refunded.');
      const reply = app.shop.holdNextRefundReply();
      const run = await app.submit();
      await reply.reached;

      const clock = async () => (await app.storage.sql('select readback.now_ms()::float8 as now'))[0].now;
      const firstLeaseEnds = (await clock()) + 1_000;
      await eventually(async () => expect(await clock()).toBeGreaterThan(firstLeaseEnds + 300));
      expect(app.shop.readBacks).toEqual([]);
      reply.open();

      expect(await app.wait(run)).toMatchObject({ status: 'answered', receipts: [{}] });
      expect(app.shop.refundRequests).toHaveLength(1);
    });
  },
  SERVER_MODES,
);
