import { expect, test } from 'vitest';
import { eventually, startApp, task, WAIT } from '../support/app.ts';
import { createGate } from '../support/gate.ts';
import { describeModes, describeOneMode, SERVER_MODES } from '../support/modes.ts';
import { HELLO, many, overlap } from './support.ts';

const asked = (app) => app.model.requests.map((request) => request.messages[0].content);

describeModes('admission', (mode) => {
  test('a capped tenant starts its runs by priority, then by age', async () => {
    const config = { limits: { perTenant: { activeRuns: 1 } } };
    await using app = await startApp(mode, { config, start: { roles: [] } });
    app.model.otherwise(() => HELLO);
    const runs = [];
    for (const [input, priority] of [['low', -1], ['older'], ['high', 5], ['newer']]) {
      runs.push(await app.submit(input, { priority }));
    }
    expect(runs[0]).toMatchObject({ status: 'queued', blockedOn: { reason: 'no_worker' } });

    await app.restart({ config });

    for (const run of runs) expect((await app.wait(run)).status).toBe('answered');
    expect(asked(app)).toEqual(['high', 'older', 'newer', 'low']);
  });
});

describeOneMode('a backlog', (mode) => {
  test("does not stand before another tenant's runs", async () => {
    await using app = await startApp(mode, { start: { roles: [] } });
    app.model.otherwise(() => HELLO);
    const bulk = await many(600, () => app.submit('bulk'));
    await many(5, () => app.readback.tenant('globex').runs.submit(task('day')));

    await app.restart({ config: { turnConcurrency: 4 } });

    for (const run of await Promise.all(bulk.map((each) => app.wait(each)))) expect(run.status).toBe('answered');
    // Up to 128 had started at once, before there was any contest.
    expect(asked(app).lastIndexOf('day')).toBeLessThan(200);
    expect(asked(app)).toHaveLength(605);
  });

  test('is all started together when the model is slow and workers have room', async () => {
    await using app = await startApp(mode);
    const gate = createGate();
    app.model.otherwise(() => gate.pass().then(() => HELLO));

    const runs = await many(300, () => app.submit());
    await app.model.received(300);
    gate.open();

    for (const run of await Promise.all(runs.map((each) => app.wait(each)))) expect(run.status).toBe('answered');
  });

  test('can be cancelled, meets its deadline, and spends none of its seconds', async () => {
    await using app = await startApp(mode, { config: { limits: { perTenant: { activeRuns: 1 } } } });
    const gate = createGate();
    app.model.otherwise(() => gate.pass().then(() => HELLO));
    await app.submit('running');
    await app.model.received(1);
    const patient = await app.submit('patient', { budget: { seconds: 2 } });
    const cancelled = await app.submit('cancelled');
    const late = await app.submit('late', { deadline: new Date(Date.now() + 2_100).toISOString() });

    expect((await app.desk.runs.cancel(cancelled.id)).status).toBe('cancelled');
    expect(await app.wait(late)).toMatchObject({ status: 'budget_exceeded', stopReason: 'deadline' });
    gate.open();

    expect((await app.wait(patient)).status).toBe('answered');
    expect(asked(app)).toEqual(['running', 'patient']);
  });

  test('does not wait for a run that awaits a person', async () => {
    await using app = await startApp(mode, { config: { limits: { perTenant: { activeRuns: 1 } } } });
    app.model.calls('get_order', { order_id: 'A1' }).calls('issue_refund', { order_id: 'A1', cents: 5_000 });
    expect((await app.runToEnd()).status).toBe('awaiting_approval');

    app.model.says('Hello.');
    expect((await app.runToEnd()).status).toBe('answered');
  });
});

describeModes(
  'a cap on active runs',
  (mode) => {
    test('holds across processes, and outlasts the one that was admitting', async () => {
      const config = { limits: { tenants: { acme: { activeRuns: 3 } } } };
      await using app = await startApp(mode, { config, start: { roles: [] } });
      const { counts, enter } = overlap(20);
      app.model.otherwise(() => enter().then(() => HELLO));
      const runs = await many(40, () => app.submit());
      const leader = await app.startPeer({ config });
      await app.model.received(1);
      await Promise.all([app.startPeer({ config }), app.startPeer({ config })]);
      await eventually(() => expect(app.model.requestCount).toBeGreaterThan(10));
      await leader.stop();

      for (const { id } of runs) expect((await app.desk.runs.get(id, WAIT)).status).toBe('answered');
      expect(counts.most).toBeLessThanOrEqual(3);
    });
  },
  SERVER_MODES,
);
