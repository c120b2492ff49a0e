import { readyCatalogue, toolQueue } from '@readback/core';
import { openEngine } from '@readback/engine';
import { expect, test } from 'vitest';
import { eventually, read, refund, startApp, statuses } from '../support/app.ts';
import { describeModes } from '../support/modes.ts';
import { startProcess } from '../support/processes.ts';

const config = { leaseMs: 1_000 };

async function deliverAgain(app, run, step) {
  const quiet = { debug() {}, info() {}, warn() {}, error() {} };
  const engine = await openEngine(readyCatalogue({ agents: [] }), app.storage.options, quiet);
  const queue = toolQueue(run.calls[step].tool);
  // One for each worker, whether or not it trusts what it remembers of the run.
  for (const version of [0, 0, 9_999, 9_999]) {
    await engine.queues.dispatch([{ queue, hint: [run.id, version, step], at: 0, delayMs: 0 }]);
  }
  await eventually(async () => expect(await engine.queues.oldestWaiting([queue])).toEqual(new Map()));
  await engine.close();
}

function suite(mode) {
  test('that a read kills on every attempt are counted, and the join fires once with three results', async () => {
    await using app = await startApp(mode, { config, start: { roles: ['turn'] } });
    app.model.callsAll(read('A1'), read('A2'), read('A3')).says('Sorry.');
    const submitted = await app.submit();

    for (let attempt = 1; attempt <= 3; attempt++) {
      const fatal = app.shop.holdNextRead('A3');
      const worker = await startProcess(app, 'tool', { config });
      await fatal.reached;
      await app.until(submitted, { calls: [{ status: 'completed' }, { status: 'completed' }, {}] });
      await worker.end('SIGKILL');
    }

    const run = await app.wait(submitted);
    expect(run.status).toBe('service_unavailable');
    expect(statuses(run)).toEqual(['completed', 'completed', 'unavailable']);
    expect(app.shop.orderReads.toSorted()).toEqual(['A1', 'A2', 'A3', 'A3', 'A3']);
    expect(app.results()).toHaveLength(3);
    expect(app.model.requests).toHaveLength(2);
  }, 60_000);

  test('that get the job of a long write again, after its first lease, leave it to the one that has it', async () => {
    await using app = await startApp(mode, { config });
    await app.startPeer({ config });
    app.model.callsAll(read('A1'), refund('A1')).says('Refunded.');
    const reply = app.shop.holdNextRefundReply();
    const { id } = await app.submit();
    await reply.reached;
    const firstLeaseEnd = Date.now() + config.leaseMs;
    await eventually(() => expect(Date.now()).toBeGreaterThan(firstLeaseEnd));

    await deliverAgain(app, await app.desk.runs.get(id), 1);
    expect(app.shop.readBacks).toEqual([]);
    reply.open();

    expect(await app.wait({ id })).toMatchObject({ calls: [{}, { status: 'verified' }], receipts: [{}] });
    expect(app.shop.refundRequests).toHaveLength(1);
  });

  test.each([
    ['applied', (shop) => shop.holdNextRefundReply(), 'verified', 0],
    ['not yet applied', (shop) => shop.hangBeforeNextRefund(), 'unconfirmed', 1],
  ])('that die with a write %s are waited for by one pass of reconciliation', async (_, stage, status, inDoubt) => {
    const options = { config, issueRefund: { reconcileForMs: 1 } };
    await using app = await startApp(mode, { ...options, start: { roles: [] } });
    const worker = await startProcess(app, 'turn,tool', options);
    app.model.callsAll(read('A1'), refund('A1'));
    const write = stage(app.shop);
    const { id } = await app.submit();
    await write.reached;

    await worker.end('SIGKILL');
    const { after } = await app.readback.reconcile();

    expect(statuses(await app.desk.runs.get(id))).toEqual(['completed', status]);
    expect(after.unconfirmed).toBe(inDoubt);
    expect(Object.values(after).reduce((sum, count) => sum + count)).toBe(inDoubt);
    expect(app.shop.refundRequests).toHaveLength(1);
  });
}

describeModes('tool workers', suite, ['fleet']);
