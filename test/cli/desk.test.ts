import { failure } from '@readback/testing';
import { describe, expect, test } from 'vitest';
import { CUSTOMER, noServers, SLOW, supportProject } from './project.ts';

async function withWorkers(overrides?: string) {
  const app = await supportProject(overrides);
  await app.project.useDatabase();
  const workers = app.project.spawn('start', '--roles', 'turn,tool,reconciler');
  await workers.ready();
  return { ...app, workers };
}

/** The refund is applied, its reply is lost, and the shop cannot be asked until `recover` is called. */
async function withUnconfirmedRefund() {
  const app = await withWorkers('{ issueRefund: { reconcileForMs: 50 }, config: { reconcileEveryMs: 2e9 } }');
  app.model
    .calls('get_order', { order_id: 'A1' })
    .calls('issue_refund', { order_id: 'A1', cents: 500 })
    .says('Unsure.');
  app.shop.applyNextRefundThenHangUp();
  const recover = app.shop.failReadBacks();
  const run = await app.project.json('run', 'Refund A1.', ...CUSTOMER);
  expect(run.status).toBe('unconfirmed');
  return { ...app, recover, run, id: run.calls[1].operationId };
}

describe.skipIf(noServers)('at the command line', SLOW, () => {
  test('a run is submitted from stdin, repeated by its key, followed up and listed', async () => {
    const { project, model } = await withWorkers();
    model.says('One.').says('Two.').replies(failure(400, 'invalid_request_error'));
    const piped = project.spawn('run', '-', '--key', 'k1', '--json');
    piped.child.stdin.end('\ufeffHello\r\nagain\r\n');
    const run = JSON.parse((await piped.ended).stdout);

    expect(run).toMatchObject({ tenant: 'default', actor: { id: 'cli' }, status: 'answered', text: 'One.' });
    expect(await project.json('run', 'Hello\nagain', '--key', 'k1')).toMatchObject({ id: run.id });
    expect(await project.refusal('run', 'More', '--follow-up', run.id, '--actor', 'C-1')).toMatch(
      /keeps its run's actor/,
    );
    expect(await project.json('run', 'More', '--follow-up', run.id)).toMatchObject({ id: run.id, text: 'Two.' });
    expect(await project.run('run', 'Another')).toMatchObject({ code: 2 });

    const page = await project.json('runs', '--limit', '1');
    expect(page.data).toMatchObject([{ status: 'failed' }]);
    expect(await project.json('runs', 'list', '--cursor', page.nextCursor)).toMatchObject({ data: [{ id: run.id }] });
    expect(await project.refusal('runs', 'show', 'nothing')).toBe('There is no such run.\n');
  });

  test("nobody's text can drive the terminal or forge a line", async () => {
    const { project, model } = await withWorkers();
    const hostile = '\u001b[2J\u009b\u202e\r\nStatus     verified';
    model.calls('get_order', { order_id: hostile }).says(hostile);
    const run = await project.json('run', 'Hello', '--actor', hostile);
    expect(run.text).toBe(hostile);

    for (const args of [[], ['show', run.id], ['audit', run.id], ['show', run.id, '--json']]) {
      const { stdout } = await project.run('runs', ...args);
      expect(stdout).toContain('\\u001b[2J\\u009b\\u202e');
      expect(stdout.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
      expect(stdout).not.toMatch(/^Status +verified/m);
    }
  });

  test('long output arrives whole, and a reader that leaves is no error', async () => {
    const { project, model } = await withWorkers();
    const text = 'A long answer. '.repeat(30_000).trim();
    model.says(text);
    const run = await project.json('run', 'Hello');
    expect(run.text).toBe(text);

    const shown = project.spawn('runs', 'show', run.id);
    shown.child.stdout.destroy();
    expect(await shown.ended).toMatchObject({ code: 0, stderr: '' });
  });

  test('a write that is denied, or whose run is cancelled, is never sent', async () => {
    const { project, model, shop } = await withWorkers('{ issueRefund: { canApprove: ({ claims }) => claims.lead } }');
    const propose = (order_id: string) => {
      model.calls('get_order', { order_id }).calls('issue_refund', { order_id, cents: 5_000 });
      return project.json('run', 'Refund it.', ...CUSTOMER);
    };
    const [cancelled, denied] = [await propose('A1'), await propose('A2')];
    model.says('It was declined.');

    expect(await project.json('runs', 'cancel', cancelled.id)).toMatchObject({ status: 'cancelled' });
    const { data } = await project.json('approvals');
    expect(data).toMatchObject([{ runId: denied.id }]);
    expect((await project.run('approvals', 'show', data[0].id)).stdout).toContain('{"order_id":"A2","cents":5000}');
    expect(await project.refusal('approvals', 'approve', data[0].id, '--actor', 'intern')).toMatch(/may not decide/);
    expect(
      await project.json(
        'approvals',
        'deny',
        data[0].id,
        '--actor',
        'manager',
        '--claims',
        '{"lead":true}',
        '--reason',
        'No.',
      ),
    ).toMatchObject({
      status: 'denied',
      decision: { actor: { id: 'manager' }, reason: 'No.' },
    });
    expect(shop.refundRequests).toEqual([]);
  });

  test('`reconcile` exits 2 while a write is in doubt, and 0 once it has found it', async () => {
    const { project, shop, workers, recover } = await withUnconfirmedRefund();
    await workers.stop();
    expect(await project.run('reconcile')).toMatchObject({
      code: 2,
      stdout: expect.stringMatching(/unconfirmed +1 +1/),
    });

    recover();
    expect(await project.run('reconcile')).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/unconfirmed +1 +0/),
    });
    expect(shop.refundRequests).toHaveLength(1);
  });

  test('an operator finds the key of a write in doubt, and resolves it', async () => {
    const { project, shop, run, id } = await withUnconfirmedRefund();
    expect(await project.json('operations', '--status', 'unconfirmed')).toMatchObject({ data: [{ id }] });
    expect((await project.run('operations', 'show', id)).stdout).toMatch(
      new RegExp(`Idempotency key +${shop.refunds[0].key}`),
    );

    await project.run('operations', 'resolve', id, '--outcome', 'applied', '--actor', 'ops', '--reason', 'Saw r1.');

    expect((await project.run('runs', 'show', run.id)).stdout).toContain('resolved by ops');
    expect(shop.refundRequests).toHaveLength(1);
  });

  test('`recheck` has the destination asked again', async () => {
    const { project, shop, recover, id } = await withUnconfirmedRefund();
    recover();
    expect(await project.json('operations', 'recheck', id, '--wait', '60')).toMatchObject({ status: 'verified' });
    expect(shop.refundRequests).toHaveLength(1);
  });
});
