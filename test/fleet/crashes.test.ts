import { text, toolUse } from '@readback/testing';
import { expect, test } from 'vitest';
import { read, refund, startApp, statuses } from '../support/app.ts';
import { createGate } from '../support/gate.ts';
import { describeModes, SERVER_MODES } from '../support/modes.ts';
import { startProcess } from '../support/processes.ts';

const config = { leaseMs: 1_000, shutdownGraceMs: 20_000 };

/** One role runs in a process of its own. `relieve` starts a second worker for it. */
async function startWithWorker(mode, role, overrides = {}) {
  const options = { ...overrides, config: { ...config, ...overrides.config } };
  const roles = ['turn', 'tool', 'reconciler'].filter((other) => other !== role);
  const app = await startApp(mode, { ...options, start: { roles } });
  const worker = await startProcess(app, role, options);
  const relieve = () => app.startPeer({ ...options, start: { roles: [role] } });
  return { app, worker, relieve, [Symbol.asyncDispose]: () => app[Symbol.asyncDispose]() };
}

function killed(mode) {
  test("a turn worker's turn is asked again by another", async () => {
    await using fleet = await startWithWorker(mode, 'turn');
    const { app, worker, relieve } = fleet;
    app.model.callsAll(read('A1'), refund('A1')).hangs().says('Refunded.');
    const run = await app.submit();
    await app.model.received(2);

    await worker.end('SIGKILL');
    await relieve();

    expect(await app.wait(run)).toMatchObject({ status: 'answered', usage: { turns: 2 } });
    expect(app.model.requests[2].raw).toBe(app.model.requests[1].raw);
    expect(app.shop.refundRequests).toHaveLength(1);
  });

  test("a tool worker's read is run again, and its write is read back and not sent again", async () => {
    await using fleet = await startWithWorker(mode, 'tool');
    const { app, worker, relieve } = fleet;
    app.model.callsAll(read('A1'), refund('A1'), read('A2')).says('Refunded.');
    const held = [app.shop.holdNextRefundReply(), app.shop.holdNextRead('A2')];
    const submitted = await app.submit();
    await Promise.all(held.map(({ reached }) => reached));

    await worker.end('SIGKILL');
    await relieve();

    const run = await app.wait(submitted);
    expect(run.status).toBe('answered');
    expect(statuses(run)).toEqual(['completed', 'verified', 'completed']);
    expect(app.shop.orderReads.toSorted()).toEqual(['A1', 'A2', 'A2']);
    expect(app.shop.refundRequests).toHaveLength(1);
  });

  test('a read that has used up its attempts is unavailable, and the join still fires', async () => {
    await using fleet = await startWithWorker(mode, 'tool', { config: { toolAttempts: 1 } });
    const { app, worker } = fleet;
    app.model.callsAll(read('A1'), read('A2'), read('A3')).says('Sorry.');
    const third = app.shop.holdNextRead('A3');
    const submitted = await app.submit();
    await third.reached;
    await app.until(submitted, { calls: [{ status: 'completed' }, { status: 'completed' }, {}] });

    await worker.end('SIGKILL');

    expect((await app.wait(submitted)).status).toBe('service_unavailable');
    expect(app.results().map(({ isError }) => isError)).toEqual([false, false, true]);
    expect(app.model.requests).toHaveLength(2);
  });
}

/** A worker that stops in good order has finished all that it was doing. */
async function thawAndDrain(worker) {
  worker.signal('SIGCONT');
  expect(await worker.end('SIGTERM')).toBe(0);
}

function frozen(mode) {
  test("a turn worker's late reply is discarded, and starts nothing", async () => {
    await using fleet = await startWithWorker(mode, 'turn', { issueRefund: { needs: [] } });
    const { app, worker, relieve } = fleet;
    const [late, current] = [createGate(), createGate()];
    app.model.replies({ content: [toolUse(...refund('A1'))], until: late.pass() });
    app.model.replies({ content: [text('No refund is due.')], until: current.pass() });
    const run = await app.submit();
    await app.model.received(1);

    worker.signal('SIGSTOP');
    late.open();
    await relieve();
    await app.model.received(2);
    await thawAndDrain(worker);
    current.open();

    expect(await app.wait(run)).toMatchObject({ status: 'answered', text: 'No refund is due.', calls: [] });
    expect(app.shop.requests).toEqual([]);
  });

  test('a tool worker does not send the write that another has sent meanwhile', async () => {
    await using fleet = await startWithWorker(mode, 'tool', { issueRefund: { needs: [] } });
    const { app, worker, relieve } = fleet;
    const authorize = createGate();
    app.shop.stage('/owns', (handle) => authorize.pass().then(handle));
    app.model.callsAll(refund('A1')).says('Refunded.');
    const run = await app.submit();
    await authorize.reached;

    worker.signal('SIGSTOP');
    authorize.open();
    await relieve();
    const ended = await app.wait(run);
    await thawAndDrain(worker);

    expect(ended).toMatchObject({ status: 'answered', receipts: [{}] });
    expect(await app.wait(run)).toEqual(ended);
    expect(app.shop.refundRequests).toHaveLength(1);
  });
}

describeModes('when it is killed', killed, SERVER_MODES);
describeModes('frozen past its lease', frozen, SERVER_MODES);
