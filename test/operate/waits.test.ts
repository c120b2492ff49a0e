import { Unavailable } from 'readback';
import { expect, test } from 'vitest';
import { callsNamedTool, lookup, many } from '../sharing/support.ts';
import { eventually, read, refund, startApp, task } from '../support/app.ts';
import { describeOneMode } from '../support/modes.ts';
import { refundOf, script, startRefunds } from '../writes/play.ts';

const blocked = (app, run, reason) => app.until(run, { blockedOn: { reason } });

/** Each row is a reason, a queue and a count. */
const stuckBecomes = (desk, rows) =>
  eventually(async () => {
    const stuck = await desk.fleet.stuck();
    expect(stuck.map(({ reason, queue, count }) => [reason, queue, count])).toEqual(rows);
    return stuck;
  });

describeOneMode('a waiting run says why, and is counted under', (mode) => {
  test('approval, reconciling, resource_locked and paused, with the longest wait at the top', async () => {
    await using app = await startRefunds(mode);
    const asking = [await app.runToEnd(refundOf('A2', 5_000)), await app.runToEnd(refundOf('A3', 5_000))];
    app.shop.hangUpBeforeNextRefund();
    await blocked(app, await app.submit(refundOf('A1')), 'reconciling');
    await blocked(app, await app.submit(refundOf('A1', 100)), 'resource_locked');
    await app.readback.pauses.pause({ tool: 'get_order' });
    const paused = await blocked(app, await app.submit(script([read('A1')])), 'paused');

    const stuck = await stuckBecomes(app.desk, [
      ['approval', 'tool.issue_refund', 2],
      ['reconciling', 'reconcile', 1],
      ['resource_locked', 'tool.issue_refund', 1],
      ['paused', 'tool.get_order', 1],
    ]);

    expect(stuck[0]).toMatchObject({ exampleRunId: asking[0].id, oldestSince: asking[0].blockedOn.since });
    expect(stuck[3].advice).toBe('When it is safe: readback resume --tool get_order');
    expect(paused.blockedOn).toMatchObject({ tool: 'get_order', callId: paused.calls[0].id, until: null });
    expect(await app.desk.fleet.stuck({ tool: 'get_order' })).toMatchObject([{ exampleRunId: paused.id }]);
    expect(await app.desk.fleet.stuck({ agent: 'billing' })).toEqual([]);
    expect(app.shop.refundRequests).toHaveLength(1);
  });

  test('no_worker for each role, and version_missing, though no worker has touched it', async () => {
    await using app = await startRefunds(mode, { needs: [] });
    const approved = await app.runToEnd(script([refund('A2', 5_000)]));
    await app.restart({ issueRefund: { needs: [] }, start: { roles: ['turn', 'tool'], tools: ['issue_refund'] } });
    app.shop.hangUpBeforeNextRefund();
    await blocked(app, await app.submit(script([refund('A1')])), 'no_worker');
    await blocked(app, await app.submit(script([read('A1')])), 'no_worker');
    await app.restart({ issueRefund: { version: 2 }, start: { roles: ['tool'], tools: ['issue_refund'] } });
    await blocked(app, await app.submit(script()), 'no_worker');
    await app.desk.approvals.decide(approved.calls[0].approvalId, { decision: 'approve', actor: { id: 'manager' } });
    await blocked(app, approved, 'version_missing');

    const stuck = await stuckBecomes(app.readback, [
      ['no_worker', 'reconcile', 1],
      ['no_worker', 'tool.get_order', 1],
      ['no_worker', 'turn', 1],
      ['version_missing', 'tool.issue_refund', 1],
    ]);

    expect(stuck.map(({ advice }) => advice)).toEqual([
      'Start a worker: readback start --roles reconciler',
      'Start a worker: readback start --roles tool --tools get_order',
      'Start a worker: readback start --roles turn',
      'Deploy a config that keeps version 1 of issue_refund in `previous`.',
    ]);
  });

  test('rate_limited and breaker', async () => {
    const metered = lookup('metered', () => ({}), { rateLimit: { max: 1, perMs: 3_600_000 } });
    const flaky = lookup('flaky', () => Promise.reject(new Unavailable('down')));
    await using app = await startApp(mode, { tools: [metered, flaky], config: { backoffMs: 60_000 } });
    app.model.otherwise(callsNamedTool);
    await app.runToEnd('metered');
    await blocked(app, await app.submit('metered'), 'rate_limited');
    for (const run of await many(20, () => app.submit('flaky'))) await blocked(app, run, 'breaker');

    await stuckBecomes(app.desk, [
      ['rate_limited', 'tool.metered', 1],
      ['breaker', 'tool.flaky', 20],
    ]);
  });

  test('backlog, which another tenant cannot see, until it ends', async () => {
    await using app = await startApp(mode, { config: { limits: { perTenant: { activeRuns: 1 } } } });
    app.model.hangs();
    expect((await app.until(await app.submit(), { status: 'running' })).blockedOn).toBeNull();
    const waiting = await blocked(app, await app.desk.runs.submit(task()), 'backlog');
    await stuckBecomes(app.readback, [['backlog', 'admission', 1]]);

    const stranger = app.readback.tenant('globex');
    expect([await stranger.fleet.stuck(), await stranger.fleet.stuck({ tenant: 'acme' })]).toEqual([[], []]);
    expect((await app.desk.runs.cancel(waiting.id)).blockedOn).toBeNull();
    expect(await app.readback.fleet.stuck()).toEqual([]);
  });
});
