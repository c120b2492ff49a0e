import { expect, test } from 'vitest';
import { eventually, read, refund, startApp, statuses } from '../support/app.ts';
import { describeModes, SERVER_MODES } from '../support/modes.ts';
import { startProcess } from '../support/processes.ts';

/** Longer than any test, so that no step here is rescued by its lease running out. */
const leaseMs = 600_000;

function suite(mode) {
  test('a worker finishes its write in flight, takes no new job, and exits', async () => {
    const config = { leaseMs, shutdownGraceMs: 20_000 };
    await using app = await startApp(mode, { config, start: { roles: ['turn'] } });
    const worker = await startProcess(app, 'tool', { config });
    app.model.callsAll(read('A1'), refund('A1'), read('A1')).says('Refunded.');
    const reply = app.shop.holdNextRefundReply();
    const run = await app.submit();
    await reply.reached;

    const exit = worker.end('SIGTERM');
    await eventually(() => expect(worker.lines.join()).toContain('stopping'));
    reply.open();

    expect(await exit).toBe(0);
    expect(statuses(await app.desk.runs.get(run.id))).toEqual(['completed', 'verified', 'queued']);
    await app.startPeer({ config });
    expect((await app.wait(run)).status).toBe('answered');
    expect(app.shop.refundRequests).toHaveLength(1);
  });

  test('past its grace period a worker hands over a turn, a read and a write, and none counts as failed', async () => {
    const config = { leaseMs, shutdownGraceMs: 50, toolAttempts: 1, modelAttempts: 1 };
    await using app = await startApp(mode, { config, start: { roles: [] } });
    const worker = await startProcess(app, 'turn,tool', { config });
    app.model.callsAll(read('A1'), refund('A1'), read('A2')).hangs().says('Done.').says('Done.');
    const held = [app.shop.holdNextRefundReply(), app.shop.holdNextRead('A2')];
    const calling = await app.submit();
    await Promise.all(held.map(({ reached }) => reached));
    const asking = await app.submit();
    await app.model.received(2);

    expect(await worker.end('SIGTERM')).toBe(0);
    expect(statuses(await app.desk.runs.get(calling.id))).toEqual(['completed', 'unknown_outcome', 'queued']);
    await app.startPeer({ config });

    expect(await app.wait(calling)).toMatchObject({ status: 'answered', receipts: [{}] });
    expect((await app.wait(asking)).status).toBe('answered');
    expect(app.shop.refundRequests).toHaveLength(1);
  });
}

describeModes('on SIGTERM', suite, SERVER_MODES);
