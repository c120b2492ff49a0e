// Which events there are, what they hold, and who gets them.
import { beginRequest, blankRun, decide, settingsSchema } from '@readback/core';
import { commitRuns, ledgerOn, loadRuns, toChange } from '@readback/ledger';
import pg from 'pg';
import { enqueueRun } from 'readback';
import { v7 as newId } from 'uuid';
import { expect, test } from 'vitest';
import { startApp, task } from '../support/app.ts';
import { describeModes, describeOneMode } from '../support/modes.ts';
import { by, IMPATIENT, leaveUnconfirmed, refundOf, script, startRefunds } from '../writes/play.ts';
import { deliveriesBecome, endRuns, sendingTo, startReceiver } from './receiver.ts';

describeModes('webhooks', (mode) => {
  test('tell of an approval and of each ending, in sequence, to the endpoints that want them', async () => {
    const [all, some] = await Promise.all([startReceiver(), startReceiver()]);
    const webhooks = [all.webhook, { ...some.webhook, events: ['run.ended'] as const }];
    await using app = await startRefunds(mode, {}, { config: { webhooks } });

    const waiting = await app.runToEnd(refundOf('A1', 2_500), { metadata: { note: 'né\n😀' } });
    const [approval] = (await app.desk.approvals.list()).data;
    const ended = await app.decide(waiting, 'approve');
    const again = await app.followUp(ended, script());

    const about = { runId: ended.id, tenant: 'acme' };
    expect(await all.events(3)).toEqual([
      {
        type: 'approval.wanted',
        timestamp: approval.requestedAt,
        data: { ...about, sequence: 1, approval, run: expect.objectContaining({ status: 'awaiting_approval' }) },
      },
      { type: 'run.ended', timestamp: ended.updatedAt, data: { ...about, sequence: 2, run: ended } },
      { type: 'run.ended', timestamp: again.updatedAt, data: { ...about, sequence: 3, run: again } },
    ]);
    expect((await some.events(2)).map(({ data }) => data.sequence)).toEqual([2, 3]);
    const delivered = { status: 'delivered', attempts: 1, lastOutcome: 'http_204', nextAttemptAt: null };
    const deliveries = await deliveriesBecome(
      app,
      [3, 3, 2, 2, 1].map((sequence) => ({ ...delivered, sequence })),
    );
    const sentIds = [...all.received, ...some.received].map(({ id }) => id);
    expect(deliveries.map(({ id }) => id).sort()).toEqual(sentIds.sort());
  });
});

describeOneMode('webhooks', (mode) => {
  test('tell of a write that is unconfirmed, and of the late finding with the new status of its run', async () => {
    const receiver = await startReceiver();
    await using app = await startRefunds(mode, IMPATIENT, sendingTo([receiver], { reconcileEveryMs: 100 }));
    const { operation, land } = await leaveUnconfirmed(app);

    land();

    expect(await receiver.events(3)).toMatchObject([
      { type: 'operation.unconfirmed', data: { operation: { id: operation.id, status: 'unconfirmed' } } },
      { type: 'run.ended', data: { run: { status: 'unconfirmed', effects: 'in_doubt' } } },
      {
        type: 'operation.resolved',
        data: { sequence: 3, operation: { status: 'verified' }, run: { status: 'answered', effects: 'applied' } },
      },
    ]);
  });

  test("tell of an accepted write that fails, also to a run that had repeated another's", async () => {
    const receiver = await startReceiver();
    const tool = { businessKey: ({ order_id }) => order_id };
    await using app = await startRefunds(mode, tool, sendingTo([receiver], { reconcileEveryMs: 100 }));
    app.shop.readsBackAs = { state: 'pending' };
    const [owner, repeater] = [await app.runToEnd(refundOf()), await app.runToEnd(refundOf())];

    app.shop.readsBackAs = { state: 'failed' };

    const events = await receiver.events(4);
    const toldOf = ({ id }) => events.filter(({ data }) => data.runId === id).map((e) => [e.type, e.data.run.status]);
    expect(toldOf(owner)).toEqual([
      ['run.ended', 'settling'],
      ['operation.resolved', 'declined'],
    ]);
    expect(toldOf(repeater)).toEqual([
      ['run.ended', 'settling'],
      ['run.ended', 'declined'],
    ]);
  });

  test('store nothing while there is no endpoint, and go on with the sequence once there is', async () => {
    const receiver = await startReceiver();
    await using app = await startRefunds(mode);
    const run = await app.runToEnd(script());
    expect((await app.desk.deliveries.list()).data).toEqual([]);

    await app.restart(sendingTo([receiver]));
    await app.followUp(run, script());

    expect(await receiver.events(1)).toMatchObject([{ data: { sequence: 2 } }]);
  });
});

describeModes(
  'a process with no webhooks in its config',
  (mode) => {
    test('has its changes told, though it started before the endpoint was known', async () => {
      const receiver = await startReceiver();
      await using app = await startRefunds(mode, IMPATIENT);
      const bare = await app.startPeer({ start: { roles: [] } });
      const { operation } = await leaveUnconfirmed(app);
      await app.restart({ issueRefund: IMPATIENT, ...sendingTo([receiver]) });

      await bare.operations.resolve(operation.id, { outcome: 'applied', ...by('operator') });

      expect(await receiver.events(1)).toMatchObject([
        { type: 'operation.resolved', data: { operation: { resolution: { actor: { id: 'operator' } } } } },
      ]);
    });

    test("has them told from a caller's own transaction, unless that is rolled back", async () => {
      const receiver = await startReceiver();
      await using app = await startApp(mode, sendingTo([receiver]));
      const [{ id }] = await endRuns(app);
      const pool = new pg.Pool({ connectionString: Object(app.storage.options).databaseUrl, max: 1 });
      app.beforeDispose(() => pool.end());
      const { origin } = (await loadRuns(ledgerOn(pool), [{ id, known: undefined }])).loaded[0].run ?? expect.fail();

      const ids = { rollback: newId(), commit: newId() };
      for (const [ending, id] of Object.entries(ids)) {
        const blank = { ...blankRun({ ...origin, id }), version: 0 };
        const ask = { input: 'Hello.', expect: [], deadline: 1, keyId: null };
        const circumstances = { now: Date.now(), settings: settingsSchema.parse({}), random: Math.random, newId };
        const { draft } = decide(blank, (draft) => beginRequest(draft, ask), circumstances);
        const after = { origin: draft.origin, run: draft.run, calls: draft.calls, version: 1 };
        await pool.query('begin');
        await commitRuns({ pool }, [toChange(blank, after, draft.messages)], null);
        await pool.query(ending);
      }

      await deliveriesBecome(app, [{ runId: ids.commit, status: 'delivered' }, { runId: id }]);
    });
  },
  ['postgres'],
);

describeModes(
  'a task that is enqueued past its deadline',
  (mode) => {
    test('is told of, though it ends as it is stored', async () => {
      const receiver = await startReceiver();
      await using app = await startApp(mode, sendingTo([receiver]));
      const pool = new pg.Pool({ connectionString: app.storage.options.databaseUrl });
      const late = { tenant: 'acme', idempotencyKey: 'late', ...task('Hello.', { deadline: '2001-01-01T00:00:00Z' }) };

      const { id } = await enqueueRun(pool, late).finally(() => pool.end());

      expect(await receiver.events(1)).toMatchObject([
        { type: 'run.ended', data: { runId: id, sequence: 1, run: { status: 'budget_exceeded' } } },
      ]);
    });
  },
  ['fleet'],
);
