import { expect, test, vi } from 'vitest';
import { eventually } from '../support/app.ts';
import { describeOneMode } from '../support/modes.ts';
import { shopTools } from '../support/tools.ts';
import { DAY_MS, IMPATIENT, leaveUnconfirmed, operationOf, refundOf, sentKeys, startRefunds, writes } from './play.ts';

const LARGE = refundOf('A1', 5_000);

/** Version 2 never reaches the shop, so whatever arrives there is the work of version 1. */
async function deploy(app, { keeping = undefined, ...rest } = {}) {
  const previous = keeping ? [shopTools(app.shop.url, { issueRefund: keeping }).issueRefund] : [];
  const execute = vi.fn();
  const readBack = vi.fn(() => ({ refund_id: 'v2', cents: 1_500, state: 'settled' }));
  await app.restart({ issueRefund: { version: 2, previous, execute, readBack, ...rest } });
  return () => execute.mock.calls.length + readBack.mock.calls.length;
}

describeOneMode('after a new version of a tool is deployed', (mode) => {
  test('an approved write is sent by the version that was approved, and a new one by the new', async () => {
    await using app = await startRefunds(mode);
    const run = await app.runToEnd(LARGE);
    const usesOfNew = await deploy(app, { keeping: {} });

    expect(writes(await app.decide(run, 'approve'))).toEqual(['verified']);
    expect((await operationOf(app, run)).toolVersion).toBe('1');
    expect(usesOfNew()).toBe(0);

    expect((await operationOf(app, await app.runToEnd(refundOf('A2')))).toolVersion).toBe('2');
    expect(app.shop.refundRequests).toHaveLength(1);
  });

  test('an approved write whose version is gone says so, and waits for it', async () => {
    await using app = await startRefunds(mode);
    const run = await app.runToEnd(LARGE);
    const usesOfNew = await deploy(app);
    await app.desk.approvals.decide(run.calls[1].approvalId, { decision: 'approve', actor: { id: 'manager' } });

    await app.until(run, { blockedOn: { reason: 'version_missing' }, effects: 'none' });
    await deploy(app, { keeping: {} });

    expect(writes(await app.wait(run))).toEqual(['verified']);
    expect(usesOfNew()).toBe(0);
    expect(app.shop.refundRequests).toHaveLength(1);
  });

  test("an approved write must pass the new version's authorize too", async () => {
    await using app = await startRefunds(mode);
    const run = await app.runToEnd(LARGE);
    await deploy(app, { keeping: {}, authorize: () => false });

    expect(writes(await app.decide(run, 'approve'))).toEqual(['denied']);
    expect(app.shop.refundRequests).toEqual([]);
  });

  test('a write in doubt is read back and sent again by the version that began it', async () => {
    const deduped = { dedupesForMs: DAY_MS };
    await using app = await startRefunds(mode, deduped, { start: { roles: ['turn', 'tool'] } });
    app.shop.hangUpBeforeNextRefund();
    const run = await app.until(await app.submit(refundOf()), { status: 'reconciling' });

    const usesOfNew = await deploy(app, { keeping: deduped });

    expect((await app.wait(run)).receipts).toMatchObject([{ output: { refund_id: 'r1' } }]);
    expect(sentKeys(app)).toEqual(Array(2).fill((await operationOf(app, run)).idempotencyKey));
    expect(usesOfNew()).toBe(0);
  });

  test('a write in doubt gains no resend from a promise of deduplication that was made later', async () => {
    await using app = await startRefunds(mode, {}, { start: { roles: ['turn', 'tool'] } });
    const land = app.shop.applyNextRefundLate();
    const run = await app.until(await app.submit(refundOf()), { status: 'reconciling' });

    await app.restart({ issueRefund: { dedupesForMs: DAY_MS } });
    await eventually(() => expect(app.shop.readBacks.length).toBeGreaterThan(2));
    land();

    expect((await app.wait(run)).status).toBe('answered');
    expect(app.shop.refundRequests).toHaveLength(1);
  });

  test('an unconfirmed write is not read back by another version', async () => {
    await using app = await startRefunds(mode, IMPATIENT);
    const { operation, land } = await leaveUnconfirmed(app);
    land();
    const usesOfNew = await deploy(app);

    const { status, trail } = await app.desk.operations.recheck(operation.id, { waitMs: 20_000 });

    expect([status, trail.at(-1).outcome, usesOfNew()]).toEqual(['unconfirmed', 'version_missing', 0]);
    await deploy(app, { keeping: IMPATIENT });
    expect((await app.desk.operations.recheck(operation.id, { waitMs: 20_000 })).status).toBe('verified');
    expect(app.shop.refundRequests).toHaveLength(1);
  });
});
