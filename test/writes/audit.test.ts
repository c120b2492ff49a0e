import { expect, test } from 'vitest';
import { read, refund } from '../support/app.ts';
import { describeOneMode } from '../support/modes.ts';
import { by, DAY_MS, IMPATIENT, leaveUnconfirmed, operationOf, script, sentKeys, startRefunds } from './play.ts';

describeOneMode('the audit trail', (mode) => {
  test('says who asked, who approved, under which rules, and what each attempt and probe came to', async () => {
    const issueRefund = { version: 7, owner: 'payments', dedupesForMs: DAY_MS };
    await using app = await startRefunds(mode, issueRefund, { config: { policyVersion: 'policy-3' } });
    app.shop.refuseRefunds(503, 1);
    app.shop.hangUpBeforeNextRefund();
    app.shop.failReadBacks(1);
    const run = await app.runToEnd(script([read('A1'), refund('A1', 5_000)], [refund('A1', 5_000)]));
    await app.decide(run, 'approve');

    const audit = await app.desk.runs.audit(run.id);

    const [, write, repeat] = audit;
    expect(write).toMatchObject({
      requestId: expect.stringContaining(run.id),
      actor: { id: 'C-17' },
      tool: 'issue_refund',
      toolVersion: '7',
      toolOwner: 'payments',
      policyVersion: 'policy-3',
      operationId: (await operationOf(app, run)).id,
      approval: { status: 'approved', decision: { actor: { id: 'manager' } } },
      status: 'verified',
      latencyMs: expect.any(Number),
    });
    expect(write.trail.map(({ kind, outcome }) => `${kind} ${outcome}`)).toEqual([
      'send unavailable',
      'send tool_error',
      'probe tool_error',
      'probe absent',
      'send acknowledged',
      'probe read_back',
    ]);
    expect([app.shop.refundRequests.length, app.shop.readBacks.length]).toEqual([3, 3]);
    expect(repeat).toMatchObject({ repeatOf: write.callId, inputDigest: write.inputDigest, trail: [] });
    expect(JSON.stringify([audit, app.logs])).not.toMatch(/cents|refund_id|delivered/);
  });

  test('keeps who resolved a write and why, and the operation shows how to look it up', async () => {
    await using app = await startRefunds(mode, IMPATIENT);
    const { run, operation } = await leaveUnconfirmed(app);

    expect((await app.desk.operations.list({ status: 'unconfirmed' })).data).toMatchObject([
      { input: { order_id: 'A1', cents: 1_500 }, resource: 'order:A1', idempotencyKey: sentKeys(app)[0], attempts: 1 },
    ]);
    await app.desk.operations.resolve(operation.id, { outcome: 'applied', ...by('operator') });

    expect((await app.desk.runs.audit(run.id))[1].resolution).toMatchObject({ outcome: 'applied', ...by('operator') });
  });
});
