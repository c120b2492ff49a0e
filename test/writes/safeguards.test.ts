import { expect, test } from 'vitest';
import { eventually, read, refund } from '../support/app.ts';
import { describeOneMode } from '../support/modes.ts';
import { shopTools } from '../support/tools.ts';
import { by, hold, IMPATIENT, leaveUnconfirmed, refundOf, script, sentKeys, startRefunds, writes } from './play.ts';

const BARE_REFUND = script([refund('A1')]);

describeOneMode('a write is left unsent', (mode) => {
  test('by a process that began to stop during its gate, and is sent one time by the next', async () => {
    await using app = await startRefunds(mode, { needs: [] }, { config: { shutdownGraceMs: 20_000 } });
    const gate = hold(app, '/owns');
    const run = await app.submit(BARE_REFUND);
    await gate.reached;

    const stopped = app.readback.stop();
    gate.open();
    await stopped;

    expect(app.shop.refundRequests).toEqual([]);
    await app.restart({ issueRefund: { needs: [] } });
    expect(writes(await app.wait(run))).toEqual(['verified']);
    expect(app.shop.refundRequests).toHaveLength(1);
  });

  test('while its agent is gone, though it was approved and another agent has its tool', async () => {
    await using app = await startRefunds(mode);
    const run = await app.runToEnd(refundOf('A1', 5_000));
    await app.restart({ start: { roles: [] } });
    await app.desk.approvals.decide(run.calls[1].approvalId, { decision: 'approve', actor: { id: 'manager' } });

    await app.restart({ agent: { name: 'billing' } });

    await app.until(run, { blockedOn: { reason: 'version_missing', tool: 'issue_refund' }, effects: 'none' });
    expect(app.shop.refundRequests).toEqual([]);
    await app.restart();
    expect(writes(await app.wait(run))).toEqual(['verified']);
    expect(app.shop.refundRequests).toHaveLength(1);
  });
});

describeOneMode("a stranger's write is denied with no wait, which would show that the object exists", (mode) => {
  test.each(['/owns', '/refund', '/find-refund'])("while the owner's is held at %s", async (path) => {
    await using app = await startRefunds(mode, { needs: [] });
    const held = hold(app, path);
    const owners = await app.submit(BARE_REFUND);
    await held.reached;

    const strangers = await app.runToEnd(BARE_REFUND, { actor: { id: 'C-99' } });

    expect(writes(strangers)).toEqual(['denied']);
    expect(writes(await app.desk.runs.get(owners.id))).toEqual(['running']);
    held.open();
    expect(writes(await app.wait(owners))).toEqual(['verified']);
    expect(app.shop.refundRequests).toMatchObject([{ customer: 'C-17' }]);
  });
});

describeOneMode('the key of a write that a person called not applied', (mode) => {
  test.each([
    ['the same run', {}, (app, run) => app.followUp(run, refundOf())],
    ['another run, by business key', { businessKey: () => 'return' }, (app) => app.runToEnd(refundOf())],
  ])('is still used by %s after a try that ended unavailable', async (_, keyed, again) => {
    await using app = await startRefunds(mode, { ...IMPATIENT, ...keyed, timeoutMs: 1_000 });
    app.shop.dedupes = true;
    const { run, operation, land } = await leaveUnconfirmed(app);
    await eventually(() => app.desk.operations.resolve(operation.id, { outcome: 'not_applied', ...by('operator') }));
    const reopenShop = app.shop.refuseRefunds(503);
    expect(writes(await again(app, run)).at(-1)).toBe('unavailable');
    reopenShop();
    land();

    await app.until(await again(app, run), { status: 'answered', receipts: [{}] });

    expect(new Set(sentKeys(app))).toEqual(new Set([operation.idempotencyKey]));
    expect(app.shop.refunds).toHaveLength(1);
  });
});

describeOneMode('the audit trail', (mode) => {
  test('times a send and its read-back apart', async () => {
    await using app = await startRefunds(mode);
    const spansOf = async (run, call) =>
      (await app.desk.runs.audit(run.id))[call].trail.map(({ at, ms }) => [Date.parse(at), Date.parse(at) + ms]);
    /** Gives a moment, by the ledger's clock, at which the write was being held. */
    async function whileHeld(gate) {
      await gate.reached;
      const [[moment]] = await spansOf(await app.runToEnd(script([read('A2')])), 0);
      gate.open();
      return moment;
    }
    const gates = [hold(app, '/refund'), hold(app, '/find-refund')];
    const run = await app.submit(refundOf());
    const sending = await whileHeld(gates[0]);
    const readingBack = await whileHeld(gates[1]);

    const [send, probe] = await spansOf(await app.wait(run), 1);

    const moments = [send[0], sending, send[1], probe[0], readingBack, probe[1]];
    expect(moments).toEqual(moments.toSorted((a, b) => a - b));
  });
});

test('an approvalExpiresMs that no date could hold fails at load, naming the tool and the option', () => {
  const issueRefund = { approvalExpiresMs: Number.MAX_SAFE_INTEGER };

  expect(() => shopTools('', { issueRefund })).toThrow(/issue_refund.*approvalExpiresMs.*100 years/);
});
