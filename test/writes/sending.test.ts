import { expect, test } from 'vitest';
import { eventually, read, refund } from '../support/app.ts';
import { describeModes, describeOneMode } from '../support/modes.ts';
import { DAY_MS, hold, IMPATIENT, operationOf, refundOf, script, sentKeys, startRefunds, writes } from './play.ts';

const NO_READ_BACK = { readBack: undefined, matches: undefined };
const DEDUPED = { dedupesForMs: DAY_MS };

const probed = (app, times) => eventually(() => expect(app.shop.readBacks.length).toBeGreaterThanOrEqual(times));

describeModes('a request that lands late', (mode) => {
  test('is waited for, and not sent again, however often it is not found', async () => {
    await using app = await startRefunds(mode);
    const land = app.shop.applyNextRefundLate();
    const run = await app.submit(refundOf());
    await probed(app, 3);
    land();

    expect(await app.wait(run)).toMatchObject({ status: 'answered', receipts: [{ basis: 'read_back' }] });
    expect(app.shop.refundRequests).toHaveLength(1);
    expect(new Set(app.shop.readBacks.map(({ key }) => key))).toEqual(new Set(sentKeys(app)));
  });

  test('is sent again under the same key to a destination that deduplicates, and pays once', async () => {
    await using app = await startRefunds(mode, DEDUPED);
    app.shop.dedupes = true;
    const land = app.shop.applyNextRefundLate();

    const run = await app.runToEnd(refundOf());
    land();

    const { idempotencyKey, attempts } = await operationOf(app, run);
    expect(run).toMatchObject({ status: 'answered', receipts: [{ idempotencyKey }] });
    expect(attempts).toBe(2);
    expect(sentKeys(app)).toEqual([idempotencyKey, idempotencyKey]);
    expect(app.shop.refunds).toHaveLength(1);
  });
});

describeOneMode('a write that times out', (mode) => {
  const hasty = { timeoutMs: 1_000, authorize: () => true };

  test('after it was applied is verified, and not sent again', async () => {
    await using app = await startRefunds(mode, { ...hasty, ...DEDUPED });
    app.shop.holdNextRefundReply();

    const run = await app.runToEnd(refundOf());

    expect(run).toMatchObject({ status: 'answered', effects: 'applied', receipts: [{}] });
    expect((await operationOf(app, run)).trail).toContainEqual(expect.objectContaining({ outcome: 'timed_out' }));
    expect(app.shop.refundRequests).toHaveLength(1);
  });

  test('before it was applied is unconfirmed, never a timeout, and the model is told so', async () => {
    await using app = await startRefunds(mode, { ...hasty, reconcileForMs: 100 });
    app.shop.hangBeforeNextRefund();

    const run = await app.runToEnd(refundOf());

    expect(run).toMatchObject({ status: 'unconfirmed', effects: 'in_doubt', receipts: [] });
    expect(app.results()[1]).toMatchObject({ isError: true, text: expect.stringContaining('outcome is unknown') });
    expect(app.shop.refundRequests).toHaveLength(1);
    expect(app.shop.refunds).toEqual([]);
  });
});

describeOneMode('a write is not sent again', (mode) => {
  test('when a new attempt could end outside the window of deduplication', async () => {
    await using app = await startRefunds(mode, { dedupesForMs: 20_000, timeoutMs: 20_000 });
    const land = app.shop.applyNextRefundLate();
    const run = await app.submit(refundOf());
    await probed(app, 3);
    land();

    expect((await app.wait(run)).status).toBe('answered');
    expect(app.shop.refundRequests).toHaveLength(1);
  });

  test('when the window closes while the gate is being asked', async () => {
    await using app = await startRefunds(mode, { dedupesForMs: 21_000, timeoutMs: 20_000, needs: [] });
    const land = app.shop.applyNextRefundLate();
    app.shop.stage('/owns', (handle) => handle());
    const gate = hold(app, '/owns');
    const run = await app.submit(script([refund('A1')]));
    await probed(app, 1);
    const closesAt = Date.parse((await operationOf(app, run)).sentAt) + 1_100;
    await eventually(() => expect(Date.now()).toBeGreaterThan(closesAt));
    gate.open();
    await probed(app, 2);
    land();

    expect((await app.wait(run)).status).toBe('answered');
    expect(app.shop.refundRequests).toHaveLength(1);
  });

  test('when it was acknowledged, and the record is merely slow to appear', async () => {
    await using app = await startRefunds(mode, DEDUPED);
    app.shop.stage('/find-refund', () => ({ status: 200, body: null }), { times: 3 });

    expect(await app.runToEnd(refundOf())).toMatchObject({ status: 'answered', receipts: [{}] });
    expect(app.shop.readBacks).toHaveLength(4);
    expect(app.shop.refundRequests).toHaveLength(1);
  });

  test('when the destination cannot be read, which is not the same as finding nothing', async () => {
    await using app = await startRefunds(mode, { ...DEDUPED, reconcileForMs: 200 });
    app.shop.hangUpBeforeNextRefund();
    app.shop.failReadBacks();

    expect(await app.runToEnd(refundOf())).toMatchObject({ status: 'unconfirmed', receipts: [] });
    expect(app.shop.refundRequests).toHaveLength(1);
  });

  test('once its sends are used up', async () => {
    await using app = await startRefunds(mode, DEDUPED, { config: { toolAttempts: 2 } });
    app.shop.stage('/refund', () => 'hang up', { times: Infinity });
    const run = await app.submit(refundOf());
    await probed(app, 5);

    const { idempotencyKey, status } = await operationOf(app, run);
    expect(status).toBe('unknown_outcome');
    expect(sentKeys(app)).toEqual([idempotencyKey, idempotencyKey]);
  });
});

describeOneMode('a read-back', (mode) => {
  test.each([
    ['another amount', { cents: 1_499 }, 'unconfirmed', 'unconfirmed'],
    ['a failed refund', { state: 'failed' }, 'rejected', 'declined'],
    ['a pending refund', { state: 'pending' }, 'accepted', 'settling'],
  ])('that a probe finds to show %s gives no receipt', async (_, shown, callStatus, status) => {
    await using app = await startRefunds(mode, DEDUPED);
    app.shop.readsBackAs = shown;
    app.shop.applyNextRefundThenHangUp();

    const run = await app.runToEnd(refundOf());

    expect(run).toMatchObject({ status, receipts: [] });
    expect(writes(run)).toEqual([callStatus]);
    expect(JSON.parse(app.results()[1].text).status).toBe(callStatus);
    expect(app.shop.refundRequests).toHaveLength(1);
  });

  test.each([
    ['throws', () => JSON.parse('{')],
    ['says nothing', () => undefined],
    ['says something merely truthy', () => 'yes'],
  ])('whose comparison %s verifies nothing', async (_, matches) => {
    await using app = await startRefunds(mode, { ...IMPATIENT, matches });

    expect(await app.runToEnd(refundOf())).toMatchObject({ status: 'unconfirmed', receipts: [] });
    expect(app.shop.refunds).toHaveLength(1);
  });

  test('sees the reply to the write in a later probe too, and no reply where none came', async () => {
    const seen = [];
    const matches = (_input, _found, ctx) => seen.push(ctx.response?.refund_id) > 0;
    await using app = await startRefunds(mode, { matches });
    app.shop.failReadBacks(1);
    await app.runToEnd(refundOf('A1'));
    app.shop.applyNextRefundThenHangUp();
    await app.runToEnd(refundOf('A2'));

    expect(seen).toEqual(['r1', undefined]);
    expect(app.shop.refundRequests).toHaveLength(2);
  });
});

describeOneMode('with no read-back, a write whose reply is lost', (mode) => {
  test('is sent once, and stays unconfirmed until a person resolves it', async () => {
    await using app = await startRefunds(mode, NO_READ_BACK);
    app.shop.applyNextRefundThenHangUp();

    const run = await app.runToEnd(refundOf());
    await app.restart({ issueRefund: NO_READ_BACK });

    expect(run).toMatchObject({ status: 'unconfirmed', effects: 'in_doubt', receipts: [] });
    expect((await app.readback.reconcile()).after).toMatchObject({ unconfirmed: 1 });
    expect(app.shop.refundRequests).toHaveLength(1);
  });

  test('is sent again to a destination that deduplicates, and is completed, never verified', async () => {
    await using app = await startRefunds(mode, { ...NO_READ_BACK, ...DEDUPED });
    app.shop.dedupes = true;
    app.shop.applyNextRefundThenHangUp();

    const run = await app.runToEnd(refundOf(), { expect: ['issue_refund'] });

    expect(run).toMatchObject({ status: 'answered', effects: 'applied', receipts: [] });
    expect(writes(run)).toEqual(['completed']);
    expect(app.shop.refundRequests).toHaveLength(2);
    expect(app.shop.refunds).toHaveLength(1);
  });
});

describeOneMode('a refusal', (mode) => {
  test.each([
    [422, 'rejected', 'declined'],
    [409, 'conflict', 'review_pending'],
    [403, 'denied', 'declined'],
  ])('with %i is %s, and is neither retried nor read back', async (code, callStatus, status) => {
    await using app = await startRefunds(mode, DEDUPED);
    app.shop.refuseRefunds(code, 1);

    const run = await app.runToEnd(refundOf());

    expect(run).toMatchObject({ status, effects: 'none', calls: [{}, { status: callStatus }] });
    expect(app.shop.refundRequests).toHaveLength(1);
    expect(app.shop.readBacks).toEqual([]);
  });

  test.each([422, 409, 403, 503])('with %i says nothing about an earlier, unclear attempt', async (code) => {
    await using app = await startRefunds(mode, DEDUPED);
    const land = app.shop.applyNextRefundLate();
    app.shop.refuseRefunds(code);
    const run = await app.submit(refundOf());
    await probed(app, 5);

    expect(await app.desk.runs.get(run.id)).toMatchObject({ status: 'reconciling', effects: 'in_doubt' });
    land();
    expect(await app.wait(run)).toMatchObject({ status: 'answered', receipts: [{}] });
    expect(app.shop.refundRequests).toHaveLength(code === 503 ? 3 : 2);
    expect(app.shop.refunds).toHaveLength(1);
  });

  test.each([
    [2, 'answered', 1],
    [3, 'service_unavailable', 0],
  ])('as unavailable, %i times, is retried under one key and ends %s', async (times, status, paid) => {
    await using app = await startRefunds(mode);
    app.shop.refuseRefunds(503, times);

    const run = await app.runToEnd(refundOf());

    expect(run).toMatchObject({ status, effects: paid ? 'applied' : 'none' });
    expect(sentKeys(app)).toEqual(Array(3).fill((await operationOf(app, run)).idempotencyKey));
    expect(app.shop.refunds).toHaveLength(paid);
  });
});

describeOneMode('a run that is stopped', (mode) => {
  test('by a cancel reads back a write whose reply then never comes, and ends after that', async () => {
    await using app = await startRefunds(mode);
    app.shop.applyNextRefundThenHangUp();
    const probe = hold(app, '/find-refund');
    const run = await app.submit(refundOf());
    await probe.reached;

    expect((await app.desk.runs.cancel(run.id)).status).toBe('reconciling');
    probe.open();

    const ended = await app.wait(run);
    expect(ended).toMatchObject({ status: 'cancelled', effects: 'applied', receipts: [{}] });
    expect(ended.statusMessage).toBe('This request was cancelled. 1 change was applied.');
    expect(app.shop.refundRequests).toHaveLength(1);
  });

  test('while a resend is at the gate does not make it, and is unconfirmed rather than cancelled', async () => {
    await using app = await startRefunds(mode, { ...DEDUPED, needs: [], reconcileForMs: 1_500 });
    app.shop.hangUpBeforeNextRefund();
    app.shop.stage('/owns', (handle) => handle());
    const gate = hold(app, '/owns');
    const run = await app.submit(script([refund('A1')]));
    await gate.reached;

    await app.desk.runs.cancel(run.id);
    gate.open();

    expect(await app.wait(run)).toMatchObject({ status: 'unconfirmed', effects: 'in_doubt' });
    expect(app.shop.refundRequests).toHaveLength(1);
  });

  test('by its budget keeps searching for the write, and says that it was applied', async () => {
    await using app = await startRefunds(mode, { ...DEDUPED, needs: [] });
    const send = app.shop.hangBeforeNextRefund();
    const run = await app.submit(script([refund('A1')], [read('A1')]), { budget: { seconds: 1 } });
    await app.until(run, { stopReason: 'budget:seconds', status: 'running', effects: 'pending' });
    app.shop.failReadBacks(2);
    send.open();

    expect(await app.wait(run)).toMatchObject({ status: 'budget_exceeded', effects: 'applied', receipts: [{}] });
    expect(app.shop.refundRequests).toHaveLength(1);
  });
});
