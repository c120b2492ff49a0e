import { Unavailable } from 'readback';
import { expect, test } from 'vitest';
import { startProxy } from '../fleet/proxy.ts';
import { lookup, many } from '../sharing/support.ts';
import { eventually, read, refund, startApp } from '../support/app.ts';
import { describeModes, describeOneMode } from '../support/modes.ts';
import { deliveriesBecome, endRuns, sendingTo, startReceiver, status } from '../webhooks/receiver.ts';
import { aboveZero, scrape, seriesOf } from './scrape.ts';

const start = { port: 0 };

describeOneMode('metrics', (mode) => {
  test('count what a run did, under no name that the model or the caller chose', async () => {
    await using app = await startApp(mode, { start });
    app.model.fails(529, 'overloaded_error').calls('made_up_tool', {}).callsAll(read('A1'), refund('A1')).says('Done.');
    app.shop.applyNextRefundThenHangUp();

    const run = await app.runToEnd();
    const samples = await scrape(app.readback);

    const model = 'claude-sonnet-5-6';
    expect(aboveZero(samples, 'runs_ended_total')).toEqual({ [`support ${run.status}`]: 1 });
    expect(aboveZero(samples, 'calls_total')).toEqual({
      '(unknown) invalid': 1,
      'get_order completed': 1,
      'issue_refund verified': 1,
    });
    expect(seriesOf(samples, 'tool_attempts_total')).toEqual({
      'get_order execute returned': 1,
      'issue_refund execute tool_error': 1,
      'issue_refund read_back found': 1,
    });
    expect(Object.values(seriesOf(samples, 'tool_duration_seconds_count'))).toEqual([1, 1, 1]);
    expect(aboveZero(samples, 'model_requests_total')).toEqual({ [`${model} overloaded`]: 1, [`${model} replied`]: 3 });
    expect(seriesOf(samples, 'tokens_total')).toMatchObject({
      [`${model} input`]: run.usage.inputTokens,
      [`${model} output`]: run.usage.outputTokens,
    });
    expect(seriesOf(samples, 'cost_usd_total')[model]).toBeCloseTo(run.usage.usd, 9);
    expect(seriesOf(samples, 'steps_running')).toMatchObject({ turn: 0, 'tool.get_order': 0 });
    expect(JSON.stringify(samples)).not.toMatch(new RegExp(`made_up_tool|acme|C-17|${run.id}`));
  });

  test.each(['api', 'turn', 'tool', 'reconciler'])('the %s role serves them, beginning at zero', async (role) => {
    await using app = await startApp(mode, { start: { roles: [role], port: 0 } });

    const samples = await scrape(app.readback);

    expect(seriesOf(samples, 'dependency_up')).toEqual({ ledger: 1, queues: 1 });
    expect(seriesOf(samples, 'queue_waiting')).toEqual({
      'admission backlog': 0,
      'turn backlog': 0,
      'reconcile backlog': 0,
      'tool.get_order backlog': 0,
      'tool.issue_refund backlog': 0,
    });
    expect(seriesOf(samples, 'cost_usd_total')).toEqual({ 'claude-sonnet-5-6': 0 });
  });

  test('tell work that waits for a busy worker from work that has none', async () => {
    const getOrder = { concurrency: 1, run: () => new Promise(() => {}) };
    await using app = await startApp(mode, {
      start: { roles: ['turn', 'tool'], tools: ['get_order'], port: 0 },
      getOrder,
      tools: [lookup('unserved', () => ({}))],
    });
    for (const call of [read('A1'), read('A2'), ['unserved', {}]]) app.model.calls(...call);
    await many(3, () => app.submit());

    await eventually(async () => {
      const samples = await scrape(app.readback);
      const waiting = { 'tool.get_order backlog': 1, 'tool.unserved no_worker': 1 };
      expect(aboveZero(samples, 'queue_waiting')).toEqual(waiting);
      expect(Object.keys(aboveZero(samples, 'queue_oldest_seconds')).sort()).toEqual(Object.keys(waiting));
      expect(aboveZero(samples, 'steps_running')).toEqual({ 'tool.get_order': 1 });
    });
  });

  test('a process that did none of the work shows doubt, open breakers and dead deliveries', async () => {
    const { config } = sendingTo([await startReceiver(status(500))], { backoffMs: 50, toolAttempts: 100 });
    const flaky = lookup('flaky', () => Promise.reject(new Unavailable('down')));
    const issueRefund = { needs: [], readBack: undefined, matches: undefined };
    await using app = await startApp(mode, { start, tools: [flaky], issueRefund, config });
    await endRuns(app);
    await deliveriesBecome(app, [{ lastOutcome: 'http_500' }]);
    await app.storage.sql("update readback.deliveries set status = 'dead', due_at = null");
    app.model.calls(...refund('A1')).hangs();
    app.shop.hangUpBeforeNextRefund();
    await app.submit();
    await app.model.received(2);
    app.model.callsAll(...Array.from({ length: 20 }, (): [string, object] => ['flaky', {}]));
    await app.submit();
    await eventually(() => expect(app.logs.map(({ msg }) => msg)).toContain('a breaker opened'));
    await app.restart({ start: { roles: [], port: 0 }, tools: [flaky] });

    const samples = await scrape(app.readback);

    expect(seriesOf(samples, 'writes_unsettled')).toEqual({ unknown_outcome: 0, unconfirmed: 1, accepted: 0 });
    expect(seriesOf(samples, 'breaker_open')).toEqual({ flaky: 1, get_order: 0, issue_refund: 0 });
    expect(seriesOf(samples, 'webhook_deliveries')).toMatchObject({ dead: 1 });
  });
});

describeModes(
  'a scrape with Postgres out of reach',
  (mode) => {
    test('says so, keeps the counters, and leaves out what it cannot know', async () => {
      await using app = await startApp(mode);
      await using link = await startProxy(app.storage.options.databaseUrl);
      await app.restart({ start: { port: 0, databaseUrl: link.url } });
      app.model.says('Hello.');
      await app.runToEnd();
      expect(seriesOf(await scrape(app.readback), 'dependency_up')).toEqual({ ledger: 1, queues: 1 });

      link.cut();

      await eventually(async () => {
        const samples = await scrape(app.readback);
        expect(seriesOf(samples, 'dependency_up')).toEqual({ ledger: 0, queues: 1 });
        expect(seriesOf(samples, 'queue_waiting')).toEqual({});
        expect(aboveZero(samples, 'runs_ended_total')).toEqual({ 'support answered': 1 });
      });
    });
  },
  ['fleet'],
);
