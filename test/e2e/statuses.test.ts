import { expect, test } from 'vitest';
import { read, refund, startApp, statuses } from '../support/app.ts';
import { describeModes, describeOneMode } from '../support/modes.ts';

describeModes('a write', (mode) => {
  test('is in the ledger before it is sent, and its receipt is what was read back', async () => {
    await using app = await startApp(mode);
    app.model.callsAll(read('A1')).callsAll(refund('A1')).says('Refunded.');
    const send = app.shop.hangBeforeNextRefund();

    const submitted = await app.submit('Refund $15 of A1.', { expect: ['issue_refund'] });
    await send.reached;
    const [{ key }] = app.shop.refundRequests;
    expect((await app.desk.operations.list()).data).toMatchObject([{ idempotencyKey: key, status: 'running' }]);
    send.open();

    const run = await app.wait(submitted);
    expect(run).toMatchObject({ status: 'answered', effects: 'applied' });
    expect(run.receipts).toMatchObject([{ idempotencyKey: key, output: { refund_id: 'r1', cents: 1_500 } }]);
    expect(app.shop.readBacks).toMatchObject([{ key }]);
    expect(app.shop.refundRequests).toHaveLength(1);
  });

  test('whose reply is lost is verified without being sent again', async () => {
    await using app = await startApp(mode);
    app.model.callsAll(read('A1')).callsAll(refund('A1')).says('Refunded.');
    app.shop.applyNextRefundThenHangUp();
    const mend = app.shop.failReadBacks();

    const submitted = await app.submit();
    await app.until(submitted, { status: 'reconciling', effects: 'in_doubt', blockedOn: { reason: 'reconciling' } });
    expect(app.model.requests).toHaveLength(2);
    mend();

    const run = await app.wait(submitted);
    expect(run).toMatchObject({ status: 'answered', receipts: [{ tool: 'issue_refund', output: { cents: 1_500 } }] });
    expect(statuses(run)).toEqual(['completed', 'verified']);
    expect(app.shop.refundRequests).toHaveLength(1);
  });

  test('needs approval unless its tool opts out, and is not sent without it', async () => {
    await using app = await startApp(mode, { issueRefund: { approval: undefined } });
    app.model.callsAll(read('A1'), refund('A1', 1)).says('Refunded.');

    const waiting = await app.runToEnd();
    expect(waiting).toMatchObject({ status: 'awaiting_approval', effects: 'none', blockedOn: { reason: 'approval' } });

    expect(await app.decide(waiting, 'deny')).toMatchObject({ status: 'declined', effects: 'none', receipts: [] });
    expect(app.shop.refundRequests).toEqual([]);
  });
});

const reviewing = { getOrder: { pendingReview: () => true } };
const readsBackAs = (fields) => (shop) => Object.assign(shop.readsBackAs, fields);
const refusing = (status) => (shop) => shop.refuseRefunds(status);

describeOneMode('when the model says that the refund went through', (mode) => {
  test.each([
    ['the record differs', readsBackAs({ cents: 1 }), 'unconfirmed', 'unconfirmed', 'in_doubt'],
    ['the shop is down', refusing(503), 'unavailable', 'service_unavailable', 'none'],
    ['it is pending', readsBackAs({ state: 'pending' }), 'accepted', 'settling', 'pending'],
    ['the order has changed', refusing(409), 'conflict', 'review_pending', 'none'],
    ['the shop refuses', refusing(422), 'rejected', 'declined', 'none'],
    ['it failed at the shop', readsBackAs({ state: 'failed' }), 'rejected', 'declined', 'none'],
  ])('but %s, the status says so', async (_, stage, call, status, effects) => {
    await using app = await startApp(mode);
    stage(app.shop);
    app.model.callsAll(read('A1'), refund('A1')).says('Your refund went through.');

    const run = await app.runToEnd();

    expect(run).toMatchObject({ status, effects, receipts: [], calls: [{}, { status: call }] });
    expect(app.shop.refundRequests).toHaveLength(call === 'unavailable' ? 3 : 1);
  });

  test('but never asked for it, the run is unmet, and a follow-up is judged on its own', async () => {
    await using app = await startApp(mode, reviewing);
    app.model.callsAll(read('A1')).says('Your refund went through.').says('Goodbye.');

    const run = await app.runToEnd('Refund A1.', { expect: ['issue_refund'] });

    expect(run).toMatchObject({ status: 'unmet', effects: 'none', receipts: [] });
    expect((await app.followUp(run, 'Thanks.')).status).toBe('answered');
  });

  test('and it cannot be read back, it is completed, with no receipt', async () => {
    await using app = await startApp(mode, { issueRefund: { readBack: undefined, matches: undefined } });
    app.model.callsAll(read('A1'), refund('A1')).says('Your refund went through.');

    const run = await app.runToEnd('Refund A1.', { expect: ['issue_refund'] });

    expect(run).toMatchObject({ status: 'answered', effects: 'applied', receipts: [] });
    expect(statuses(run)).toEqual(['completed', 'completed']);
  });
});

describeOneMode('a status', (mode) => {
  test('stays unconfirmed over a follow-up and a cancel', async () => {
    await using app = await startApp(mode, { issueRefund: { reconcileForMs: 50 } });
    app.shop.hangUpBeforeNextRefund();
    app.model.callsAll(read('A1'), refund('A1')).says('Refunded.').hangs();
    const run = await app.runToEnd();

    await app.desk.runs.followUp(run.id, { input: 'Sure?' });

    expect(run).toMatchObject({ status: 'unconfirmed', statusMessage: expect.stringContaining('do not submit') });
    expect(await app.desk.runs.cancel(run.id)).toMatchObject({ status: 'unconfirmed', effects: 'in_doubt' });
    expect(app.shop.refundRequests).toHaveLength(1);
  });

  test('is review_pending when a tool says that a person has the case', async () => {
    await using app = await startApp(mode, reviewing);
    app.model.callsAll(read('A1'), read('B1')).says('All done.');

    expect((await app.runToEnd()).status).toBe('review_pending');
  });

  test('is needs_information when the model asks, and the answer continues the run', async () => {
    await using app = await startApp(mode, { agent: { askUser: true } });
    app.model.calls('ask_user', { question: 'Which order?' }).callsAll(read('A1')).says('Delivered.');

    const run = await app.runToEnd();

    expect(run).toMatchObject({ status: 'needs_information', text: 'Which order?' });
    expect(app.model.requests).toHaveLength(1);
    expect(await app.followUp(run, 'A1.')).toMatchObject({ status: 'answered', text: 'Delivered.' });
  });

  test.each([
    ['an outage, by the same order', read('A1'), read('A1'), 'answered'],
    ['an outage, not by another order', read('A1'), read('A2'), 'service_unavailable'],
    ['a denial, not by another order', read('B1'), read('A2'), 'needs_information'],
    ['an input with no resource, by any order', read(''), read('A2'), 'answered'],
    ['a stray field, not by another order', ['get_order', { order_id: 'A3', x: 1 }], read('A2'), 'needs_information'],
  ])('counts a failure as made good: %s', async (_, failing, later, status) => {
    await using app = await startApp(mode);
    app.shop.failReads('A1', 3);
    app.model.callsAll(failing).callsAll(later).says('Delivered.');

    expect(await app.runToEnd()).toMatchObject({ status, calls: [{}, { status: 'completed' }] });
  });
});
