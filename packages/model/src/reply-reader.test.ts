import { expect, test, vi } from 'vitest';
import { block, calls, end, outcomeOf, says, sse, start } from '../test/support.ts';

const BROKEN = { kind: 'passing', reason: 'broken_stream' };
const replyOf = async (...events) => (await outcomeOf(sse(...events))).reply;

test('text and a call are joined from their fragments', async () => {
  const heard = [];
  const ending = end({ stop_reason: 'tool_use', container: { id: 'container_1' } });
  const body = sse(start(), says(0, 'One ', 'moment'), calls(1, '{"cents":', '15', '00}'), ending);

  expect(await outcomeOf(body, { onText: (delta) => heard.push(delta) })).toMatchObject({
    kind: 'reply',
    requestId: 'req_1',
    reply: {
      content: [
        { type: 'text', text: 'One moment' },
        { type: 'tool_use', id: 'toolu_1', name: 'refund', input: { cents: 1500 } },
      ],
      stopReason: 'tool_use',
      stopSequence: null,
      containerId: 'container_1',
      cut: false,
      imprecise: [],
    },
  });
  expect(heard).toEqual(['One ', 'moment']);
});

test('thinking, signatures, citations and compaction are kept whole', async () => {
  const reply = await replyOf(
    start(),
    block(0, { type: 'compaction', content: null }, { type: 'compaction_delta', content: 'S', encrypted_content: 'E' }),
    block(
      1,
      { type: 'thinking', thinking: '', signature: '' },
      { type: 'thinking_delta', thinking: 'a' },
      { type: 'thinking_delta', thinking: 'b' },
      { type: 'signature_delta', signature: 'sig' },
    ),
    block(
      2,
      { type: 'text', text: '' },
      { type: 'citations_delta', citation: { cited_text: 'x' } },
      { type: 'citations_delta', citation: { cited_text: 'y' } },
      { type: 'text_delta', text: 'So' },
    ),
    end({ stop_reason: 'stop_sequence', stop_sequence: 'END' }),
  );

  expect(reply.content).toEqual([
    { type: 'compaction', content: 'S', encrypted_content: 'E' },
    { type: 'thinking', thinking: 'ab', signature: 'sig' },
    { type: 'text', text: 'So', citations: [{ cited_text: 'x' }, { cited_text: 'y' }] },
  ]);
  expect(reply.stopSequence).toBe('END');
});

test('unknown events, blocks and stop reasons do no harm', async () => {
  const novel = { type: 'hologram', input: 'not a call', frames: [1] };
  const middle = [{ type: 'ping' }, { type: 'weather' }, ...block(0, novel, { type: 'hologram_delta' })];

  expect(await replyOf(start(), middle, end({ stop_reason: 'novel' }))).toMatchObject({
    content: [novel],
    stopReason: 'novel',
    cut: false,
  });
});

test('a whole reply may sit in message_start', async () => {
  const onText = vi.fn();
  const content = [
    { type: 'text', text: 'Hi' },
    { type: 'tool_use', id: 'toolu_1', name: 'refund', input: { cents: 2 ** 60 } },
  ];
  const body = sse(start({ content, stop_reason: 'tool_use', container: { id: 'c' } }), { type: 'message_stop' });

  const { reply } = await outcomeOf(body, { onText });

  expect(reply).toMatchObject({
    content,
    stopReason: 'tool_use',
    containerId: 'c',
    cut: false,
    imprecise: ['toolu_1'],
  });
  expect(onText.mock.calls).toEqual([['Hi']]);
});

test('an empty fragment leaves the input that the block began with', async () => {
  const call = { type: 'tool_use', id: 'toolu_1', name: 'refund', input: { cents: 1 } };

  const reply = await replyOf(start(), block(0, call, { type: 'input_json_delta', partial_json: '' }), end());

  expect(reply).toMatchObject({ content: [call], cut: false });
});

const nested = (levels) => `${'{"a":'.repeat(levels)}1${'}'.repeat(levels)}`;

test.each([
  ['an unclosed call', calls(0, '{"cents":15}').slice(0, -1)],
  ['unclosed text', says(0, 'Hel').slice(0, -1)],
  ['half an input', calls(0, '{"cents":15')],
  ['an array as input', calls(0, '[]')],
  ['null as input', calls(0, 'null')],
])('%s marks the reply as cut', async (_, events) => {
  const reply = await replyOf(start(), events, end());

  expect(JSON.parse(JSON.stringify(reply)).cut).toBe(true);
});

test.each([201, 50_000])('input %i levels deep is dropped, and is no cut', async (levels) => {
  expect(await replyOf(start(), calls(0, nested(levels)), end())).toMatchObject({
    cut: false,
    content: [{ input: null }],
  });
});

test('input 200 levels deep is whole', async () => {
  expect((await replyOf(start(), calls(0, nested(200)), end())).cut).toBe(false);
});

test.each([
  ['9007199254740993', true],
  ['[-9007199254740993]', true],
  ['0.1234567890123456789', true],
  ['1e999', true],
  ['1e-999', true],
  ['9007199254740991', false],
  ['0.30000000000000004', false],
  ['1.5e3', false],
  ['"9007199254740993"', false],
  ['"\\" 1e999"', false],
])('%s loses precision: %s', async (value, loses) => {
  const reply = await replyOf(start(), calls(0, '{}'), calls(1, `{"n":${value}}`), end());

  expect(reply.imprecise).toEqual(loses ? ['toolu_1'] : []);
});

test('usage is overwritten, and a null leaves the earlier count', async () => {
  const usage = {
    input_tokens: 10,
    output_tokens: 1,
    cache_read_input_tokens: 7,
    cache_creation_input_tokens: 9,
    cache_creation: { ephemeral_1h_input_tokens: 4 },
  };
  const last = { input_tokens: null, output_tokens: 30, server_tool_use: { web_search_requests: 2 } };

  expect((await outcomeOf(sse(start({ usage }), end(undefined, last)))).usage).toEqual({
    inputTokens: 10,
    outputTokens: 30,
    cacheReadTokens: 7,
    cacheWriteTokens: 9,
    cacheWriteHourTokens: 4,
    webSearches: 2,
  });
});

test('iterations are summed in place of the top-level counts', async () => {
  const last = { input_tokens: 20, output_tokens: 3 };
  const iterations = [{ input_tokens: 500, output_tokens: 40, cache_read_input_tokens: 6 }, last];

  const { usage } = await outcomeOf(sse(start(), end(undefined, { ...last, iterations })));

  expect(usage).toMatchObject({ inputTokens: 520, outputTokens: 43, cacheReadTokens: 6 });
});

test.each([
  ['no message_start', [end()]],
  ['two message_starts', [start(), start(), end()]],
  ['a skipped block', [start(), says(1, 'a'), end()]],
  ['a repeated block', [start(), says(0, 'a'), says(0, 'b'), end()]],
  ['a delta for no block', [start(), says(0, 'a').slice(1), end()]],
  ['a delta without its text', [start(), says(0, undefined), end()]],
  ['a call without an id', [start(), block(0, { type: 'tool_use', name: 'refund', input: {} }), end()]],
])('a stream with %s is broken', async (_, events) => {
  expect(await outcomeOf(sse(...events))).toMatchObject(BROKEN);
});

test('an event that is not JSON breaks the stream, keeps its usage and is not logged', async () => {
  using logged = vi.spyOn(console, 'error');

  const outcome = await outcomeOf(`${sse(start())}event: content_block_start\ndata: {secret\n\n${sse(end())}`);

  expect(outcome).toMatchObject({ ...BROKEN, usage: { inputTokens: 10 } });
  expect(logged).not.toHaveBeenCalled();
});
