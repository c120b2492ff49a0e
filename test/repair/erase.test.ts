import { Rejected } from 'readback';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { type App, read, startApp, statuses, task, WAIT } from '../support/app.ts';
import { describeModes, describeOneMode } from '../support/modes.ts';
import { deliveriesBecome, hang, sendingTo, startReceiver } from '../webhooks/receiver.ts';
import { approvalOf, IMPATIENT, leaveUnconfirmed, refundOf, startRefunds } from '../writes/play.ts';

/** The markers in every row of every table. */
async function markersIn({ storage }: App): Promise<string[]> {
  const tables = await storage.sql(
    `select format('%I.%I', schemaname, tablename) as name from pg_tables where schemaname in ('readback', 'bullmq')`,
  );
  const rows = await storage.sql(tables.map(({ name }) => `select t::text from ${name} as t`).join(' union all '));
  return [...new Set(JSON.stringify(rows).match(/(?<=MARK_)[a-z]+/g))].sort();
}

const MARKED_TOOLS = {
  getOrder: {
    authorize: () => true,
    run({ order_id }) {
      if (order_id === 'gone') throw new Rejected('MARK_detail');
      return { order_id, status: 'MARK_fact', age_days: 1 };
    },
  },
  issueRefund: {
    input: z.object({ order_id: z.string(), cents: z.int(), note: z.string() }),
    authorize: () => true,
    businessKey: () => 'MARK_business',
    prepare: () => ({ summary: 'MARK_summary', data: 'MARK_prepared' }),
    execute: () => {},
    readBack: () => ({ refund_id: 'MARK_receipt', cents: 5_000 }),
    matches: () => true,
  },
};

describeModes(
  'erasure',
  (mode) => {
    test('leaves no content in any table, and keeps the proof of a write', async () => {
      const receiver = await startReceiver();
      await using app = await startApp(mode, { ...MARKED_TOOLS, ...sendingTo([receiver]) });
      const write = { order_id: 'MARK_resource', cents: 5_000, note: 'MARK_argument' };
      app.model.callsAll(read('MARK_resource'), read('gone'), ['MARK_tool', {}], ['issue_refund', write]);
      app.model.says('MARK_answer').fails(401, 'authentication_error', { message: 'MARK_complaint' });
      const actor = { id: 'C-17', claims: { email: 'MARK_claims' } };
      const asked = task('MARK_input', { actor, metadata: { ticket: 'MARK_metadata' } });
      const { id } = await app.desk.runs.submit(asked, { ...WAIT, idempotencyKey: 'k1' });
      const approval = await approvalOf(app, { id });
      await app.desk.approvals.decide(approval.id, { decision: 'approve', actor: { id: 'm1' }, reason: 'MARK_reason' });
      await app.wait({ id });
      const before = await app.followUp({ id }, 'MARK_more');
      const audit = await app.desk.runs.audit(id);
      await deliveriesBecome(app, Array(3).fill({ status: 'delivered' }));
      await app.readback.stop();
      expect((await markersIn(app)).join(' ')).toBe(
        'answer argument business claims complaint detail fact input metadata more prepared reason receipt resource summary tool',
      );
      await app.restart();

      const run = await app.desk.runs.erase(id, { reason: 'Ticket 12' });

      expect(run).toMatchObject({ status: 'failed', effects: 'applied', erasedAt: expect.any(String), metadata: {} });
      expect(statuses(run)).toEqual(statuses(before));
      expect(run.receipts).toEqual([{ ...before.receipts[0], output: null }]);
      expect((await app.desk.runs.audit(id))[3]).toMatchObject({
        inputDigest: audit[3].inputDigest,
        trail: audit[3].trail,
        approval: { decision: { actor: { id: 'm1' }, at: audit[3].approval.decision.at } },
      });
      expect((await app.desk.runs.list()).data).toEqual([run]);
      expect((await app.desk.operations.list()).data).toMatchObject([{ status: 'verified', input: null }]);
      expect(await app.desk.approvals.get(approval.id)).toMatchObject({ status: 'approved', input: null });
      expect(await app.desk.runs.erase(id)).toEqual(run);
      expect(await app.desk.runs.submit(asked, { idempotencyKey: 'k1' })).toEqual({ ...run, created: false });
      await expect(app.followUp(run, 'More.')).rejects.toThrow('erased');
      await expect(app.desk.runs.retry(id, { reason: 'MARK_late' })).rejects.toThrow('erased');
      expect(app.model.requests).toHaveLength(3);
      await app.readback.stop();
      expect(await markersIn(app)).toEqual([]);
    });
  },
  ['embedded', 'postgres'],
);

describeOneMode('erasure', (mode) => {
  test('is refused for an open run, a write in doubt and a webhook that is being sent', async () => {
    await using app = await startRefunds(mode, IMPATIENT, sendingTo([await startReceiver(hang)]));
    const open = await app.runToEnd(refundOf('A2', 5_000));
    const { run: inDoubt } = await leaveUnconfirmed(app);
    app.shop.readsBackAs = { state: 'pending' };
    const accepted = await app.runToEnd(refundOf('A3'));

    await expect(app.desk.runs.erase(open.id)).rejects.toThrow('still open');
    await expect(app.desk.runs.erase(inDoubt.id)).rejects.toThrow('is unconfirmed');
    await expect(app.desk.runs.erase(accepted.id)).rejects.toThrow('is accepted');
    await app.desk.runs.cancel(open.id);
    await expect(app.desk.runs.erase(open.id)).rejects.toThrow('still being sent');
    expect((await app.desk.runs.get(open.id)).calls[1].input).toEqual({ order_id: 'A2', cents: 5_000 });
  });

  test('leaves later writes guarded, and shows them no content from a cache', async () => {
    const seen = [];
    await using app = await startRefunds(mode, {
      businessKey: ({ cents }) => `refund-${cents}`,
      approval(_input, { priorWrites }) {
        seen.push(priorWrites.map(({ input }) => input));
        return priorWrites.length > 0;
      },
    });
    const first = await app.runToEnd(refundOf('A1', 100));
    await app.runToEnd(refundOf('A1', 200));
    await app.desk.runs.erase(first.id);

    const same = await app.runToEnd(refundOf('A1', 100));
    const otherOrder = await app.runToEnd(refundOf('A2', 100));
    const further = await app.runToEnd(refundOf('A1', 300));

    expect(same.calls[1]).toMatchObject({ status: 'verified', repeat: true, output: null });
    expect(otherOrder.calls[1].reason).toBe('business_key_taken');
    expect(further.status).toBe('awaiting_approval');
    expect(seen).toEqual([[], [{ order_id: 'A1', cents: 100 }], [null]]);
    expect(app.shop.refundRequests).toHaveLength(1);
  });

  test('keeps the events, without their text, also for a reader that began before', async () => {
    await using app = await startApp(mode);
    app.model.says('Hello, Ada.');
    const { id } = await app.runToEnd();
    const early = await app.desk.runs.openEvents(id);
    await app.desk.runs.erase(id);

    for (const stream of [early, app.desk.runs.events(id)]) {
      const events = [];
      for await (const event of stream) events.push(event);
      expect(events).toMatchObject([{}, {}, { type: 'reply.stored', text: '' }, { status: 'answered' }]);
    }
  });
});

describeModes(
  'erasure',
  (mode) => {
    test('is seen whole by a process that cached the run while it was open', async () => {
      await using app = await startRefunds(mode);
      const peer = await app.startPeer({ start: { roles: [] } });
      const { id } = await app.runToEnd(refundOf('A1', 5_000), { metadata: { name: 'Ada' } });
      await peer.runs.get(id);
      await app.decide({ id }, 'approve');
      const erased = await app.desk.runs.erase(id);

      expect(await peer.runs.get(id)).toEqual({ ...erased, metadata: {} });
    });
  },
  ['fleet'],
);
