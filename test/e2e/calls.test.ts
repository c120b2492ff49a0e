import { Rejected, readTool } from 'readback';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { read, refund, startApp, statuses } from '../support/app.ts';
import { describeModes, describeOneMode } from '../support/modes.ts';

describeModes('reads', (mode) => {
  test('of two reads one times out, and both are answered in one message', async () => {
    const getOrder = { timeoutMs: 400, authorize: () => true, run: hangsOnA1 };
    const signals = [];
    function hangsOnA1({ order_id }, { signal }) {
      if (order_id !== 'A1') return { order_id, status: 'delivered', age_days: 3 };
      signals.push(signal);
      return new Promise(() => {});
    }
    await using app = await startApp(mode, { getOrder, config: { toolAttempts: 1 } });
    app.model.callsAll(read('A1'), read('A2')).says('Both were delivered.');

    const run = await app.runToEnd();

    expect(run.status).toBe('service_unavailable');
    expect(statuses(run)).toEqual(['timeout', 'completed']);
    expect(app.results().map(({ isError }) => isError)).toEqual([true, false]);
    expect(signals.map(({ aborted }) => aborted)).toEqual([true]);
    expect(app.model.requests).toHaveLength(2);
  });

  test("reads run together, and their results keep the model's order whichever ends sooner", async () => {
    await using app = await startApp(mode);
    app.model.callsAll(read('A1'), read('A2')).says('Done.');
    const slow = app.shop.holdNextRead('A1');

    const submitted = await app.submit();
    await app.until(submitted, { status: 'running', calls: [{ status: 'running' }, { status: 'completed' }] });
    expect(app.model.requests).toHaveLength(1);
    slow.open();

    expect((await app.wait(submitted)).status).toBe('answered');
    expect(app.results().map(({ text }) => JSON.parse(text).order_id)).toEqual(['A1', 'A2']);
  });

  test('a read is tried again a bounded number of times, and the model sees just the last outcome', async () => {
    await using app = await startApp(mode);
    app.model.callsAll(read('A1'), read('A2')).says('Done.');
    app.shop.failReads('A1', 2);
    app.shop.failReads('A2');

    const run = await app.runToEnd();

    expect(run.status).toBe('service_unavailable');
    expect(statuses(run)).toEqual(['completed', 'unavailable']);
    expect(app.shop.orderReads.toSorted()).toEqual(['A1', 'A1', 'A1', 'A2', 'A2', 'A2']);
    expect(app.model.requests).toHaveLength(2);
  });
});

describeModes('order and needs', (mode) => {
  test('a needed read that the model put after its write moves ahead, and is its fact', async () => {
    const facts = [];
    const authorize = (_, ctx) => facts.push(ctx.fact('get_order').order_id) > 0;
    await using app = await startApp(mode, { issueRefund: { authorize } });
    app.model.callsAll(refund('A1'), read('A2'), read('A1')).says('Refunded.');

    const run = await app.runToEnd();

    expect(run.status).toBe('answered');
    expect(statuses(run)).toEqual(['verified', 'completed', 'completed']);
    expect(facts).toEqual(['A1']);
    expect(app.results().map(({ toolUseId }) => toolUseId)).toEqual(run.calls.map(({ toolUseId }) => toolUseId));
  });

  test('a write holds up later calls on its own resource, and none on another', async () => {
    await using app = await startApp(mode);
    app.model.callsAll(read('A1'), refund('A1'), read('A1'), read('A2'), refund('A2')).says('Refunded.');
    const secondOrder = app.shop.holdNextRead('A2');
    const reply = app.shop.holdNextRefundReply();

    const submitted = await app.submit();
    await reply.reached;
    secondOrder.open();
    const calls = ['completed', 'running', 'waiting', 'completed', 'verified'].map((status) => ({ status }));
    await app.until(submitted, { calls, effects: 'pending' });
    expect(app.shop.orderReads.toSorted()).toEqual(['A1', 'A2']);
    reply.open();

    expect((await app.wait(submitted)).status).toBe('answered');
    expect(app.shop.refunds.map(({ order_id }) => order_id)).toEqual(['A1', 'A2']);
  });
});

describeOneMode('needs and skips', (mode) => {
  test.each([
    ['was never made', [], 'need_missing', 'needs_information'],
    ['was of another order', [read('A2')], 'need_missing', 'needs_information'],
    ['failed', [read('A1')], 'need_failed', 'service_unavailable'],
  ])('a write whose needed read %s is skipped', async (_, reads, reason, status) => {
    await using app = await startApp(mode);
    app.shop.failReads('A1');
    app.model.callsAll(...reads, refund('A1')).says('Refunded.');

    const run = await app.runToEnd();

    expect(run.status).toBe(status);
    expect(run.calls.at(-1)).toMatchObject({ status: 'skipped', reason });
    expect(app.results().at(-1)).toMatchObject({ isError: true, text: expect.stringContaining('get_order') });
    expect(app.shop.refundRequests).toEqual([]);
  });

  test('a need binds to the nearest earlier call, also from an earlier turn', async () => {
    const facts = [];
    let age_days = 0;
    const getOrder = { run: ({ order_id }) => ({ order_id, status: 'delivered', age_days: ++age_days }) };
    const authorize = (_, ctx) => facts.push(ctx.fact('get_order').age_days) > 0;
    await using app = await startApp(mode, { getOrder, issueRefund: { authorize } });
    app.model.callsAll(read('A1')).callsAll(read('A1')).callsAll(refund('A1'), read('A1')).says('Refunded.');

    expect((await app.runToEnd()).status).toBe('answered');
    expect(facts).toEqual([2]);
  });

  test('a need may name a resource of its own', async () => {
    const issueRefund = { needs: [{ tool: 'get_order', resource: () => 'order:A3' }] };
    await using app = await startApp(mode, { issueRefund });
    app.model.callsAll(read('A1'), refund('A1')).callsAll(read('A3'), refund('A1')).says('Refunded.');

    const run = await app.runToEnd();

    expect(run.status).toBe('answered');
    expect(statuses(run)).toEqual(['completed', 'skipped', 'completed', 'verified']);
    expect(app.shop.refundRequests).toHaveLength(1);
  });

  test('a write after one that failed in the same turn is skipped, and a read is not', async () => {
    await using app = await startApp(mode);
    app.shop.refuseRefunds(422, 1);
    app.model.callsAll(read('A1'), refund('A1', 100), refund('A1', 200), read('A1')).says('Sorry.');

    const run = await app.runToEnd();

    expect(run.status).toBe('declined');
    expect(statuses(run)).toEqual(['completed', 'rejected', 'skipped', 'completed']);
    expect(app.shop.refundRequests).toHaveLength(1);
  });
});

const tool = (options) =>
  readTool({
    name: 'look',
    description: 'Looks.',
    input: z.object({}),
    output: z.object({}),
    authorize: () => true,
    run: () => ({}),
    ...options,
  });

describeModes('stored results', (mode) => {
  test('a date, an absent field and awkward text reach the model as the same bytes on every later turn', async () => {
    const output = z.object({ text: z.string(), at: z.date(), note: z.string().optional() });
    const look = tool({ output, run: () => ({ text: 'a\0b', at: new Date(0), note: undefined }) });
    await using app = await startApp(mode, { tools: [look] });
    app.model.calls('look').says('In 1970.').says('Still 1970.');

    const run = await app.runToEnd();
    await app.restart({ tools: [look] });
    await app.followUp(run, 'When?');

    const [, second, third] = app.model.requests;
    expect(statuses(run)).toEqual(['completed']);
    expect(app.results(1)[0].text).toBe('{"text":"a\\u0000b","at":"1970-01-01T00:00:00.000Z","note":null}');
    expect(JSON.stringify(third.messages.slice(0, 3))).toBe(JSON.stringify(second.messages));
  });
});

describeOneMode('awkward results and schemas', (mode) => {
  test('a read whose result breaks its schema is unavailable, and none of it is shown', async () => {
    await using app = await startApp(mode, { getOrder: { run: () => ({ status: 'classified' }) } });
    app.model.callsAll(read('A1')).says('Sorry.');

    const run = await app.runToEnd();

    expect(run).toMatchObject({ status: 'service_unavailable', calls: [{ status: 'unavailable' }] });
    expect(app.model.requests[1].raw).not.toContain('classified');
  });

  test('a record that breaks its schema does not undo a verified write', async () => {
    const issueRefund = { readBack: () => ({ refund_id: 'r1', cents: 500n }), matches: () => true };
    await using app = await startApp(mode, { issueRefund });
    app.model.callsAll(read('A1'), refund('A1', 500)).says('Refunded.');

    const run = await app.runToEnd();

    expect(run).toMatchObject({ status: 'answered', receipts: [{ tool: 'issue_refund' }] });
    expect(run.calls[1]).toMatchObject({ status: 'verified', outputProblem: expect.stringContaining('cents') });
    expect(app.results()[1]).toMatchObject({ isError: false, text: expect.stringContaining('could not be shown') });
    expect(app.shop.refundRequests).toHaveLength(1);
  });

  test('thirty large results are all answered, cut with markers; a prompt still too long is truncated', async () => {
    const look = tool({ output: z.object({ text: z.string() }), run: () => ({ text: '😀'.repeat(24_000) }) });
    await using app = await startApp(mode, { tools: [look] });
    app.model.callsAll(...Array(30).fill(['look']));
    app.model.fails(400, 'invalid_request_error', { message: 'prompt is too long: 250000 tokens > 200000 maximum' });

    const run = await app.runToEnd();

    const texts = app.results().map(({ text }) => text);
    expect(run.status).toBe('truncated');
    expect(statuses(run)).toEqual(Array(30).fill('completed'));
    expect(texts).toEqual(Array(30).fill(expect.stringMatching(/\bcut\b/i)));
    expect(texts.join('').length).toBeLessThanOrEqual(200_000);
  });

  test.each([
    ['an Error', new Error('secret'), 'unavailable', 3],
    ['null', null, 'unavailable', 3],
    ['an object with no prototype', Object.create(null), 'unavailable', 3],
    ['Rejected', new Rejected('The order is archived.'), 'rejected', 1],
  ])('a read that throws %s settles, with no stack for the model', async (_, thrown, status, tries) => {
    const attempts = [];
    const look = tool({ run: (_, ctx) => Promise.reject(attempts.push(ctx.attempt) && thrown) });
    await using app = await startApp(mode, { tools: [look] });
    app.model.calls('look').says('Sorry.');

    const run = await app.runToEnd();

    expect(statuses(run)).toEqual([status]);
    expect(attempts).toEqual([1, 2, 3].slice(0, tries));
    expect(app.results()[0].text).not.toMatch(/secret|\.ts:/);
  });

  test('a transformed input is shown as a string, and converted once, even after an approval', async () => {
    const days = [];
    const day = z.iso.date().transform((text) => new Date(text));
    const issueRefund = {
      input: z.object({ order_id: z.string(), cents: z.int(), day }),
      execute: (input) => days.push(input.day),
      readBack: (input) => ({ refund_id: 'r1', cents: input.cents, state: 'settled' }),
    };
    await using app = await startApp(mode, { issueRefund });
    app.model.callsAll(read('A1'), ['issue_refund', { order_id: 'A1', cents: 5_000, day: '2030-01-02' }]).says('Done.');

    const run = await app.decide(await app.runToEnd(), 'approve');

    expect(run).toMatchObject({ status: 'answered', calls: [{}, { input: { day: '2030-01-02' } }] });
    expect(app.model.requests[0].tools[1].input_schema.properties.day.type).toBe('string');
    expect(days).toEqual([new Date('2030-01-02')]);
  });

  test('a union at the root of an input fails at load, naming the tool and the fix', () => {
    const input = z.discriminatedUnion('by', [z.object({ by: z.literal('id') }), z.object({ by: z.literal('day') })]);

    expect(() => tool({ input })).toThrow(/"look".*nest/is);
  });
});
