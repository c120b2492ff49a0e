import { text, thinking, toolUse } from '@readback/testing';
import { readTool } from 'readback';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { eventually, read, refund, startApp, statuses, task, WAIT } from '../support/app.ts';
import { createGate } from '../support/gate.ts';
import { describeModes } from '../support/modes.ts';

describeModes('a duplicate request id', (mode) => {
  test('gives the same run and one refund, whether at once or later', async () => {
    await using app = await startApp(mode);
    app.model.callsAll(read('A1'), refund('A1')).says('Refunded.');
    const submit = () => app.desk.runs.submit(task('Refund A1.'), { idempotencyKey: 'ticket-1', ...WAIT });

    const runs = [...(await Promise.all(Array.from({ length: 8 }, submit))), await submit()];

    expect(new Set(runs.map(({ id, status }) => `${id} ${status}`))).toEqual(new Set([`${runs[0].id} answered`]));
    expect(runs.filter(({ created }) => created)).toHaveLength(1);
    expect(app.model.requests).toHaveLength(2);
    expect(app.shop.refundRequests).toHaveLength(1);
  });

  test("is refused for another task, and is no concern of another tenant's", async () => {
    await using app = await startApp(mode);
    app.model.says('One.').says('Two.');
    const options = { idempotencyKey: 'ticket-1', ...WAIT };
    await app.desk.runs.submit(task(), options);

    await expect(app.desk.runs.submit(task('Other.'), options)).rejects.toMatchObject({
      code: 'idempotency_key_reused',
    });
    expect(await app.readback.tenant('globex').runs.submit(task(), options)).toMatchObject({ text: 'Two.' });
  });
});

describeModes('a cancel', (mode) => {
  test('of a queued run asks the model nothing, when its job turns up later', async () => {
    await using app = await startApp(mode, { start: { roles: [] } });
    const queued = await app.submit('Never mind.');

    expect(await app.desk.runs.cancel(queued.id)).toMatchObject({ status: 'cancelled', effects: 'none' });
    await app.restart();
    app.model.says('Hello.');
    await app.runToEnd('Hello.');

    expect(app.model.requests.map(({ messages }) => messages[0].content)).toEqual(['Hello.']);
  });

  test('during a turn discards the reply', async () => {
    await using app = await startApp(mode, { issueRefund: { needs: [] } });
    const reply = createGate();
    app.model.replies({ content: [toolUse(...refund('A1'))], until: reply.pass() }).says('Hello.');
    const run = await app.submit();
    await app.model.received(1);

    expect((await app.desk.runs.cancel(run.id)).status).toBe('cancelled');
    reply.open();

    expect(await app.followUp(run, 'Hello?')).toMatchObject({ status: 'answered', text: 'Hello.', calls: [] });
    expect(app.shop.requests).toEqual([]);
  });

  test('during a read answers every call, and the write behind it is never sent', async () => {
    await using app = await startApp(mode);
    app.model.callsAll(read('A1'), refund('A1')).says('Hello.');
    const order = app.shop.holdNextRead();
    const run = await app.submit();
    await order.reached;

    expect((await app.desk.runs.cancel(run.id)).status).toBe('cancelled');
    order.open();

    expect(statuses(await app.followUp(run, 'Hello?'))).toEqual(['cancelled', 'cancelled']);
    expect(app.results()).toMatchObject([{ isError: true }, { isError: true }]);
    expect(app.shop.refundRequests).toEqual([]);
  });

  test("during a write's gate keeps it from being sent", async () => {
    const gate = createGate();
    await using app = await startApp(mode, { issueRefund: { authorize: () => gate.pass().then(() => true) } });
    app.model.callsAll(read('A1'), refund('A1')).says('Hello.');
    const run = await app.submit();
    await gate.reached;

    expect(await app.desk.runs.cancel(run.id)).toMatchObject({ status: 'cancelled', effects: 'none' });
    gate.open();

    expect(statuses(await app.followUp(run, 'Hello?'))).toEqual(['completed', 'cancelled']);
    expect(app.shop.refundRequests).toEqual([]);
  });

  test('voids an approval, and the model gets that result before the next message', async () => {
    await using app = await startApp(mode);
    app.model.callsAll(read('A1'), refund('A1', 5_000)).says('Understood.');
    const run = await app.runToEnd();
    await expect(app.followUp(run, 'Make it 3000.')).rejects.toMatchObject({ code: 'wrong_state' });

    await app.desk.runs.cancel(run.id);
    const approve = app.desk.approvals.decide(run.calls[1].approvalId, { decision: 'approve', actor: { id: 'boss' } });

    await expect(approve).rejects.toMatchObject({ code: 'wrong_state' });
    expect(statuses(await app.followUp(run, 'Make it 3000.'))).toEqual(['completed', 'cancelled']);
    expect(app.results()[1].text).toContain('cancelled');
    expect(app.model.requests[1].messages.at(-1).content).toBe('Make it 3000.');
    expect(app.shop.refundRequests).toEqual([]);
  });

  test('of a write in flight waits for it, and keeps its receipt', async () => {
    await using app = await startApp(mode);
    app.model.callsAll(read('A1'), refund('A1')).says('It went through.');
    const reply = app.shop.holdNextRefundReply();
    const run = await app.submit();
    await reply.reached;

    expect(await app.desk.runs.cancel(run.id)).toMatchObject({ status: 'running', effects: 'pending' });
    reply.open();

    expect(await app.wait(run)).toMatchObject({ status: 'cancelled', effects: 'applied', receipts: [{}] });
    expect(app.model.requests).toHaveLength(1);
    await app.followUp(run, 'Did it go through?');
    expect(app.results()[1]).toMatchObject({ isError: false, text: expect.stringContaining('verified') });
    expect(app.shop.refundRequests).toHaveLength(1);
  });

  test('while reconciling ends the resends, and not the search', async () => {
    await using app = await startApp(mode, { issueRefund: { dedupesForMs: 86_400_000 } });
    app.model.callsAll(read('A1'), refund('A1'));
    const land = app.shop.applyNextRefundLate();
    const mend = app.shop.failReadBacks();
    const run = await app.submit();
    await app.until(run, { status: 'reconciling' });

    expect(await app.desk.runs.cancel(run.id)).toMatchObject({ status: 'reconciling', effects: 'in_doubt' });
    mend();
    const probes = app.shop.readBacks.length;
    await eventually(() => expect(app.shop.readBacks.length).toBeGreaterThan(probes + 1));
    land();

    expect(await app.wait(run)).toMatchObject({ status: 'cancelled', effects: 'applied', receipts: [{}] });
    expect(app.shop.refundRequests).toHaveLength(1);
  });
});

describeModes('an ended run', (mode) => {
  test('ignores a cancel, and is reopened by one of two follow-ups that arrive together', async () => {
    await using app = await startApp(mode);
    const reply = createGate();
    app.model.says('One.').replies({ content: [text('Two.')], until: reply.pass() });
    const run = await app.runToEnd();
    expect((await app.desk.runs.cancel(run.id)).status).toBe('answered');
    const other = mode === 'embedded' ? app.readback : await app.startPeer();

    const outcomes = await Promise.allSettled(
      [app.readback, other].map(({ runs }) => runs.followUp(run.id, { input: 'More.' })),
    );
    reply.open();

    expect(outcomes.flatMap(({ reason }) => reason?.code ?? [])).toEqual(['wrong_state']);
    expect(await app.wait(run)).toMatchObject({ status: 'answered', text: 'Two.', usage: { turns: 2 } });
    expect(app.model.requests.map(({ messages }) => messages.length)).toEqual([1, 3]);
  });
});

describeModes('a deploy', (mode) => {
  test('leaves a waiting run its model, prompt and tools, and gives new runs the new ones', async () => {
    await using app = await startApp(mode);
    app.model.replies({ content: [thinking('Refund it.'), toolUse(...read('A1')), toolUse(...refund('A1', 5_000))] });
    app.model.says('Refunded.').says('Hello.');
    const waiting = await app.runToEnd();
    const nothing = z.object({});
    const options = { input: nothing, output: nothing, authorize: () => true, run: () => ({}) };
    const tools = [readTool({ name: 'list', description: 'Lists.', ...options })];

    await app.restart({ tools, agent: { model: 'claude-opus-5-6', system: 'Be brief.' } });
    const run = await app.decide(waiting, 'approve');
    await app.runToEnd();

    const [before, after, fresh] = app.model.requests.map(({ model, system, tools }) => ({ model, system, tools }));
    expect(run).toMatchObject({ status: 'answered', calls: [{}, { status: 'verified' }] });
    expect(JSON.stringify(after)).toBe(JSON.stringify(before));
    expect(fresh).toMatchObject({
      model: 'claude-opus-5-6',
      system: [{ text: 'Be brief.' }],
      tools: [{}, {}, { name: 'list' }],
    });
  });

  test('brings its policy to bear on a write that was approved', async () => {
    await using app = await startApp(mode);
    app.model.callsAll(read('A1'), refund('A1', 5_000)).says('Sorry.');
    const waiting = await app.runToEnd();

    await app.restart({ config: { policy: () => false } });

    expect(statuses(await app.decide(waiting, 'approve'))).toEqual(['completed', 'denied']);
    expect(app.shop.refundRequests).toEqual([]);
  });
});
