import { expect, test } from 'vitest';
import { startApp, WAIT } from '../support/app.ts';
import { describeModes, describeOneMode } from '../support/modes.ts';
import { sendingTo, startReceiver } from '../webhooks/receiver.ts';
import { approvalOf, by, IMPATIENT, leaveUnconfirmed, refundOf, startRefunds } from '../writes/play.ts';

const API = { start: { roles: ['api'], port: 0 } };

const send = ({ readback }, { secret }, path: string, method = 'GET') =>
  fetch(readback.url + path, { method, headers: { Authorization: `Bearer ${secret}` } });

describeOneMode('the log of actions', (mode) => {
  test('says who decided what and why, a page at a time and within a tenant', async () => {
    await using app = await startRefunds(mode, IMPATIENT, sendingTo([await startReceiver()]));
    const { desk } = app;
    const { run, operation } = await leaveUnconfirmed(app);
    await desk.operations.recheck(operation.id, WAIT);
    await desk.operations.resolve(operation.id, { outcome: 'applied', ...by('ops-4') });
    const approval = await approvalOf(app, await app.runToEnd(refundOf('A2', 5_000)));
    await expect(desk.approvals.decide(approval.id, { decision: 'approve', ...by('C-17') })).rejects.toThrow('cannot');
    await desk.approvals.decide(approval.id, { decision: 'deny', ...by('m1') });
    const [delivery] = (await desk.deliveries.list()).data;
    await desk.deliveries.redeliver(delivery.id, { reason: 'The receiver lost it.' });
    await app.readback.deliveries.redeliverDead();

    const page = await desk.actions.list({ limit: 3 });
    expect(page.data).toMatchObject([
      { action: 'redeliver', object: { type: 'delivery', id: delivery.id }, reason: 'The receiver lost it.' },
      { action: 'deny', object: { type: 'approval', id: approval.id }, outcome: 'done', ...by('m1') },
      { action: 'approve', outcome: 'refused', actor: { id: 'C-17' } },
    ]);
    expect((await desk.actions.list({ cursor: page.nextCursor })).data).toMatchObject([
      { action: 'resolve', object: { id: operation.id }, runId: run.id, tenant: 'acme', ...by('ops-4') },
      { action: 'recheck', by: { via: 'library', keyId: null, name: null } },
    ]);
    expect((await desk.actions.list({ run: run.id, actor: 'ops-4' })).data).toHaveLength(1);
    expect((await app.readback.actions.list()).data[0]).toMatchObject({ object: { id: 'dead' }, tenant: null });
    expect((await app.readback.tenant('other').actions.list({ tenant: 'acme' })).data).toEqual([]);
  });

  test('shows a tenant its own pauses, and not those of the fleet', async () => {
    await using app = await startApp(mode, { start: { roles: [] } });
    await app.readback.pauses.pause({ tool: 'issue_refund', reason: 'A bad deploy.' });
    await app.readback.pauses.resume({ tenant: 'acme' });

    const { data } = await app.readback.actions.list();
    expect(data).toMatchObject([
      { action: 'resume', tenant: 'acme' },
      {
        action: 'pause',
        tenant: null,
        object: { id: expect.stringContaining('issue_refund') },
        reason: 'A bad deploy.',
      },
    ]);
    expect((await app.desk.actions.list()).data).toEqual([data[0]]);
  });

  test("names the key, and takes nothing from another tenant's", async () => {
    await using app = await startApp(mode, API);
    const key = await app.readback.keys.create({ name: 'pager', role: 'operator', tenant: 'acme' });
    const stranger = await app.readback.keys.create({ name: 'other', role: 'operator', tenant: 'other' });
    const { id } = await app.submit();

    expect((await send(app, stranger, `/v1/runs/${id}/cancel`, 'POST')).status).toBe(404);
    expect((await send(app, key, `/v1/runs/${id}/cancel`, 'POST')).ok).toBe(true);
    await app.readback.keys.revoke(key.id);

    expect((await app.desk.actions.list()).data).toMatchObject([
      { action: 'revoke_key', object: { type: 'key', id: key.id }, outcome: 'done' },
      { action: 'cancel', object: { type: 'run', id }, by: { via: 'key', keyId: key.id, name: 'pager' } },
      { action: 'create_key', object: { type: 'key', id: key.id } },
    ]);
  });
});

describeModes(
  'with a ledger that the test can change',
  (mode) => {
    test('an action that cannot be recorded has no effect', async () => {
      await using app = await startApp(mode, { start: { roles: [] } });
      const { id } = await app.submit();
      await app.storage.sql('alter table readback.actions add constraint is_full check (false)');
      app.beforeDispose(() => app.storage.sql('alter table readback.actions drop constraint is_full'));

      await expect(app.desk.runs.cancel(id)).rejects.toThrow('is_full');
      await expect(app.readback.keys.create({ name: 'k', role: 'operator', tenant: null })).rejects.toThrow('is_full');

      expect((await app.desk.runs.get(id)).status).toBe('queued');
      expect(await app.readback.keys.list()).toEqual([]);
    });

    test('a key works until it expires', async () => {
      await using app = await startApp(mode, API);
      const create = (expires: string) =>
        app.readback.keys.create({ name: 'k', role: 'submitter', tenant: 'acme', expires });
      const key = await create('90d');
      expect((Date.parse(key.expiresAt) - Date.parse(key.createdAt)) / 86_400_000).toBeCloseTo(90, 4);
      expect((await create('2999-01-01T02:00:00+02:00')).expiresAt).toBe('2999-01-01T00:00:00.000Z');
      await expect(create('2001-01-01T00:00:00Z')).rejects.toThrow('expires: that time has passed.');
      await expect(create('soon')).rejects.toThrow('expires: must be an ISO time');
      expect((await send(app, key, '/v1/runs')).status).toBe(200);

      await app.storage.sql('update readback.api_keys set expires_at = readback.now_ms()');

      expect((await send(app, key, '/v1/runs')).status).toBe(401);
    });
  },
  ['fleet'],
);
