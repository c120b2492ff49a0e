import { failure, text, thinking, toolUse } from '@readback/testing';
import { readTool } from 'readback';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { read, refund, startApp, statuses } from '../support/app.ts';
import { describeModes, describeOneMode } from '../support/modes.ts';

const search = { type: 'server_tool_use', id: 'srvtoolu_1', name: 'web_search', input: { query: 'returns' } };
const found = { type: 'web_search_tool_result', tool_use_id: 'srvtoolu_1', content: [] };
const searching = { agent: { serverTools: [{ type: 'web_search_20250305', name: 'web_search' }] } };
const wholeRefund = toolUse(...refund('A1'));
const cutRefund = toolUse('issue_refund', {}, { rawInput: '{"order_id":"A1","cents":15' });
const twins = ['A1', 'A2'].map((id) => toolUse(...read(id), { id: 'toolu_1' }));

describeOneMode('replies that start nothing', (mode) => {
  test.each([
    ['repeated ids', { content: twins }, 'failed', 'repeated_tool_use_id', 3],
    ['cut input at max_tokens', { content: [cutRefund], stopReason: 'max_tokens' }, 'truncated', 'max_tokens', 3],
    ['a whole call at max_tokens', { content: [wholeRefund], stopReason: 'max_tokens' }, 'truncated', 'max_tokens', 3],
    ['cut input at tool_use', { content: [cutRefund] }, 'truncated', 'max_tokens', 3],
    ['a call at end_turn', { content: [wholeRefund], stopReason: 'end_turn' }, 'failed', 'malformed_reply', 3],
    ['tool_use with no call', { content: [text('Hm.')], stopReason: 'tool_use' }, 'failed', 'malformed_reply', 3],
    [
      'a missed strict schema',
      { content: [wholeRefund], stopReason: 'schema_enforcement_failed' },
      'failed',
      'schema_enforcement_failed',
      3,
    ],
    [
      'a server timeout',
      { content: [wholeRefund], stopReason: 'server_timeout' },
      'service_unavailable',
      'server_timeout',
      3,
    ],
    ['a refusal', { content: [wholeRefund], stopReason: 'refusal' }, 'refused', 'refusal', 1],
    ['an unknown stop reason', { content: [wholeRefund], stopReason: 'novel' }, 'failed', 'novel', 1],
    [
      'an error event',
      { content: [wholeRefund], breakWith: 'overloaded_error' },
      'service_unavailable',
      'overloaded',
      2,
    ],
    ['a dropped stream', { content: [wholeRefund], breakWith: 'drop' }, 'service_unavailable', 'broken_stream', 2],
    ['a bad API key', failure(401, 'authentication_error'), 'failed', 'bad_credentials', 1],
    [
      'a spend limit',
      failure(429, 'rate_limit_error', { errorCode: 'enforced_spend_limit_reached' }),
      'service_unavailable',
      'spend_limit',
      1,
    ],
  ])('%s, every time: the run stops, nothing is stored, and it can go on', async (_, reply, status, reason, tries) => {
    await using app = await startApp(mode, { issueRefund: { needs: [] }, config: { modelAttempts: 2 } });
    app.model.otherwise(() => reply);

    const run = await app.runToEnd();

    expect(run).toMatchObject({ status, stopReason: reason, calls: [], text: null });
    expect(app.model.requests).toHaveLength(tries);
    app.model.says('Hello.');
    expect((await app.followUp(run, 'Hello?')).status).toBe('answered');
    expect(app.model.requests.at(-1).messages.map(({ role }) => role)).not.toContain('assistant');
    expect(app.shop.requests).toEqual([]);
  });

  test.each([
    ['a full context window', { content: [wholeRefund], stopReason: 'model_context_window_exceeded' }, 'truncated'],
    ['a refused history', failure(400, 'invalid_request_error', { message: 'Could not process image' }), 'failed'],
  ])('%s ends the run with no retry, and a follow-up is advised to start anew', async (_, reply, status) => {
    await using app = await startApp(mode, { issueRefund: { needs: [] } });
    app.model.replies(reply);

    const run = await app.runToEnd();

    expect(run).toMatchObject({ status, calls: [] });
    await expect(app.followUp(run, 'Hello?')).rejects.toThrow('Start a new run');
    expect(app.model.requests).toHaveLength(1);
    expect(app.shop.requests).toEqual([]);
  });

  test('an id from an earlier turn is not run again', async () => {
    await using app = await startApp(mode);
    app.model.replies({ content: [twins[0]] }).replies({ content: [twins[1]] });
    app.model.says('Done.');

    expect((await app.runToEnd()).status).toBe('answered');
    expect(app.shop.orderReads).toEqual(['A1']);
  });

  test('silence after a refund is prompted once, then fails and keeps the receipt', async () => {
    await using app = await startApp(mode);
    app.model.callsAll(read('A1'), refund('A1')).replies({ content: [] }).replies({ content: [] }).says('Refunded.');

    const run = await app.runToEnd();

    expect(run).toMatchObject({ status: 'failed', effects: 'applied', receipts: [{ tool: 'issue_refund' }] });
    expect(run.statusMessage).toContain('1 change was applied');
    expect(app.model.requests).toHaveLength(3);
    expect((await app.followUp(run, 'hello?')).status).toBe('answered');
    expect(app.shop.refundRequests).toHaveLength(1);
  });
});

describeModes('recovering a turn', (mode) => {
  test('after a cut, a broken and a throttled reply, the good one alone is stored and run', async () => {
    await using app = await startApp(mode, { issueRefund: { needs: [] } });
    app.model
      .replies({ content: [cutRefund], stopReason: 'max_tokens' })
      .replies({ content: [wholeRefund], breakWith: 'overloaded_error' })
      .fails(429, 'rate_limit_error')
      .callsAll(refund('A1'))
      .says('Refunded.');

    const run = await app.runToEnd();

    const { requests } = app.model;
    expect(run).toMatchObject({ status: 'answered', calls: [{ status: 'verified' }] });
    expect(requests[1].max_tokens).toBeGreaterThan(requests[0].max_tokens);
    expect(requests[4].messages).toHaveLength(3);
    expect(app.shop.refundRequests).toMatchObject([{ cents: 1_500 }]);
  });

  test('a throttled run says why it waits, and holds no worker', async () => {
    const agents = [
      { name: 'support', model: 'claude-sonnet-5-6' },
      { name: 'other', model: 'claude-haiku-5-5' },
    ];
    await using app = await startApp(mode, { config: { agents, turnConcurrency: 1 } });
    app.model.fails(429, 'rate_limit_error', { headers: { 'retry-after': '600' } }).says('Hello.');

    const throttled = await app.submit();
    await app.until(throttled, { blockedOn: { reason: 'rate_limited' } });

    expect((await app.runToEnd('Hello.', { agent: 'other' })).status).toBe('answered');
    expect(await app.desk.runs.get(throttled.id)).toMatchObject({ status: 'running' });
    expect(app.model.requests).toHaveLength(2);
  });
});

describeOneMode('replies that are stored', (mode) => {
  test('a silent stream is given up, and the turn asked again', async () => {
    await using app = await startApp(mode, { config: { streamIdleMs: 300 } });
    app.model.hangs().otherwise(() => ({ content: [text('Hello.')] }));

    expect(await app.runToEnd()).toMatchObject({ status: 'answered', usage: { turns: 1 } });
  });

  test('a stop sequence ends the run, and is named', async () => {
    await using app = await startApp(mode, { agent: { params: { stop_sequences: ['END'] } } });
    app.model.replies({ content: [text('Hello.')], stopReason: 'stop_sequence', stopSequence: 'END' });

    expect(await app.runToEnd()).toMatchObject({
      status: 'answered',
      stopReason: 'stop_sequence',
      stopSequence: 'END',
    });
  });

  test.each([
    ['{"refundable":true}', { status: 'answered', output: { refundable: true } }],
    ['Yes, really.', { status: 'failed', stopReason: 'output_contract', output: null }],
  ])('an answer that breaks its contract gets one repair try: %s', async (repair, expected) => {
    await using app = await startApp(mode, { agent: { output: z.object({ refundable: z.boolean() }) } });
    app.model.says('{"refundable":"yes"}').says(repair);

    expect(await app.runToEnd()).toMatchObject(expected);
    expect(app.model.requests).toHaveLength(2);
    expect(app.model.requests[1].messages.at(-1).content).toContain('refundable');
  });

  test('an input that streams as the empty string is an empty object', async () => {
    const nothing = z.object({});
    const options = { input: nothing, output: nothing, authorize: () => true, run: () => ({}) };
    await using app = await startApp(mode, { tools: [readTool({ name: 'list', description: 'Lists.', ...options })] });
    app.model.replies({ content: [toolUse('list', {}, { rawInput: '' })] }).says('None.');

    expect(await app.runToEnd()).toMatchObject({ status: 'answered', calls: [{ status: 'completed', input: {} }] });
    expect(app.model.requests[1].messages[1].content[0].input).toEqual({});
  });

  test('an array sent as a string is invalid, is not coerced, and is made good by the next call', async () => {
    const seen = [];
    const tagOrder = readTool({
      name: 'tag_order',
      description: 'Tags.',
      input: z.object({ tags: z.array(z.string()) }),
      output: z.number(),
      authorize: () => true,
      run: ({ tags }) => seen.push(tags),
    });
    await using app = await startApp(mode, { tools: [tagOrder] });
    app.model
      .calls('tag_order', { tags: '["gift"]' })
      .calls('tag_order', { tags: ['gift'] })
      .says('Tagged.');

    const run = await app.runToEnd();

    expect(run.status).toBe('answered');
    expect(statuses(run)).toEqual(['invalid', 'completed']);
    expect(app.results(1)[0].text).toMatch(/tags.*expected array/);
    expect(seen).toEqual([['gift']]);
  });

  test('a paused reply goes back as it is, with nothing after it', async () => {
    await using app = await startApp(mode, searching);
    app.model.replies({ content: [search], stopReason: 'pause_turn' }).replies({ content: [found, text('30 days.')] });

    expect(await app.runToEnd()).toMatchObject({ status: 'answered', text: '30 days.', calls: [] });
    expect(app.model.requests[1].messages.at(-1)).toEqual({ role: 'assistant', content: [search] });
  });

  test('endless pauses run out of budget', async () => {
    await using app = await startApp(mode, searching);
    app.model.otherwise(() => ({ content: [{ ...search, id: undefined }], stopReason: 'pause_turn' }));

    const run = await app.runToEnd('Search.', { budget: { pauses: 2 } });

    expect(run).toMatchObject({ status: 'budget_exceeded', stopReason: 'budget:pauses' });
    expect(app.model.requests).toHaveLength(3);
  });

  test("a server tool's call gets no result from us", async () => {
    await using app = await startApp(mode, searching);
    app.model.replies({ content: [search, toolUse(...read('A1'))] }).replies({ content: [found, text('Yes.')] });

    const run = await app.runToEnd();

    expect(run.status).toBe('answered');
    expect(app.model.requests[1].messages.at(-1).content).toMatchObject([{ tool_use_id: run.calls[0].toolUseId }]);
  });

  test.each([100, 20_000])('an input nested %i deep runs nothing, and the run goes on', async (depth) => {
    await using app = await startApp(mode);
    const rawInput = `{"order_id":${'['.repeat(depth)}${']'.repeat(depth)}}`;
    app.model.replies({ content: [toolUse('get_order', {}, { rawInput })] }).says('Sorry.');

    expect((await app.runToEnd()).text).toBe('Sorry.');
    expect(app.shop.requests).toEqual([]);
  });

  test('a write on a resource with a NUL or a very long name is stored like any other', async () => {
    await using app = await startApp(mode, { issueRefund: { needs: [], authorize: () => true } });
    const long = Array.from({ length: 400 }, () => crypto.randomUUID()).join('');
    app.model.callsAll(refund('A\0'), refund(long)).says('Refunded.');

    expect(statuses(await app.runToEnd())).toEqual(['verified', 'verified']);
  });

  test('blank text, closing thinking and half an emoji never spoil the history', async () => {
    await using app = await startApp(mode);
    app.model
      .replies({ content: [thinking('Look.'), text(' \n'), toolUse(...read('A\ud83d'))] })
      .replies({ content: [text('No \ud83d\0'), thinking('Done.')] })
      .says('Hello.');

    const run = await app.runToEnd('Hi \ud83d\0');

    expect((await app.followUp(run, 'Hello?')).status).toBe('answered');
  });
});
