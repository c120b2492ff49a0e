import { toolUse } from '@readback/testing';
import { expect, test } from 'vitest';
import { eventually, read, refund, startApp, statuses } from '../support/app.ts';
import { describeModes, describeOneMode } from '../support/modes.ts';

/** Each reply takes 1,000 tokens and costs 0.6 cents. */
const again = () => ({ content: [toolUse(...read('A1'))], usage: { input_tokens: 500, output_tokens: 500 } });

describeModes('an endless loop', (mode) => {
  test.each([
    ['turns', 3, 3],
    ['toolCalls', 2, 2],
    ['tokens', 2_500, 2],
    ['usd', 0.015, 2],
  ])('is stopped by its budget of %s, and a follow-up has a budget of its own', async (name, limit, reads) => {
    await using app = await startApp(mode, { agent: { budget: { [name]: limit } } });
    app.model.otherwise(again);

    const run = await app.runToEnd();

    expect(run).toMatchObject({ status: 'budget_exceeded', stopReason: `budget:${name}` });
    expect(app.model.requests).toHaveLength(3);
    expect(app.shop.orderReads).toHaveLength(reads);
    app.model.callsAll(read('A2')).says('Done.');
    expect((await app.followUp(run, 'Try A2.')).status).toBe('answered');
  });

  test.each([
    ['budget:seconds', () => ({ budget: { seconds: 0.1 } })],
    ['deadline', () => ({ deadline: new Date(Date.now() + 200).toISOString() })],
  ])('is stopped by %s, with every call answered', async (stopReason, limit) => {
    await using app = await startApp(mode, { agent: { budget: { turns: 10_000, toolCalls: 10_000 } } });
    app.model.otherwise(again);

    const run = await app.runToEnd('Hello.', limit());

    expect(run).toMatchObject({ status: 'budget_exceeded', stopReason });
    expect(statuses(run).filter((status) => status !== 'completed' && status !== 'cancelled')).toEqual([]);
  });
});

describeOneMode('budgets', (mode) => {
  test.each([
    ['model', (app) => app.model.hangs()],
    ['tool', (app) => app.model.callsAll(read('A1')) && app.shop.hangReads('A1')],
  ])('the seconds run out on a %s that never answers', async (_, hang) => {
    await using app = await startApp(mode);
    hang(app);

    const run = await app.runToEnd('Hello.', { budget: { seconds: 0.2 } });

    expect(run).toMatchObject({ status: 'budget_exceeded', stopReason: 'budget:seconds' });
  });

  test('the seconds leave out time spent waiting for a person', async () => {
    await using app = await startApp(mode, { issueRefund: { needs: [], authorize: () => true } });
    app.model.callsAll(refund('A1', 5_000)).says('Refunded.');
    const waiting = await app.runToEnd('Refund.', { budget: { seconds: 1.5 } });

    await eventually(() => expect(Date.now()).toBeGreaterThan(Date.parse(waiting.createdAt) + 1_500));

    expect((await app.decide(waiting, 'approve')).status).toBe('answered');
  });

  test('a task can narrow a budget, and cannot widen it', async () => {
    await using app = await startApp(mode, { agent: { budget: { turns: 2 } } });
    app.model.otherwise(again);

    expect((await app.runToEnd('Hello.', { budget: { turns: 1 } })).usage.turns).toBe(1);
    expect((await app.runToEnd('Hello.', { budget: { turns: 9 } })).usage.turns).toBe(2);
  });

  test("a turn's calls run all or none", async () => {
    await using app = await startApp(mode);
    app.model.callsAll(read('A1'), refund('A1'), read('A2'));

    const run = await app.runToEnd('Hello.', { budget: { toolCalls: 2 } });

    expect(run.status).toBe('budget_exceeded');
    expect(statuses(run)).toEqual(['cancelled', 'cancelled', 'cancelled']);
    expect(app.shop.requests).toEqual([]);
  });

  test('a deadline that has passed asks the model nothing', async () => {
    await using app = await startApp(mode);

    const run = await app.runToEnd('Hello.', { deadline: '2020-01-01T00:00:00Z' });

    expect(run).toMatchObject({ status: 'budget_exceeded', stopReason: 'deadline' });
    expect(app.model.requests).toEqual([]);
  });

  test('a deadline voids a pending approval', async () => {
    await using app = await startApp(mode, { issueRefund: { needs: [] } });
    app.model.callsAll(refund('A1', 5_000));

    const submitted = await app.submit('Refund.', { deadline: new Date(Date.now() + 1_000).toISOString() });
    await app.until(submitted, { status: 'budget_exceeded', stopReason: 'deadline' });

    expect((await app.desk.approvals.list()).data).toEqual([]);
    expect(app.shop.refundRequests).toEqual([]);
  });
});
