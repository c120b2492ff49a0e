// What becomes of a write after the model has been told that it is unconfirmed or not final.
import { expect, test } from 'vitest';
import { eventually, read, refund, WAIT } from '../support/app.ts';
import { describeModes, describeOneMode } from '../support/modes.ts';
import { startRedis } from '../support/servers.ts';
import {
  by,
  hold,
  IMPATIENT,
  leaveUnconfirmed,
  operationOf,
  refundOf,
  script,
  sentKeys,
  startRefunds,
  writes,
} from './play.ts';

const SCHEDULED = { config: { reconcileEveryMs: 100 } };

const resolve = (app, { id }, outcome) => app.desk.operations.resolve(id, { outcome, ...by('operator') });

describeModes('scheduled reconciliation', (mode) => {
  test('brings a late finding to the operation, the call and the run, and never to the history', async () => {
    await using app = await startRefunds(mode, IMPATIENT, SCHEDULED);
    const { run, land } = await leaveUnconfirmed(app, script([read('A1'), refund('A1')], [refund('A1')]), {
      expect: ['issue_refund'],
    });
    const history = app.model.requests.at(-1).messages;
    expect(run.statusMessage).toContain('1 change was sent with an unknown outcome: do not submit this again');

    land();

    const found = await app.until(run, { status: 'answered', effects: 'applied', receipts: [{ basis: 'read_back' }] });
    expect(writes(found)).toEqual(['verified', 'verified']);
    expect(await operationOf(app, run)).toMatchObject({ status: 'verified', nextProbeAt: null });
    expect(app.model.requests).toHaveLength(3);
    await app.followUp(run, script());
    const told = (messages) =>
      messages.slice(0, history.length).flatMap(({ content }) => content[1]?.content ?? content[0].content ?? []);
    expect(told(app.model.requests.at(-1).messages)).toEqual(told(history));
    expect(told(history).join()).toContain('outcome is unknown');
    expect(app.shop.refundRequests).toHaveLength(1);
  });
});

describeModes(
  'scheduled reconciliation',
  (mode) => {
    test('comes back after Redis is flushed', async () => {
      await using redis = await startRedis();
      const config = { ...SCHEDULED.config, leaseMs: 1_000 };
      await using app = await startRefunds(mode, IMPATIENT, { config, start: { redisUrl: redis.url } });
      const { run, land } = await leaveUnconfirmed(app);
      await eventually(() => expect(app.shop.readBacks.length).toBeGreaterThan(1));

      await redis.flush();
      // A probe that was under way at the flush accounts for one of these at most.
      const probes = app.shop.readBacks.length;
      await eventually(() => expect(app.shop.readBacks.length).toBeGreaterThan(probes + 1));
      land();

      await app.until(run, { status: 'answered', receipts: [{}] });
      expect(app.shop.refundRequests).toHaveLength(1);
    });
  },
  ['fleet'],
);

describeOneMode('an accepted write', (mode) => {
  test.each([
    [{ state: 'settled' }, { status: 'answered', effects: 'applied', receipts: [{}] }],
    [{ state: 'failed' }, { status: 'declined', effects: 'none', receipts: [] }],
    [{ cents: 1 }, { status: 'unconfirmed', effects: 'in_doubt', receipts: [] }],
  ])('is probed until it reads back as %o', async (shown, expected) => {
    await using app = await startRefunds(mode, {}, SCHEDULED);
    app.shop.readsBackAs = { state: 'pending' };
    const run = await app.runToEnd(refundOf());
    expect(run).toMatchObject({ status: 'settling', effects: 'pending', receipts: [] });
    expect(run.statusMessage).toContain('may still take effect');

    app.shop.readsBackAs = shown;

    await app.until(run, expected);
    expect(app.shop.refundRequests).toHaveLength(1);
  });

  test('that is expected leaves its run settling, and unmet if it then fails', async () => {
    await using app = await startRefunds(mode);
    app.shop.readsBackAs = { state: 'pending' };
    const run = await app.runToEnd(refundOf(), { expect: ['issue_refund'] });
    app.shop.readsBackAs = { state: 'failed' };
    await app.readback.reconcile();

    expect([run.status, (await app.wait(run)).status]).toEqual(['settling', 'unmet']);
    expect(app.shop.refundRequests).toHaveLength(1);
  });

  test('goes to a person at the horizon, after which it takes a recheck to ask again', async () => {
    await using app = await startRefunds(mode, {}, { config: { ...SCHEDULED.config, reconcileHorizonMs: 300 } });
    app.shop.readsBackAs = { state: 'pending' };
    const run = await app.until(await app.submit(refundOf()), { status: 'unconfirmed' });
    const operation = await operationOf(app, run);
    app.shop.readsBackAs = {};

    expect(operation).toMatchObject({ reason: 'never_final', nextProbeAt: null });
    expect((await app.readback.reconcile()).after).toMatchObject({ unconfirmed: 1 });
    expect((await app.desk.operations.recheck(operation.id, WAIT)).status).toBe('verified');
    expect(app.shop.refundRequests).toHaveLength(1);
  });
});

describeOneMode('one pass of reconciliation', (mode) => {
  test('needs no other reconciler, and counts the doubt that remains', async () => {
    await using app = await startRefunds(mode, IMPATIENT);
    const landed = await leaveUnconfirmed(app, refundOf('A1'));
    await leaveUnconfirmed(app, refundOf('A2'));
    await app.restart({ start: { roles: ['turn', 'tool'] } });
    app.shop.applyNextRefundThenHangUp();
    const reconciling = await app.until(await app.submit(refundOf('A3')), { status: 'reconciling' });
    landed.land();

    expect(await app.readback.reconcile()).toEqual({
      before: { unknown_outcome: 1, unconfirmed: 2, accepted: 0 },
      after: { unknown_outcome: 0, unconfirmed: 1, accepted: 0 },
    });
    expect((await app.wait(reconciling)).status).toBe('answered');
    expect(app.shop.refundRequests).toHaveLength(3);
  });
});

describeOneMode('a person', (mode) => {
  test('who rechecks changes nothing until there is a finding, and sends nothing', async () => {
    await using app = await startRefunds(mode, { ...IMPATIENT, dedupesForMs: 86_400_000 });
    const { operation, land } = await leaveUnconfirmed(app);
    const recheck = () => app.desk.operations.recheck(operation.id, WAIT);

    expect((await recheck()).status).toBe('unconfirmed');
    land();
    expect((await recheck()).status).toBe('verified');
    const probes = app.shop.readBacks.length;
    expect((await recheck()).status).toBe('verified');
    expect(app.shop.readBacks).toHaveLength(probes);
    expect(app.shop.refundRequests).toHaveLength(1);
  });

  test('who says applied completes the write, with a receipt that names them', async () => {
    await using app = await startRefunds(mode, IMPATIENT);
    const { run, operation } = await leaveUnconfirmed(app, refundOf(), { expect: ['issue_refund'] });

    expect((await resolve(app, operation, 'applied')).status).toBe('completed');

    const receipts = [{ basis: 'person', resolvedBy: 'operator', idempotencyKey: sentKeys(app)[0] }];
    expect(await app.wait(run)).toMatchObject({ status: 'answered', effects: 'applied', receipts });
    await expect(resolve(app, operation, 'not_applied')).rejects.toThrow('This one is completed');
    expect(app.model.requests).toHaveLength(2);
  });

  test('is not overruled by a probe that was under way', async () => {
    await using app = await startRefunds(mode, IMPATIENT);
    const { operation, land } = await leaveUnconfirmed(app);
    land();
    app.shop.readsBackAs = { state: 'pending' };
    const probe = hold(app, '/find-refund');
    await app.desk.operations.recheck(operation.id);
    await probe.reached;

    const resolved = await resolve(app, operation, 'applied');
    probe.open();
    await app.restart();

    expect(await app.desk.operations.get(operation.id)).toEqual(resolved);
  });

  test("cannot resolve a write that is still reconciling, or another tenant's", async () => {
    await using app = await startRefunds(mode);
    app.shop.hangUpBeforeNextRefund();
    const operation = await operationOf(app, await app.until(await app.submit(refundOf()), { status: 'reconciling' }));

    await expect(resolve(app, operation, 'applied')).rejects.toThrow('This one is unknown_outcome');
    await expect(resolve({ desk: app.readback.tenant('globex') }, operation, 'applied')).rejects.toThrow('no such');
  });

  test('cannot say not applied while the attempt may still land', async () => {
    await using app = await startRefunds(mode, IMPATIENT);
    const { run, operation } = await leaveUnconfirmed(app);

    await expect(resolve(app, operation, 'not_applied')).rejects.toThrow(operation.attemptEndsAt);
    expect((await app.wait(run)).status).toBe('unconfirmed');
  });

  test.each([
    ['the same run', {}, (app, run) => app.followUp(run, refundOf())],
    ['another run, by business key', { businessKey: () => 'return' }, (app) => app.runToEnd(refundOf())],
  ])('who says not applied lets %s try again under the same key, in case they were wrong', async (_, keyed, again) => {
    await using app = await startRefunds(mode, { ...IMPATIENT, ...keyed, timeoutMs: 1_000 });
    app.shop.dedupes = true;
    const { run, operation, land } = await leaveUnconfirmed(app);

    expect((await eventually(() => resolve(app, operation, 'not_applied'))).status).toBe('rejected');
    expect(await app.wait(run)).toMatchObject({ status: 'declined', effects: 'none', receipts: [] });
    land();

    await app.until(await again(app, run), { status: 'answered', receipts: [{}] });
    expect(sentKeys(app)).toEqual([operation.idempotencyKey, operation.idempotencyKey]);
    expect(app.shop.refunds).toHaveLength(1);
  });
});
