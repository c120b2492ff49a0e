import { expect, test, vi } from 'vitest';
import { callsNamedTool, lookup, many } from '../sharing/support.ts';
import { eventually, read, startApp, statuses, task, WAIT } from '../support/app.ts';
import { createGate } from '../support/gate.ts';
import { describeModes, describeOneMode } from '../support/modes.ts';
import { startRedis } from '../support/servers.ts';
import { DAY_MS, refundOf, script, sentKeys, startRefunds, writes } from '../writes/play.ts';

const WRITES = { writes: true };
const TOOL = { tool: 'issue_refund' };
const TENANT = { tenant: 'acme' };
const RUNS = 600;
const NO_ROLES = { start: { roles: [] } };

const paused = (app, run) => app.until(run, { blockedOn: { reason: 'paused' } });

/** A runtime of its own, so that the workers learn of a pause from the ledger alone. */
const operatorOf = async (app) => (await app.startPeer(NO_ROLES)).pauses;

async function moreReadBacks(app) {
  const asked = app.shop.readBacks.length;
  await eventually(() => expect(app.shop.readBacks.length).toBeGreaterThan(asked + 1));
}

function fromElsewhere(mode) {
  test.each([WRITES, TOOL, TENANT])('of %j stops a write that is queued, approved or past its gate', async (target) => {
    const gate = createGate();
    const issueRefund = { prepare: async ({ order_id }) => (order_id === 'A3' ? gate.pass() : {}) };
    await using app = await startRefunds(mode, { ...issueRefund, concurrency: 1 }, { config: { leaseMs: 1_000 } });
    const operator = await operatorOf(app);
    const approved = await app.runToEnd(refundOf('A1', 5_000));
    const pastGate = await app.submit(refundOf('A3'));
    await gate.reached;
    const queued = await app.until(await app.submit(refundOf('A2')), { calls: [{}, { status: 'queued' }] });
    await app.desk.approvals.decide(approved.calls[1].approvalId, { decision: 'approve', actor: { id: 'manager' } });
    const runs = [approved, pastGate, queued];

    expect((await operator.pause(target)).warning).toBeNull();
    gate.open();
    await eventually(async () =>
      expect(await app.storage.sql('select from readback.runs where paused_by is not null')).toHaveLength(3),
    );
    expect(app.shop.refundRequests).toEqual([]);

    await operator.resume(target);
    for (const run of runs) expect(writes(await app.wait(run))).toEqual(['verified']);
    expect(app.shop.refundRequests.map(({ order_id }) => order_id).sort()).toEqual(['A1', 'A2', 'A3']);
  });

  test('keeps back a resend that is queued, without asking its gate, while read-backs go on', async () => {
    const deduped = { dedupesForMs: DAY_MS };
    await using app = await startRefunds(mode, deduped, { start: { roles: ['turn', 'tool'] } });
    const operator = await operatorOf(app);
    app.shop.hangUpBeforeNextRefund();
    const run = await app.until(await app.submit(refundOf()), { status: 'reconciling' });
    await app.restart({ issueRefund: deduped, start: { roles: ['reconciler'] } });
    await eventually(async () => expect(await app.desk.fleet.stuck()).toMatchObject([{ queue: 'tool.issue_refund' }]));

    await operator.pause(WRITES);
    const authorize = vi.fn(() => false);
    await app.restart({ issueRefund: { ...deduped, authorize } });
    await moreReadBacks(app);
    expect(await paused(app, run)).toMatchObject({ status: 'reconciling', effects: 'in_doubt' });
    expect([app.shop.refundRequests.length, authorize.mock.calls.length]).toEqual([1, 0]);

    await app.restart({ issueRefund: deduped });
    await operator.resume(WRITES);
    const { receipts } = await app.wait(run);
    expect(sentKeys(app)).toEqual(Array(2).fill(receipts[0].idempotencyKey));
    expect(app.shop.refunds).toHaveLength(1);
  });

  test('ends for more runs than one sweep takes, though Redis was flushed', async () => {
    await using redis = await startRedis();
    const run = vi.fn(() => ({}));
    await using app = await startApp(mode, { tools: [lookup('look', run)], start: { redisUrl: redis.url } });
    const operator = await operatorOf(app);
    app.model.otherwise(callsNamedTool);
    const count = async (where) => (await app.storage.sql(`select from readback.runs where ${where}`)).length;
    await operator.pause({ tool: 'look' });
    await many(RUNS, () => app.submit('look'));
    await eventually(async () => expect(await count('paused_by is not null')).toBe(RUNS));
    expect(run).not.toHaveBeenCalled();

    await redis.flush();
    await operator.resume({ tool: 'look' });

    await eventually(async () => expect(await count('paused_by is not null')).toBe(0));
    await eventually(async () => expect(await count(`status = 'answered'`)).toBe(RUNS));
    expect(run).toHaveBeenCalledTimes(RUNS);
  });
}

describeModes('a pause from another runtime', fromElsewhere, ['fleet']);

describeModes(
  'overlapping pauses',
  (mode) => {
    test('hold a write until the last has ended, and let reads and other tenants go on', async () => {
      await using app = await startRefunds(mode, {}, { config: { leaseMs: 1_000 } });
      const { pauses } = app.readback;
      await pauses.pause(WRITES);
      await pauses.pause(TOOL);
      const run = await paused(app, await app.submit(refundOf()));
      expect(statuses(run)).toEqual(['completed', 'queued']);
      await pauses.pause(TENANT);
      const unstarted = await paused(app, await app.submit(script()));
      expect((await app.readback.tenant('globex').runs.submit(task(script([read('G1')])), WAIT)).status).toBe(
        'answered',
      );

      await pauses.resume(WRITES);
      expect(await pauses.resume(TENANT)).toMatchObject({ resumed: true, stillPaused: [{ target: TOOL }] });
      expect((await app.wait(unstarted)).status).toBe('answered');
      await paused(app, run);
      expect(app.shop.refundRequests).toEqual([]);

      await pauses.resume(TOOL);
      expect(writes(await app.wait(run))).toEqual(['verified']);
      expect(app.shop.refundRequests).toHaveLength(1);
    });
  },
  ['postgres'],
);

describeOneMode('during a pause', (mode) => {
  test('a write that lands late is verified, and a cancel or a deadline ends a run', async () => {
    await using app = await startRefunds(mode, { dedupesForMs: DAY_MS });
    const readBacksWork = app.shop.failReadBacks();
    const land = app.shop.applyNextRefundLate();
    const late = await app.until(await app.submit(refundOf()), { status: 'reconciling' });
    await app.readback.pauses.pause(WRITES);
    readBacksWork();
    await paused(app, late);
    land();
    expect(writes(await app.wait(late))).toEqual(['verified']);

    const due = app.runToEnd(refundOf('A3'), { deadline: new Date(Date.now() + 500).toISOString() });
    const { id } = await paused(app, await app.submit(refundOf('A2')));
    expect(await app.desk.runs.cancel(id)).toMatchObject({ status: 'cancelled', effects: 'none' });
    expect(await due).toMatchObject({ status: 'budget_exceeded', stopReason: 'deadline', effects: 'none' });
    expect(app.shop.refundRequests).toHaveLength(1);
  });
});

describeOneMode('a tenant', (mode) => {
  const FORBIDDEN = { code: 'forbidden' };

  test("pauses nothing but itself, and sees neither another's pause nor the fleet's reasons", async () => {
    await using app = await startApp(mode, NO_ROLES);
    await app.readback.pauses.pause({ tenant: 'globex', reason: 'Unpaid.' });
    await app.readback.pauses.pause({ ...WRITES, reason: 'Globex was charged twice.' });
    const { pauses } = app.desk;

    for (const target of [WRITES, TOOL, { tenant: 'globex' }]) {
      await expect(pauses.pause(target)).rejects.toMatchObject(FORBIDDEN);
      await expect(pauses.resume(target)).rejects.toMatchObject(FORBIDDEN);
    }
    await pauses.pause({ ...TENANT, reason: 'A drill.' });

    expect(await pauses.list()).toMatchObject([
      { target: WRITES, reason: null },
      { target: TENANT, reason: 'A drill.' },
    ]);
    expect([(await pauses.resume(TENANT)).resumed, (await pauses.resume(TENANT)).resumed]).toEqual([true, false]);
  });

  test("cannot end or reword the fleet's pause of it, whichever of them paused sooner", async () => {
    await using app = await startApp(mode, NO_ROLES);
    await app.desk.pauses.pause(TENANT);
    await app.readback.pauses.pause({ ...TENANT, reason: 'Unpaid.' });

    expect((await app.desk.pauses.pause({ ...TENANT, reason: 'A drill.' })).reason).toBe('Unpaid.');
    await expect(app.desk.pauses.resume(TENANT)).rejects.toMatchObject(FORBIDDEN);

    expect((await app.readback.pauses.resume(TENANT)).resumed).toBe(true);
  });
});

describeOneMode('a request to pause', (mode) => {
  test('names one thing, and is warned of a name that nothing has', async () => {
    await using app = await startApp(mode, NO_ROLES);
    const { pauses } = app.readback;

    for (const body of [{}, { ...TOOL, ...WRITES }]) await expect(pauses.pause(body)).rejects.toThrow('exactly one');
    for (const body of [{ tool: 'refnud' }, { tenant: 'amce' }]) {
      expect((await pauses.pause(body)).warning).toContain('check the name');
    }
    expect(await pauses.list()).toHaveLength(2);
  });
});
