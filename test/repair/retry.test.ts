import { expect, test } from 'vitest';
import { type App, read, refund, startApp, statuses, task, WAIT } from '../support/app.ts';
import { describeOneMode } from '../support/modes.ts';
import { sendingTo, startReceiver } from '../webhooks/receiver.ts';

const ONE_TRY = { modelAttempts: 1, toolAttempts: 1 };

async function endInOutage(app: App, rest = {}) {
  app.model.fails(529, 'overloaded_error');
  return app.runToEnd('Hello.', rest);
}

describeOneMode('a retry', (mode) => {
  test('asks the model again with the same history, and sends no applied write again', async () => {
    const receiver = await startReceiver();
    await using app = await startApp(mode, sendingTo([receiver], ONE_TRY));
    app.model.callsAll(read('A1'), refund('A1')).fails(401, 'authentication_error');
    const failed = await app.runToEnd('Refund A1.');
    expect(failed).toMatchObject({ status: 'failed', stopReason: 'bad_credentials', effects: 'applied' });

    app.model.calls(...refund('A1')).says('Refunded.');
    const run = await app.desk.runs.retry(failed.id, WAIT);

    expect(run).toMatchObject({ status: 'answered', text: 'Refunded.', stopDetail: null, receipts: failed.receipts });
    expect(run.calls[2]).toMatchObject({ status: 'verified', repeat: true });
    expect(app.shop.refundRequests).toHaveLength(1);
    expect(app.model.requests[2].messages).toEqual(app.model.requests[1].messages);
    expect((await receiver.events(2)).map(({ data }) => data.run.status)).toEqual(['failed', 'answered']);
    const seen = [];
    for await (const event of app.desk.runs.events(run.id)) if (event.type === 'run.status') seen.push(event.status);
    expect(seen).toEqual(['queued', 'running', 'failed', 'queued', 'running', 'answered']);
  });

  test('after the model has answered, sends just the write that was not made', async () => {
    await using app = await startApp(mode, { config: ONE_TRY });
    const recover = app.shop.stage('/refund', () => ({ status: 503 }), { times: Infinity, orderId: 'A2' });
    app.model.callsAll(read('A1'), refund('A1'), read('A2'), refund('A2')).says('The shop is down.');
    const ended = await app.runToEnd('Refund A1 and A2.');
    expect(ended.status).toBe('service_unavailable');

    recover();
    app.model.callsAll(refund('A1'), refund('A2')).says('Both are refunded.');
    const run = await app.desk.runs.retry(ended.id, WAIT);

    expect(run).toMatchObject({ status: 'answered', text: 'Both are refunded.', usage: { turns: 4 } });
    expect(statuses(run).slice(3)).toEqual(['unavailable', 'verified', 'verified']);
    expect(app.shop.refunds.map(({ order_id }) => order_id)).toEqual(['A1', 'A2']);
    expect(app.shop.refundRequests.filter(({ order_id }) => order_id === 'A1')).toHaveLength(1);
    expect(app.model.requests[2].messages.slice(0, 3)).toEqual(app.model.requests[1].messages);
  });

  test('is refused while a write is in doubt, and does not resend it once that is resolved', async () => {
    await using app = await startApp(mode, { config: ONE_TRY, issueRefund: { reconcileForMs: 1 } });
    const land = app.shop.applyNextRefundLate();
    app.model.callsAll(read('A1'), refund('A1')).fails(529, 'overloaded_error');
    const { id, calls } = await app.runToEnd('Refund A1.');
    await expect(app.desk.runs.retry(id)).rejects.toThrow('unconfirmed');

    land();
    await app.desk.operations.recheck(calls[1].operationId, WAIT);
    app.model.calls(...refund('A1')).says('Refunded.');

    expect(await app.desk.runs.retry(id, WAIT)).toMatchObject({ status: 'answered' });
    expect(app.shop.refundRequests).toHaveLength(1);
  });

  test('asks a person before it repeats a write on a resource that another run wrote meanwhile', async () => {
    await using app = await startApp(mode, { config: ONE_TRY });
    app.model.callsAll(read('A1'), refund('A1')).fails(529, 'overloaded_error');
    const { id } = await app.runToEnd('Refund A1.');
    app.model.callsAll(read('A1'), refund('A1', 100)).says('Refunded.');
    await app.runToEnd('Refund the postage of A1.');

    app.model.callsAll(read('A1'), refund('A1'));
    await app.desk.runs.retry(id, WAIT);

    expect((await app.desk.approvals.list({ run: id })).data).toMatchObject([{ possibleDuplicate: true }]);
    expect(app.shop.refundRequests.map(({ cents }) => cents)).toEqual([1_500, 100]);
  });

  test('takes effect once when asked for twice, and is refused for an open or answered run', async () => {
    await using app = await startApp(mode, { config: ONE_TRY });
    const { id } = await endInOutage(app);
    app.model.hangs();

    const both = await Promise.allSettled([app.desk.runs.retry(id), app.desk.runs.retry(id)]);

    expect(both.filter(({ status }) => status === 'rejected')).toMatchObject([{ reason: { code: 'wrong_state' } }]);
    await app.model.received(2);
    await expect(app.desk.runs.retry(id)).rejects.toThrow('still open');
    await app.desk.runs.cancel(id, WAIT);
    await expect(app.desk.runs.retry(id)).rejects.toThrow('It is cancelled');
    await expect(app.readback.tenant('other').runs.retry(id)).rejects.toMatchObject({ code: 'not_found' });
  });

  test('by filter counts before it acts, keeps to its tenant and goes through admission', async () => {
    const config = { ...ONE_TRY, limits: { perTenant: { activeRuns: 60 } } };
    await using app = await startApp(mode, { config });
    app.model.fails(400, 'invalid_request_error');
    await app.runToEnd();
    for (let count = 0; count < 56; count++) app.model.fails(529, 'overloaded_error');
    const other = await app.readback.tenant('other').runs.submit(task(), WAIT);
    const runs = await Promise.all(Array.from({ length: 55 }, () => app.runToEnd()));
    await app.restart({ config, start: { roles: [] } });

    const counts = { retried: 55, skipped: { no_outage: 1 } };
    expect(await app.desk.runs.retryAll({}, { dryRun: true })).toEqual({ dryRun: true, ...counts });
    expect((await app.desk.actions.list()).data).toEqual([]);
    expect(await app.desk.runs.retryAll({ agent: 'support' })).toEqual({ dryRun: false, ...counts });

    expect(await app.storage.sql('select id from readback.runs where waiting_priority is not null')).toHaveLength(55);
    expect((await app.desk.actions.list({ action: 'retry', limit: 200 })).data).toHaveLength(55);
    for (const _ of runs) app.model.says('Back.');
    await app.restart({ config });
    for (const run of runs) expect((await app.wait(run)).status).toBe('answered');
    expect((await app.readback.runs.get(other.id)).status).toBe('service_unavailable');
    await expect(app.desk.runs.retryAll({ status: 'answered' })).rejects.toMatchObject({ code: 'invalid_request' });
  });
});
