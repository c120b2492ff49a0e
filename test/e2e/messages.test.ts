// What the Messages API is sent over a whole run, and what the run makes of its bills and errors.
import { failure, text, thinking, toolUse } from '@readback/testing';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { read, refund, startApp, statuses } from '../support/app.ts';
import { describeOneMode } from '../support/modes.ts';

describeOneMode('requests', (mode) => {
  test('ask for caching, and each begins with the bytes of the last, over a restart and a follow-up', async () => {
    await using app = await startApp(mode);
    app.model.replies({ content: [thinking('Große Summe.'), toolUse(...read('A1'))] });
    app.model.callsAll(refund('A1', 5_000)).says('Refunded 💶.').says('Goodbye.');
    const run = await app.runToEnd();
    await app.restart();
    await app.decide(run, 'approve');
    await app.followUp(run, 'Thanks.');

    const { requests } = app.model;
    expect(requests.map(({ cache_control }) => cache_control)).toEqual(Array(4).fill({ type: 'ephemeral' }));
    for (const [at, { raw }] of requests.slice(1).entries()) {
      const earlier = requests[at].raw.slice(0, -']}'.length);
      expect(raw.slice(0, earlier.length)).toBe(earlier);
    }
  });

  test("carry the agent's params, strict tools and output schema, whose bounds are checked here", async () => {
    const params = { max_tokens: 777, output_config: { effort: 'low' }, betas: ['some-beta'] };
    const agent = { params, output: z.object({ cents: z.int().nonnegative() }) };
    await using app = await startApp(mode, { agent, issueRefund: { strict: true } });
    app.model.callsAll(read('A1'), refund('A1', -5)).says('{"cents":0}');

    const run = await app.runToEnd();

    expect(run.output).toEqual({ cents: 0 });
    expect(statuses(run)).toEqual(['completed', 'invalid']);
    expect(app.shop.refundRequests).toEqual([]);
    for (const request of app.model.requests) {
      expect(request).toMatchObject({
        max_tokens: 777,
        output_config: { effort: 'low', format: { type: 'json_schema', schema: { required: ['cents'] } } },
      });
      expect(request.tools.map(({ strict }) => strict)).toEqual([undefined, true]);
      expect(request.headers['anthropic-beta']).toBe('some-beta');
    }
  });

  test("answer the model's question and the calls beside it, ahead of the user's reply", async () => {
    await using app = await startApp(mode, { agent: { askUser: true, output: z.object({ order: z.string() }) } });
    app.model.callsAll(read('A1'), ['ask_user', { question: 'This one?' }]).says('{"order":"A1"}');
    const asking = await app.runToEnd();

    const run = await app.followUp(asking, 'Yes.');

    expect(asking).toMatchObject({ status: 'needs_information', text: 'This one?', output: null });
    expect(run).toMatchObject({ status: 'answered', output: { order: 'A1' } });
    expect(app.results()).toHaveLength(2);
    expect(JSON.stringify(app.model.requests[1].messages.at(-1))).toContain('Yes.');
  });

  test('give back redacted thinking, server results and citations unchanged, and name the container', async () => {
    const serverTools = [{ type: 'code_execution_20250825', name: 'code_execution' }];
    await using app = await startApp(mode, { agent: { serverTools } });
    const citation = { type: 'char_location', cited_text: '30 días', document_index: 0, start_char_index: 0 };
    const content = [
      { type: 'redacted_thinking', data: 'c2VhbGVk' },
      { type: 'server_tool_use', id: 'srvtoolu_1', name: 'code_execution', input: { code: 'print(30)' } },
      { type: 'code_execution_tool_result', tool_use_id: 'srvtoolu_1', content: { stdout: '30\n', novel: [1] } },
      { ...text('Thirty days.'), citations: [citation, { ...citation, document_index: 1 }] },
      { ...toolUse(...read('A1'), { id: 'toolu_1' }), caller: { type: 'direct' } },
    ];
    app.model.replies({ content, container: { id: 'container_1' } });
    app.model.says('In time.').says('Goodbye.');
    const run = await app.runToEnd();
    await app.restart({ agent: { serverTools } });
    await app.followUp(run, 'Thanks.');

    const [opening, ...later] = app.model.requests;
    expect(opening.container).toBeUndefined();
    expect(later.map(({ container }) => container)).toEqual(['container_1', 'container_1']);
    expect(later.map(({ messages }) => messages[1].content)).toEqual([content, content]);
  });

  test('hold the images and documents of the input and of a follow-up as they were given', async () => {
    await using app = await startApp(mode);
    const inline = (type, media_type) => ({ type, source: { type: 'base64', media_type, data: 'AAEC/w==' } });
    const input = [inline('image', 'image/png'), inline('document', 'application/pdf'), text('Is this covered?')];
    const source = { type: 'text', media_type: 'text/plain', data: 'Returns:\r\n30 días' };
    const terms = [{ type: 'document', source, title: 'Terms', context: 'From the shop.' }];
    app.model.says('Send the terms.').says('Yes.');

    const run = await app.followUp(await app.runToEnd(input), terms);

    expect(run.status).toBe('answered');
    expect(app.model.requests[1].messages).toMatchObject([{ content: input }, {}, { content: terms }]);
  });
});

describeOneMode('usage', (mode) => {
  const usage = {
    input_tokens: 1_000,
    output_tokens: 100,
    cache_read_input_tokens: 10_000,
    cache_creation_input_tokens: 3_000,
    cache_creation: { ephemeral_5m_input_tokens: 2_000, ephemeral_1h_input_tokens: 1_000 },
  };
  const prices = { 'claude-sonnet-5-6': { input: 10, output: 100, cacheRead: 3 } };

  test.each([
    ['the built-in prices', {}, expect.closeTo(3 * (0.002 + 0.001 + 0.001 + 0.005 + 0.004), 9)],
    ["the config's prices", { config: { prices } }, expect.closeTo(3 * (0.01 + 0.01 + 0.03 + 0.025 + 0.02), 9)],
    ['no known price', { agent: { model: 'claude-novel' } }, null],
  ])('counts cache tokens apart, a discarded reply and a follow-up too, at %s', async (_, options, usd) => {
    await using app = await startApp(mode, options);
    const reply = { content: [text('Hello.')], usage };
    app.model.replies({ ...reply, stopReason: 'max_tokens' }).otherwise(() => reply);

    const run = await app.followUp(await app.runToEnd(), 'Hello?');

    const tokens = { inputTokens: 3_000, outputTokens: 300, cacheReadTokens: 30_000, cacheWriteTokens: 9_000 };
    expect(run.usage).toMatchObject({ ...tokens, turns: 2, usd });
  });
});

describeOneMode('the operator', (mode) => {
  const headers = { 'request-id': 'req_1' };
  const capped = { headers, message: 'Monthly cap reached', errorCode: 'enforced_spend_limit_reached' };
  const ownLimit = { headers, message: 'You have reached your specified API usage limits.' };

  test.each([
    ['a spend cap', failure(429, 'rate_limit_error', capped), 'spend_limit'],
    ["the account's own limit", failure(400, 'invalid_request_error', ownLimit), 'spend_limit'],
    ['a bad key', failure(401, 'authentication_error', { headers, message: 'Invalid token' }), 'bad_credentials'],
  ])("is told of %s after one request, with the API's words and its request id", async (_, refusal, reason) => {
    await using app = await startApp(mode);
    app.model.otherwise(() => refusal);

    const run = await app.runToEnd();

    expect(run).toMatchObject({ stopReason: reason, stopDetail: refusal.message });
    expect(run.statusMessage).not.toContain(refusal.message);
    expect(app.logs).toContainEqual(
      expect.objectContaining({ level: 'error', runId: run.id, reason, requestId: 'req_1' }),
    );
    expect(app.model.requests).toHaveLength(1);
  });

  test('finds the request id of each passing failure in the logs, also of one inside a stream', async () => {
    await using app = await startApp(mode);
    app.model.fails(500, 'api_error', { headers }).replies({ content: [], breakWith: 'overloaded_error' });
    app.model.says('Hello.');

    const run = await app.runToEnd();

    expect(app.logs.filter(({ runId, level }) => runId === run.id && level === 'warn')).toMatchObject([
      { reason: 'server_error', requestId: 'req_1' },
      { reason: 'overloaded', requestId: expect.stringMatching(/^req_\w{32}$/) },
    ]);
  });
});
