import { expect, test } from 'vitest';
import { read, refund, task, WAIT } from '../support/app.ts';
import { describeModes, describeOneMode } from '../support/modes.ts';
import {
  approvalOf,
  by,
  IMPATIENT,
  leaveUnconfirmed,
  paidCents,
  refundOf,
  script,
  sentKeys,
  startRefunds,
  writes,
} from './play.ts';

const TWICE = script([read('A1'), refund('A1')], [refund('A1')]);
const KEYED = { businessKey: (input) => `return:${input.order_id}` };

describeOneMode('the same write again in one request', (mode) => {
  test.each([
    ['a later turn', TWICE],
    ['the same turn', script([read('A1'), refund('A1'), refund('A1')])],
    [
      'another order of fields',
      script([read('A1'), refund('A1')], [['issue_refund', { cents: 1_500, order_id: 'A1' }]]),
    ],
  ])('in %s shares the outcome and the receipt, even if the tool is repeatable', async (_, message) => {
    await using app = await startRefunds(mode, { repeatable: true });

    const run = await app.runToEnd(message);

    expect(run).toMatchObject({ status: 'answered', receipts: [{}] });
    expect(run.statusMessage).toContain('1 change was applied');
    expect(run.calls[2]).toMatchObject({ status: 'verified', repeat: true, operationId: run.calls[1].operationId });
    expect(JSON.parse(app.results().at(-1).text)).toMatchObject({ repeat: true, result: { refund_id: 'r1' } });
    expect(app.shop.refundRequests).toHaveLength(1);
  });

  test.each([
    ['rejected', (shop) => shop.refuseRefunds(422, 1)],
    ['denied', (shop) => shop.refuseRefunds(403, 1)],
    ['unconfirmed', (shop) => shop.hangUpBeforeNextRefund()],
    ['accepted', (shop) => Object.assign(shop.readsBackAs, { state: 'pending' })],
  ])('after one that was %s is not sent', async (status, stage) => {
    await using app = await startRefunds(mode, IMPATIENT);
    stage(app.shop);

    expect((await app.runToEnd(TWICE)).calls).toMatchObject([{}, { status }, { status, repeat: true }]);
    expect(app.shop.refundRequests).toHaveLength(1);
  });

  test.each([
    ['unavailable', (shop) => shop.refuseRefunds(503, 3)],
    ['conflict', (shop) => shop.refuseRefunds(409, 1)],
  ])('after one that ended as %s is a new try, which makes it good', async (status, stage) => {
    await using app = await startRefunds(mode);
    stage(app.shop);

    const run = await app.runToEnd(TWICE);

    expect(run).toMatchObject({ status: 'answered', calls: [{}, { status }, { status: 'verified', repeat: false }] });
    expect(app.shop.refunds).toHaveLength(1);
  });

  test('is still a repeat after a write to another resource', async () => {
    await using app = await startRefunds(mode, { needs: [] });

    const run = await app.runToEnd(script([refund('A1')], [refund('A2', 200)], [refund('A1')]));

    expect(run.calls.map(({ repeat }) => repeat)).toEqual([false, false, true]);
    expect(paidCents(app)).toEqual([1_500, 200]);
  });
});

describeOneMode('a possible duplicate', (mode) => {
  const aroundAnother = script([read('A1'), refund('A1')], [refund('A1', 200)], [refund('A1')]);

  test('after another write to the resource needs approval, though its tool asks for none', async () => {
    await using app = await startRefunds(mode, { approval: false });
    const run = await app.runToEnd(aroundAnother);

    expect(await approvalOf(app, run)).toMatchObject({ possibleDuplicate: true });
    expect(paidCents(app)).toEqual([1_500, 200]);
    expect((await app.decide(run, 'approve')).statusMessage).toContain('3 changes were applied');
    expect(new Set(sentKeys(app)).size).toBe(3);
  });

  test('in a later request needs approval, and a denial keeps the earlier effect in view', async () => {
    await using app = await startRefunds(mode);
    const run = await app.followUp(await app.runToEnd(refundOf()), refundOf());

    expect(await approvalOf(app, run)).toMatchObject({ possibleDuplicate: true });
    expect(await app.decide(run, 'deny')).toMatchObject({ status: 'declined', effects: 'applied', receipts: [{}] });
    expect(app.shop.refundRequests).toHaveLength(1);
  });

  test('of a repeatable tool is sent without asking', async () => {
    await using app = await startRefunds(mode, { repeatable: true });

    expect((await app.followUp(await app.runToEnd(aroundAnother), refundOf())).status).toBe('answered');
    expect(paidCents(app)).toEqual([1_500, 200, 1_500, 1_500]);
  });

  test('is not what a write is after one that was refused', async () => {
    await using app = await startRefunds(mode);
    app.shop.refuseRefunds(422, 1);

    expect(writes(await app.followUp(await app.runToEnd(refundOf()), refundOf()))).toEqual(['rejected', 'verified']);
    expect(app.shop.refunds).toHaveLength(1);
  });
});

describeModes('a business key', (mode) => {
  test("gives another run the earlier operation's receipt, and sends nothing", async () => {
    await using app = await startRefunds(mode, KEYED);
    const [earlier, later] = [
      await app.runToEnd(refundOf()),
      await app.runToEnd(refundOf(), { expect: ['issue_refund'] }),
    ];

    const { operationId, idempotencyKey, output } = earlier.receipts[0];
    expect(later).toMatchObject({ status: 'answered', effects: 'applied', calls: [{}, { repeat: true }] });
    expect(later.receipts).toMatchObject([{ operationId, idempotencyKey, output }]);
    expect(app.shop.refundRequests).toHaveLength(1);
  });
});

describeOneMode('a business key', (mode) => {
  const anyone = { ...KEYED, needs: [], authorize: () => true };
  const bare = script([refund('A1')]);

  test.each([
    ['other arguments', script([refund('A1', 200)]), {}],
    ['another actor', bare, { actor: { id: 'C-99' } }],
  ])('used with %s is a conflict that tells nothing of the earlier write', async (_, message, rest) => {
    await using app = await startRefunds(mode, anyone);
    const earlier = await app.runToEnd(bare);

    const run = await app.runToEnd(message, rest);

    expect(run).toMatchObject({ effects: 'none', receipts: [], calls: [{ status: 'conflict', operationId: null }] });
    expect(JSON.stringify([run, app.results()])).not.toMatch(new RegExp(`refund_id|${earlier.id}`));
    expect(app.shop.refundRequests).toHaveLength(1);
  });

  test("is no concern of another tenant's", async () => {
    await using app = await startRefunds(mode, anyone);
    await app.runToEnd(bare);

    await app.readback.tenant('globex').runs.submit(task(bare), WAIT);

    expect(app.shop.refunds.map(({ tenant }) => tenant)).toEqual(['acme', 'globex']);
  });

  test('gives nothing to a repeat that the gate denies', async () => {
    await using app = await startRefunds(mode, { ...KEYED, needs: [] });
    await app.runToEnd(bare);
    app.shop.orders[0].customer = 'C-99';

    expect(await app.runToEnd(bare)).toMatchObject({ receipts: [], calls: [{ status: 'denied', repeat: false }] });
    expect(app.shop.refundRequests).toHaveLength(1);
  });

  test('that cannot be worked out sends nothing', async () => {
    await using app = await startRefunds(mode, { businessKey: () => undefined });

    expect(writes(await app.runToEnd(refundOf()))).toEqual(['unavailable']);
    expect(app.shop.refundRequests).toEqual([]);
  });

  test('is free again after a write that could not be sent', async () => {
    await using app = await startRefunds(mode, KEYED);
    app.shop.refuseRefunds(503, 3);

    expect(writes(await app.runToEnd(refundOf()))).toEqual(['unavailable']);
    expect(writes(await app.runToEnd(refundOf('A1', 200)))).toEqual(['verified']);
    expect(paidCents(app)).toEqual([200]);
  });

  test('pays once when two runs each had it approved', async () => {
    await using app = await startRefunds(mode, KEYED);
    const runs = [await app.runToEnd(refundOf('A1', 5_000)), await app.runToEnd(refundOf('A1', 5_000))];

    await app.decide(runs[0], 'approve');

    expect((await app.decide(runs[1], 'approve')).calls[1]).toMatchObject({ status: 'verified', repeat: true });
    expect(app.shop.refundRequests).toHaveLength(1);
  });

  test.each([
    ['a late finding', 'read_back', (_app, { land }) => land()],
    [
      "a person's word",
      'person',
      (app, { operation }) => app.desk.operations.resolve(operation.id, { outcome: 'applied', ...by('operator') }),
    ],
  ])('lets the repeat of an unconfirmed write follow %s', async (_, basis, clearUp) => {
    await using app = await startRefunds(mode, { ...KEYED, ...IMPATIENT }, { config: { reconcileEveryMs: 100 } });
    const doubt = await leaveUnconfirmed(app);
    const run = await app.runToEnd(refundOf());
    expect(run).toMatchObject({ status: 'unconfirmed', effects: 'in_doubt', calls: [{}, { repeat: true }] });

    await clearUp(app, doubt);

    await app.until(run, { status: 'answered', receipts: [{ operationId: doubt.operation.id, basis }] });
    expect(app.shop.refundRequests).toHaveLength(1);
  });

  test('has one pass of reconciliation bring a finding to the repeat as well', async () => {
    await using app = await startRefunds(mode, { ...KEYED, ...IMPATIENT });
    const { land } = await leaveUnconfirmed(app);
    const run = await app.runToEnd(refundOf());
    land();

    await app.readback.reconcile();

    expect((await app.desk.runs.get(run.id)).status).toBe('answered');
    expect(app.shop.refundRequests).toHaveLength(1);
  });
});
