import { expect, test } from 'vitest';
import { refund, task, WAIT } from '../support/app.ts';
import { describeModes, describeOneMode } from '../support/modes.ts';
import { by, IMPATIENT, leaveUnconfirmed, paidCents, refundOf, script, startRefunds, writes } from './play.ts';

const LOCKED = { effects: 'none', blockedOn: { reason: 'resource_locked' } };
const bare = (cents, order = 'A1') => script([refund(order, cents)]);

describeModes('a later write to a resource', (mode) => {
  test('waits while one is in flight or reconciling, and holds up no other resource', async () => {
    await using app = await startRefunds(mode, { needs: [] });
    const reply = app.shop.holdNextRefundReply();
    await app.submit(bare(100));
    await reply.reached;

    const later = await app.until(await app.submit(bare(200)), LOCKED);
    expect((await app.runToEnd(bare(300, 'A2'))).status).toBe('answered');
    app.shop.failReadBacks(5);
    let sentMeanwhile = [];
    app.shop.stage('/find-refund', (handle) => {
      sentMeanwhile = paidCents(app);
      return handle();
    });
    reply.open();

    expect((await app.wait(later)).status).toBe('answered');
    expect(sentMeanwhile).toEqual([100, 300]);
    expect(paidCents(app)).toEqual([100, 300, 200]);
  });
});

describeOneMode('a later write to a resource', (mode) => {
  test('that waited is a conflict, because its facts were read before the other was known to be applied', async () => {
    await using app = await startRefunds(mode);
    const send = app.shop.hangBeforeNextRefund();
    await app.submit(refundOf('A1', 100));
    await send.reached;
    const later = await app.until(await app.submit(refundOf('A1', 200)), LOCKED);

    send.open();

    expect((await app.wait(later)).calls[1]).toMatchObject({ status: 'conflict', reason: 'stale_facts' });
    expect(paidCents(app)).toEqual([100]);
  });

  test('that is cancelled while it waits is never sent', async () => {
    await using app = await startRefunds(mode, { needs: [] });
    const send = app.shop.hangBeforeNextRefund();
    const earlier = await app.submit(bare(100));
    await send.reached;
    const later = await app.until(await app.submit(bare(200)), LOCKED);

    expect(await app.desk.runs.cancel(later.id)).toMatchObject({ status: 'cancelled', effects: 'none' });
    send.open();

    await app.wait(earlier);
    expect(paidCents(app)).toEqual([100]);
  });

  test('is a conflict while one is unconfirmed, in that tenant, until a person resolves it', async () => {
    await using app = await startRefunds(mode, { ...IMPATIENT, needs: [], authorize: () => true });
    const { operation } = await leaveUnconfirmed(app, bare(100));

    expect(await app.runToEnd(bare(200))).toMatchObject({ status: 'review_pending', calls: [{ status: 'conflict' }] });
    await app.readback.tenant('globex').runs.submit(task(bare(300)), WAIT);
    await app.desk.operations.resolve(operation.id, { outcome: 'applied', ...by('operator') });
    await app.runToEnd(bare(400));

    expect(paidCents(app)).toEqual([300, 400]);
  });

  test('that names none counts its tool, within its run, as the resource', async () => {
    await using app = await startRefunds(mode, { ...IMPATIENT, needs: [], resource: undefined });

    const { run } = await leaveUnconfirmed(app, script([refund('A1', 100)], [refund('A2', 200)]));
    await app.runToEnd(bare(300));

    expect(writes(run)).toEqual(['unconfirmed', 'conflict']);
    expect(paidCents(app)).toEqual([300]);
  });

  test('is shown those that were or may have been applied, from any run, newest first', async () => {
    const seen = [];
    const approval = (_input, ctx) => seen.push(ctx.priorWrites) === 0;
    await using app = await startRefunds(mode, { approval, needs: [] });
    const earliest = await app.runToEnd(bare(100));
    await app.runToEnd(bare(200, 'A2'));
    app.shop.refuseRefunds(422, 1);
    await app.runToEnd(bare(300));
    app.shop.readsBackAs = { state: 'pending' };
    await app.runToEnd(bare(400));

    await app.runToEnd(bare(500));

    expect(seen[0]).toEqual([]);
    expect(seen.at(-1)).toMatchObject([
      { input: { cents: 400 }, status: 'accepted' },
      { input: { cents: 100 }, status: 'verified', runId: earliest.id, output: { refund_id: 'r1' } },
    ]);
    expect(paidCents(app)).toEqual([100, 200, 400, 500]);
  });
});
