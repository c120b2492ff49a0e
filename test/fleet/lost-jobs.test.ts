import { expect, test } from 'vitest';
import { eventually, read, refund, startApp, statuses } from '../support/app.ts';
import { describeModes } from '../support/modes.ts';
import { startProcess } from '../support/processes.ts';
import { startRedis } from '../support/servers.ts';

const config = { leaseMs: 1_000, shutdownGraceMs: 20_000 };

function suite(mode) {
  test('is flushed, the jobs of a turn, a call and a probe are all replaced from the ledger', async () => {
    await using redis = await startRedis();
    const on = (...roles) => ({ config, start: { roles, redisUrl: redis.url } });
    await using app = await startApp(mode, on('turn', 'tool'));
    app.model.callsAll(read('A1'), refund('A1')).callsAll(read('A2')).says('Done.').says('Done.').says('Done.');
    app.shop.applyNextRefundThenHangUp();
    const probing = await app.until(await app.submit(), { status: 'reconciling' });
    await app.restart(on('turn'));
    const calling = await app.until(await app.submit(), { calls: [{ status: 'queued' }] });
    await app.restart(on());
    const queued = await app.submit();
    // Stopping waits for every job to be added.
    await app.restart(on());

    await redis.flush();
    await startProcess(app, 'turn,tool,reconciler', { config, redisUrl: redis.url });

    const runs = await Promise.all([probing, calling, queued].map((run) => app.wait(run)));
    expect(runs.map(({ status }) => status)).toEqual(['answered', 'answered', 'answered']);
    expect(runs.map(statuses)).toEqual([['completed', 'verified'], ['completed'], []]);
    expect(app.shop.refundRequests).toHaveLength(1);
  });

  test('is flushed under a running worker, that worker carries on', async () => {
    await using redis = await startRedis();
    await using app = await startApp(mode, { config, start: { roles: [], redisUrl: redis.url } });
    await startProcess(app, 'turn,tool,reconciler', { config, redisUrl: redis.url });
    app.model.callsAll(read('A1'), refund('A1')).says('Refunded.');
    const reply = app.shop.holdNextRefundReply();
    const run = await app.submit();
    await reply.reached;

    await redis.flush();
    reply.open();

    expect(await app.wait(run)).toMatchObject({ status: 'answered', receipts: [{}] });
    expect(app.shop.refundRequests).toHaveLength(1);
  });

  test('is down, a write is still recorded, a worker still exits and a task is still accepted', async () => {
    await using redis = await startRedis();
    await using app = await startApp(mode, { config, start: { roles: ['turn'], redisUrl: redis.url } });
    const worker = await startProcess(app, 'tool', { config, redisUrl: redis.url });
    app.model.callsAll(read('A1'), refund('A1')).says('Done.').says('Done.');
    const reply = app.shop.holdNextRefundReply();
    const refunding = await app.submit();
    await reply.reached;

    const exit = worker.end('SIGTERM');
    await eventually(() => expect(worker.lines.join()).toContain('stopping'));
    await redis.halt();
    reply.open();
    expect(await exit).toBe(0);
    const queued = await app.submit();

    expect(queued.status).toBe('queued');
    expect(statuses(await app.desk.runs.get(refunding.id))).toEqual(['completed', 'verified']);
    await redis.resume();
    expect((await app.wait(refunding)).status).toBe('answered');
    expect((await app.wait(queued)).status).toBe('answered');
    expect(app.shop.refundRequests).toHaveLength(1);
  });
}

describeModes('when Redis', suite, ['fleet']);
