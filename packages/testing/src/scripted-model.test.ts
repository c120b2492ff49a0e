import Anthropic from '@anthropic-ai/sdk';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { failure, startScriptedModel, text, thinking, toolResults, toolUse } from './index.ts';

const model = await startScriptedModel();
const clientOf = ({ clientOptions }) => new Anthropic({ ...clientOptions, maxRetries: 0 });
const { messages } = clientOf(model);
const ask = (content = 'Hello') => ({
  model: 'claude-sonnet-5-6',
  max_tokens: 1_024,
  messages: [{ role: 'user', content }],
});
const post = (server, body) =>
  fetch(`${server.url}/v1/messages`, {
    method: 'POST',
    headers: { authorization: `Bearer ${server.clientOptions.apiKey}` },
    body: JSON.stringify(body),
  });

async function streamEvents(events = []) {
  for await (const event of await messages.create({ ...ask(), stream: true })) events.push(event);
  return events;
}
const fragmentsIn = (events) => events.flatMap(({ delta }) => delta?.partial_json ?? []);

beforeEach(() => model.reset());
afterAll(() => model.close());

describe.each([
  ['unstreamed', (request) => messages.create(request)],
  ['streamed', (request) => messages.stream(request).finalMessage()],
])('%s', (_, send) => {
  test('replies are used once each, in order, until the script runs out', async () => {
    model
      .calls('get_order', { id: 'A1 🧾' })
      .callsAll(['a', { n: 1 }], ['b'])
      .says('Done.');

    expect(await send(ask())).toMatchObject({
      stop_reason: 'tool_use',
      content: [{ type: 'tool_use', name: 'get_order', input: { id: 'A1 🧾' } }],
    });
    const { content } = await send(ask());
    expect(content.map(({ input }) => input)).toEqual([{ n: 1 }, {}]);
    expect(content[0].id).not.toBe(content[1].id);
    expect(await send(ask())).toMatchObject({ stop_reason: 'end_turn', content: [text('Done.')] });
    await expect(send(ask())).rejects.toMatchObject({ status: 400, apiMessage: expect.stringContaining('ran out') });
    expect(model.refusals).toEqual([]);
  });

  test('a spec sets the stop, the usage and the container, and other blocks pass through', async () => {
    const content = [
      { type: 'redacted_thinking', data: 'opaque' },
      { ...text('Cited'), citations: [{ type: 'char_location', cited_text: 'source' }] },
    ];
    const usage = { input_tokens: 7, output_tokens: 9, cache_read_input_tokens: 11 };
    const container = { id: 'container_1' };
    model.replies({ content, stopReason: 'stop_sequence', stopSequence: 'END', usage, container });

    const reply = await send(ask());

    expect(reply).toMatchObject({ content, stop_reason: 'stop_sequence', stop_sequence: 'END', usage, container });
  });

  test('thinking is signed so that it can be sent back', async () => {
    model.replies({ content: [thinking('Look it up.'), toolUse('get_order', {}, { id: 'a' })] }).says('Done.');
    const request = ask();
    request.messages.push(
      { role: 'assistant', content: (await send(request)).content },
      { role: 'user', content: [{ type: 'tool_result', tool_use_id: 'a', content: 'shipped' }] },
    );

    expect((await send(request)).stop_reason).toBe('end_turn');
  });

  test('a failure carries its status, type, code and headers', async () => {
    model.fails(429, 'rate_limit_error', { message: 'Slow down', errorCode: 'cap', headers: { 'retry-after': '3' } });

    const error = await send(ask()).catch((thrown) => thrown);

    expect(error).toMatchObject({ status: 429, type: 'rate_limit_error', apiMessage: 'Slow down', errorCode: 'cap' });
    expect(error.headers.get('retry-after')).toBe('3');
    expect(model.refusals).toEqual([]);
  });

  test.each([{ breakWith: 'overloaded_error' }, { breakWith: 'close' }, { breakWith: 'drop' }, { cutAtByte: 40 }])(
    'a reply with %o is never complete',
    async (fault) => {
      model.replies({ content: [text('Hi')], ...fault });

      expect(await send(ask()).catch(() => undefined)).toBeUndefined();
      expect(model.refusals).toEqual([]);
    },
  );
});

test('tool input arrives in several fragments, between the usual events', async () => {
  model.calls('get_order', { order_id: 'A1' });

  const events = await streamEvents();

  expect(fragmentsIn(events)).toEqual(['', '{"ord', 'er_id', '":"A1', '"}']);
  expect([...new Set(events.map(({ type }) => type))]).toEqual([
    'message_start',
    'content_block_start',
    'content_block_delta',
    'content_block_stop',
    'message_delta',
    'message_stop',
  ]);
});

test('raw input is streamed as written, and its block can be left open', async () => {
  const cut = toolUse('refund', {}, { rawInput: '{"cents":12,"note":"ab', unclosed: true });
  model.replies({ content: [cut], stopReason: 'max_tokens' });

  const events = await streamEvents();

  expect(fragmentsIn(events).join('')).toBe('{"cents":12,"note":"ab');
  expect(events.map(({ type }) => type)).not.toContain('content_block_stop');
  expect(JSON.stringify(events)).not.toMatch(/rawInput|unclosed/);
});

test('unstreamed, a huge number keeps its digits and cut input is empty', async () => {
  const content = ['{"id":9007199254740993}', '{"id":'].map((rawInput) => toolUse('refund', {}, { rawInput }));
  model.replies({ content });

  const body = await (await post(model, ask())).text();

  expect(body).toContain('"input":{"id":9007199254740993}');
  expect(JSON.parse(body).content[1].input).toEqual({});
});

test('a stream can break after its blocks, loudly or silently', async () => {
  model.replies({ content: [text('Hi')], breakWith: 'overloaded_error' });
  model.replies({ content: [text('Hi')], breakWith: 'close' });
  const beforeError = [];

  await expect(streamEvents(beforeError)).rejects.toMatchObject({ type: 'overloaded_error', status: undefined });
  expect(beforeError.at(-1).type).toBe('content_block_stop');
  expect((await streamEvents()).at(-1).type).toBe('content_block_stop');
});

test('a cut reply holds that many bytes', async () => {
  model.replies({ content: [text('Hi')], cutAtByte: 10 });

  expect(await (await post(model, { ...ask(), stream: true })).text()).toBe('event: mes');
});

test('a hanging reply starts, and stays open until the model is disposed of', async () => {
  let events: AsyncIterator<unknown>;
  {
    await using hanging = await startScriptedModel();
    hanging.hangs();
    events = (await clientOf(hanging).messages.create({ ...ask(), stream: true }))[Symbol.asyncIterator]();
    expect((await events.next()).value.type).toBe('message_start');
  }
  await expect(events.next()).rejects.toThrow();
});

test('a held reply waits for its promise while later ones go ahead', async () => {
  let release: () => void;
  model.replies({ content: [text('held')], until: new Promise((resolve) => (release = resolve)) }).says('prompt');
  const order = [];
  const send = async () => order.push((await messages.create(ask())).content[0].text);

  const held = send();
  await model.received(1);
  await send();
  release();
  await held;

  expect(order).toEqual(['prompt', 'held']);
});

test('otherwise answers from the request once the queue is empty', async () => {
  model.says('queued').otherwise(async ({ messages: [{ content }] }) => {
    if (content === 'throw') throw new Error('a typo');
    return content === 'fail' ? failure(529, 'overloaded_error') : { content: [text(content)] };
  });

  expect((await messages.create(ask('echo'))).content).toEqual([text('queued')]);
  expect((await messages.create(ask('echo'))).content).toEqual([text('echo')]);
  await expect(messages.create(ask('fail'))).rejects.toMatchObject({ status: 529 });
  await expect(messages.create(ask('throw'))).rejects.toThrow('The script threw: Error: a typo');
});

test('a refused request is recorded, and uses no reply', async () => {
  model.says('Hi');
  const start = Date.now();

  await expect(messages.create(ask(' '))).rejects.toMatchObject({ status: 400 });
  await messages.create(ask());

  expect(model.requests).toEqual([ask(' '), ask()]);
  expect(JSON.parse(model.requests[1].raw)).toEqual(ask());
  expect(model.requests[1].receivedAt).toBeGreaterThanOrEqual(start);
  expect(model.refusals).toHaveLength(1);
});

test('requests can be counted without being kept', async () => {
  await using busy = await startScriptedModel({ retainRequests: false });

  await Promise.all([busy.received(2), post(busy, ask()), post(busy, ask())]);

  expect(busy).toMatchObject({ requests: [], requestCount: 2 });
});

test('usage grows with the request and the reply', async () => {
  model.says('a').says('a'.repeat(4_001));

  const small = (await messages.create(ask('a'))).usage;
  const large = (await messages.create(ask('a'.repeat(401)))).usage;

  expect(large).toMatchObject({ input_tokens: small.input_tokens + 100, output_tokens: small.output_tokens + 1_000 });
});

test('toolResults reads the last user turn, however its content is written', () => {
  const result = (id, fields) => ({ role: 'user', content: [{ type: 'tool_result', tool_use_id: id, ...fields }] });
  const history = [
    result('old', { content: 'stale' }),
    { role: 'assistant', content: 'Next.' },
    result('a', { content: 'shipped' }),
    result('b', { content: [text('no'), text('access')], is_error: true }),
  ];

  expect(toolResults({ messages: history })).toEqual([
    { toolUseId: 'a', isError: false, text: 'shipped' },
    { toolUseId: 'b', isError: true, text: 'no\naccess' },
  ]);
});
