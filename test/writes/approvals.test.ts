import { Rejected } from 'readback';
import { expect, test, vi } from 'vitest';
import { eventually, read, refund, task, WAIT } from '../support/app.ts';
import { describeModes, describeOneMode } from '../support/modes.ts';
import { approvalOf, DAY_MS, paidCents, refundOf, script, startRefunds, writes } from './play.ts';

const LARGE = refundOf('A1', 5_000);

const decide = (desk, { id }, decision, actor = 'manager', rest = {}) =>
  desk.approvals.decide(id, { decision, actor: { id: actor }, ...rest });

describeModes('an approval', (mode) => {
  test('takes one of two decisions made together, and refuses a later one', async () => {
    await using app = await startRefunds(mode);
    const other = mode === 'embedded' ? app.desk : (await app.startPeer()).tenant('acme');
    const run = await app.runToEnd(LARGE);
    const approval = await approvalOf(app, run);

    const both = await Promise.allSettled([
      decide(app.desk, approval, 'approve', 'manager'),
      decide(other, approval, 'approve', 'director'),
    ]);

    expect(both.map(({ status }) => status).toSorted()).toEqual(['fulfilled', 'rejected']);
    await expect(decide(other, approval, 'deny')).rejects.toThrow('already decided');
    expect(await app.desk.approvals.get(approval.id)).toEqual(both.find(({ value }) => value).value);
    expect(writes(await app.wait(run))).toEqual(['verified']);
    expect(app.shop.refundRequests).toHaveLength(1);
  });

  test('expires to a denial, and cannot be given after that', async () => {
    await using app = await startRefunds(mode, { approvalExpiresMs: 50 });

    const run = await app.until(await app.submit(LARGE), { status: 'declined', effects: 'none' });

    expect(run.calls[1]).toMatchObject({ status: 'denied', reason: 'approval_expired' });
    await expect(decide(app.desk, { id: run.calls[1].approvalId }, 'approve')).rejects.toThrow('expired');
    expect(app.shop.refundRequests).toEqual([]);
  });
});

describeOneMode('prepare', (mode) => {
  test('runs once, for the approver and the tool, and the model sees none of it', async () => {
    const prepare = vi.fn(() => ({ summary: 'Pay back fifty dollars', data: { etag: 'etag-7' } }));
    const seen = [];
    const matches = (_input, _found, ctx) => seen.push(ctx.prepared) > 0;
    const issueRefund = { prepare, matches, dedupesForMs: DAY_MS };
    await using app = await startRefunds(mode, issueRefund);
    const run = await app.runToEnd(LARGE);
    expect(await approvalOf(app, run)).toMatchObject({
      summary: 'Pay back fifty dollars',
      input: { order_id: 'A1', cents: 5_000 },
      facts: [{ tool: 'get_order', output: { status: 'delivered' } }],
    });

    await app.restart({ issueRefund });
    app.shop.refuseRefunds(503, 1);
    app.shop.hangUpBeforeNextRefund();
    const ended = await app.decide(run, 'approve');

    expect(ended.status).toBe('answered');
    expect(prepare).toHaveBeenCalledOnce();
    expect(seen).toEqual([{ etag: 'etag-7' }]);
    expect(JSON.stringify(app.model.requests)).not.toMatch(/etag-7|fifty dollars/);
    expect((await app.desk.approvals.list({ status: 'any' })).data, 'one covers all attempts').toHaveLength(1);
    expect(app.shop.refundRequests).toHaveLength(3);
    expect(paidCents(app)).toEqual([5_000]);
  });

  test('is not run for a write that the gate denies', async () => {
    const prepare = vi.fn(() => ({}));
    await using app = await startRefunds(mode, { prepare, needs: [] });

    expect(writes(await app.runToEnd(script([refund('B1', 5_000)])))).toEqual(['denied']);
    expect(prepare).not.toHaveBeenCalled();
    expect(app.shop.refundRequests).toEqual([]);
  });

  test.each([
    ['refuses', { prepare: () => Promise.reject(new Rejected('Too old.')) }, 'rejected'],
    ['breaks', { prepare: () => Promise.reject(new Error('secret')) }, 'unavailable'],
    [
      'is followed by an approval rule that breaks',
      { approval: () => Promise.reject(new Error('secret')) },
      'unavailable',
    ],
  ])('that %s opens no approval, and leaves no doubt', async (_, issueRefund, status) => {
    await using app = await startRefunds(mode, issueRefund);

    const run = await app.runToEnd(LARGE);

    expect(run).toMatchObject({ effects: 'none', calls: [{}, { status, approvalId: null, operationId: null }] });
    expect(app.results()[1].text).not.toContain('secret');
    expect(app.shop.refundRequests).toEqual([]);
  });
});

describeOneMode('who may approve', (mode) => {
  test("is not the run's actor, nor anyone from another tenant", async () => {
    await using app = await startRefunds(mode);
    const approval = await approvalOf(app, await app.runToEnd(LARGE));

    await expect(decide(app.desk, approval, 'approve', 'C-17')).rejects.toThrow('cannot approve');
    await expect(decide(app.readback.tenant('globex'), approval, 'approve')).rejects.toThrow('no such approval');
    expect((await app.desk.approvals.get(approval.id)).status).toBe('pending');
    expect(app.shop.refundRequests).toEqual([]);
  });

  test('is not a key that gave the run its input, whatever name it gives', async () => {
    await using app = await startRefunds(mode, {}, { start: { port: 0 } });
    const keyFor = (role) => app.readback.keys.create({ name: role, role, tenant: 'acme' });
    const [submitter, approver] = [await keyFor('submitter'), await keyFor('approver')];
    const post = ({ secret }, path, body) =>
      fetch(`${app.readback.url}/v1/${path}`, {
        method: 'POST',
        headers: { authorization: `Bearer ${secret}`, 'content-type': 'application/json' },
        body: JSON.stringify(body),
      });
    const run = await app.wait(await (await post(submitter, 'runs', task(LARGE))).json());
    const { id } = await approvalOf(app, run);
    const approveWith = (key) => post(key, `approvals/${id}`, { decision: 'approve', actor: { id: 'manager' } });

    expect((await approveWith(submitter)).status).toBe(403);
    await app.storage.sql("update readback.api_keys set role = 'approver' where id = $1", [submitter.id]);
    expect(await (await approveWith(submitter)).text()).toContain('cannot approve');
    expect(app.shop.refundRequests).toEqual([]);

    expect(await (await approveWith(approver)).json()).toMatchObject({ decision: { keyId: approver.id } });
    expect(writes(await app.wait(run))).toEqual(['verified']);
  });

  test('is up to canApprove, which approves nothing when it breaks', async () => {
    const canApprove = ({ claims }, input, ctx) => claims.limits.cents >= input.cents + ctx.prepared.fee;
    await using app = await startRefunds(mode, { canApprove, prepare: () => ({ data: { fee: 1 } }) });
    const run = await app.runToEnd(LARGE);
    const { id } = await approvalOf(app, run);
    const approveWith = (claims) =>
      app.desk.approvals.decide(id, { decision: 'approve', actor: { id: 'manager', claims } });

    await expect(approveWith({ limits: { cents: 5_000 } })).rejects.toThrow('may not decide');
    await expect(approveWith({})).rejects.toThrow('could not be checked');
    expect(app.shop.refundRequests).toEqual([]);

    await approveWith({ limits: { cents: 5_001 } });
    expect(writes(await app.wait(run))).toEqual(['verified']);
  });
});

describeOneMode('what an approval covers', (mode) => {
  test('is its own call: another amount asks again', async () => {
    await using app = await startRefunds(mode);
    const run = await app.runToEnd(script([read('A1'), refund('A1', 5_000), refund('A1', 6_000)]));

    expect(writes(await app.decide(run, 'approve'))).toEqual(['verified', 'awaiting_approval']);
    expect((await app.decide(run, 'deny')).statusMessage).toBe(
      'A requested change was declined. 1 change was applied.',
    );
    expect(paidCents(app)).toEqual([5_000]);
  });

  test('is the facts that the approver was shown, though the order reads differently by now', async () => {
    const ages = [];
    const matches = (_input, _found, ctx) => ages.push(ctx.fact('get_order').age_days) > 0;
    await using app = await startRefunds(mode, { matches });
    const run = await app.runToEnd(LARGE);
    app.shop.orders[0].age_days = 90;

    await app.decide(run, 'approve');

    expect(ages).toEqual([3]);
    expect(app.shop.orderReads).toEqual(['A1']);
  });

  test('is no worker and no resource, but its facts go stale when another run writes', async () => {
    await using app = await startRefunds(mode, { concurrency: 1 });
    const waiting = await app.runToEnd(LARGE);

    expect((await app.runToEnd(refundOf('A1', 100))).status).toBe('answered');
    const run = await app.decide(waiting, 'approve');

    expect(run).toMatchObject({ status: 'review_pending', effects: 'none', calls: [{}, { reason: 'stale_facts' }] });
    expect(paidCents(app)).toEqual([100]);
  });

  test('is not a second try after a conflict, which asks again with fresh facts', async () => {
    await using app = await startRefunds(mode);
    const turn = [read('A1'), refund('A1', 5_000)];
    const run = await app.runToEnd(script(turn, turn));
    await app.runToEnd(refundOf('A1', 100));

    expect(writes(await app.decide(run, 'approve'))).toEqual(['conflict', 'awaiting_approval']);
    expect((await app.decide(run, 'approve')).status).toBe('answered');
    expect(paidCents(app)).toEqual([100, 5_000]);
  });

  test("is not made stale by another run's write that was refused", async () => {
    await using app = await startRefunds(mode);
    const waiting = await app.runToEnd(LARGE);
    app.shop.refuseRefunds(422, 1);
    await app.runToEnd(refundOf('A1', 100));

    expect((await app.decide(waiting, 'approve')).status).toBe('answered');
    expect(paidCents(app)).toEqual([5_000]);
  });

  test('after a denial is the same refund for the rest of that request, and not for the next', async () => {
    await using app = await startRefunds(mode);
    const run = await app.runToEnd(script([read('A1'), refund('A1', 5_000)], [refund('A1', 5_000)]));
    await decide(app.desk, await approvalOf(app, run), 'deny', 'manager', { reason: 'Worn.' });

    const denied = await app.desk.runs.get(run.id, WAIT);
    expect(denied.status).toBe('declined');
    expect(denied.calls[2]).toMatchObject({ status: 'denied', repeat: true, approvalId: null });
    expect(app.results()[0].text).toContain('Worn.');
    expect(app.shop.refundRequests).toEqual([]);

    expect((await app.followUp(run, LARGE)).status).toBe('awaiting_approval');
    expect((await app.decide(run, 'approve')).status).toBe('answered');
    expect(paidCents(app)).toEqual([5_000]);
  });
});

describeOneMode('the gate runs again', (mode) => {
  const changeHands = (app) => Object.assign(app.shop.orders[0], { customer: 'C-99' });

  test('after an approval', async () => {
    await using app = await startRefunds(mode);
    const run = await app.runToEnd(LARGE);
    changeHands(app);

    expect(writes(await app.decide(run, 'approve'))).toEqual(['denied']);
    expect(app.shop.refundRequests).toEqual([]);
  });

  test('before a retry', async () => {
    await using app = await startRefunds(mode);
    app.shop.stage('/refund', () => changeHands(app) && { status: 503 });

    expect(await app.runToEnd(refundOf())).toMatchObject({ effects: 'none', calls: [{}, { status: 'denied' }] });
    expect(app.shop.refundRequests).toHaveLength(1);
  });

  test.each([
    ['is denied', { approval: false }, changeHands],
    ['now wants an approval', { approval: (_input, ctx) => ctx.operationId !== undefined }, () => {}],
  ])('before a resend, and one that %s ends the resends but not the search', async (_, issueRefund, change) => {
    await using app = await startRefunds(mode, { ...issueRefund, dedupesForMs: DAY_MS });
    let land = () => {};
    app.shop.stage('/refund', (handle) => {
      land = handle;
      change(app);
      return 'hang up';
    });
    const run = await app.submit(refundOf());
    await eventually(() => expect(app.shop.readBacks.length).toBeGreaterThan(2));
    land();

    expect(await app.wait(run)).toMatchObject({ status: 'answered', receipts: [{}] });
    expect(app.shop.refundRequests).toHaveLength(1);
  });
});
