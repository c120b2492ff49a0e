import Anthropic from '@anthropic-ai/sdk';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { checkHistory, startScriptedModel, text, thinking } from '../index.ts';

const model = await startScriptedModel();
const user = (...content) => ({ role: 'user', content });
const assistant = (...content) => ({ role: 'assistant', content });
const call = (id) => ({ type: 'tool_use', id, name: 'get_order', input: {} });
const result = (id, fields) => ({ type: 'tool_result', tool_use_id: id, content: 'ok', ...fields });
const search = { type: 'server_tool_use', id: 's', name: 'web_search', input: {} };
const found = { type: 'web_search_tool_result', tool_use_id: 's', content: [] };
const hello = user(text('Hello'));
const mark = { cache_control: { type: 'ephemeral' } };
const object = (properties = {}, rest = {}) => ({ type: 'object', properties, additionalProperties: false, ...rest });
const tool = (fields) => ({ name: 'get_order', input_schema: object(), ...fields });
const times = (count, make) => Array.from({ length: count }, (_, index) => make(`n${index}`));
const properties = (count, schema) => Object.fromEntries(times(count, (name) => [name, schema]));

function send(fields, options = model.clientOptions) {
  const request = { model: 'claude-sonnet-5-6', max_tokens: 1_024, messages: [hello], ...fields };
  return new Anthropic({ ...options, maxRetries: 0 }).messages.create(request);
}

async function expectRefused(fields, words, status = 400) {
  await expect(send(fields)).rejects.toMatchObject({ status, apiMessage: expect.stringContaining(words) });
  expect(model.refusals).toEqual([expect.stringContaining(words)]);
}

beforeEach(() => {
  model.reset();
  model.otherwise(() => ({ content: [text('Accepted.')] }));
});
afterAll(() => model.close());

describe('history', () => {
  test.each([
    ['a missing result', [assistant(call('a'), call('b')), user(result('a'))], 'immediately after: b. Each'],
    ['a call that ends the history', [assistant(call('a'))], 'messages.1: `tool_use` ids were found without'],
    ['text before results', [assistant(call('a')), user(text('Here'), result('a'))], 'immediately after: a.'],
    ['an unknown result', [user(result('x'))], 'messages.0.content.1: unexpected `tool_use_id` found'],
    ['two results for a call', [assistant(call('a')), user(result('a'), result('a'))], 'must have a single result'],
    ['an id used again', [assistant(call('a')), user(result('a')), assistant(call('a'))], 'ids must be unique'],
    ['empty text', [user(text(''))], 'text content blocks must be non-empty'],
    ['blank text', [{ role: 'user', content: ' \n' }], 'must contain non-whitespace text'],
    ['empty text in a result', [assistant(call('a')), user(result('a', { content: [text('')] }))], 'be non-empty'],
    ['an empty reply', [assistant(), hello], 'messages.1: all messages must have non-empty content'],
    ['an empty user message', [{ role: 'user', content: '' }], 'all messages must have non-empty content'],
    ...['', [], undefined].map((content) => [
      `an error whose content is ${JSON.stringify(content)}`,
      [assistant(call('a')), user(result('a', { content, is_error: true }))],
      'content cannot be empty if `is_error` is true',
    ]),
    ['a final thinking block', [assistant({ ...thinking(), signature: 's' }), hello], 'cannot be `thinking`.'],
    ['a prefill', [assistant(text('The answer is'))], 'does not support assistant message prefill'],
    ['a call from the user', [user(call('a'))], 'can only be in `assistant` messages'],
    ['a result from the assistant', [assistant(result('a')), hello], 'can only be in `user` messages'],
    ['citations on user text', [user({ ...text('Hi'), citations: [] })], 'citations'],
    ['text after a waiting server call', [assistant(search, call('a')), user(result('a')), hello], 'with id `s`'],
  ])('%s is refused', async (_, rest, words) => {
    const messages = [hello, ...rest];

    expect(checkHistory(messages)).toContain(words);
    await expectRefused({ messages }, words);
  });

  test.each([
    [
      'results over two messages, then text',
      [assistant(call('a'), call('b')), user(result('b')), user(result('a')), hello],
    ],
    ['an empty result that is no error', [assistant(call('a')), user(result('a', { content: '' }))]],
    ['an empty final reply', [assistant()]],
    ['a turn paused at a server call', [assistant(text('Searching.'), search)]],
    ['a resumed turn', [assistant(search), assistant(found, text('Found.')), hello]],
    ['results alone after a waiting server call', [assistant(search, call('a')), user(result('a'))]],
    ['an emoji, and text that spells out an escape', [user(text('🧾 \\ud83e'))]],
  ])('%s is accepted', async (_, rest) => {
    expect((await send({ messages: [hello, ...rest] })).stop_reason).toBe('end_turn');
  });

  test('a reply that ends in text can be resent only if it was paused', async () => {
    model.replies({ content: [text('Cut')], stopReason: 'max_tokens' });
    model.replies({ content: [text('Paused')], stopReason: 'pause_turn' });
    const [cut, paused] = [await send(), await send()];

    await send({ messages: [hello, assistant(...paused.content)] });
    await expectRefused({ messages: [hello, assistant(...cut.content)] }, 'prefill');
  });
});

describe('a thinking block', () => {
  async function conversation() {
    const start = { system: 'Be brief.', tools: [tool()], messages: [hello] };
    model.replies({ content: [thinking('Search.'), search], stopReason: 'pause_turn' });
    model.replies({ content: [found, thinking(), call('a')] });
    const paused = assistant(...(await send(start)).content);
    const resumed = assistant(...(await send({ ...start, messages: [hello, paused] })).content);
    return { ...start, messages: [hello, paused, resumed, user(result('a'))] };
  }

  test('survives a pause and a moved cache mark', async () => {
    const request = await conversation();
    request.messages[0] = user({ ...text('Hello'), ...mark });

    expect((await send({ ...request, tools: [tool(mark)] })).stop_reason).toBe('end_turn');
  });

  test.each([
    ['the system prompt', (request) => Object.assign(request, { system: 'Be long.' })],
    ['the tools', (request) => request.tools.pop()],
    ['an earlier message', (request) => request.messages.splice(0, 1, user(text('Goodbye')))],
    ['its own text', (request) => Object.assign(request.messages[1].content[0], { thinking: 'Edited.' })],
  ])('is void after a change to %s', async (_, change) => {
    const request = await conversation();
    change(request);

    await expectRefused(request, 'messages.1.content.0: Invalid `signature` in `thinking` block.');
  });
});

test.each([
  ['temperature', { temperature: 0 }],
  ['top_p', { top_p: 1 }],
  ['top_k', { top_k: 5 }],
  ['"any" are not supported', { tools: [tool()], tool_choice: { type: 'any' } }],
  ['tool_choice: type "tool"', { tools: [tool()], tool_choice: { type: 'tool', name: 'get_order' } }],
  ['tools.0.custom.name', { tools: [tool({ name: 'shop.get' })] }],
  ['tools.1.custom.name', { tools: [tool(), tool({ name: 'a'.repeat(65) })] }],
  ['Tool names must be unique', { tools: [tool(), tool()] }],
  ['input_schema: Field required', { tools: [{ name: 'a' }] }],
  ["Input should be 'object'", { tools: [tool({ input_schema: { type: 'array' } })] }],
  ['at the top level', { tools: [tool({ input_schema: { type: 'object', anyOf: [object()] } })] }],
  ['Property keys should match', { tools: [tool({ input_schema: object({ 'ids[]': {} }) })] }],
  ['Found 5.', { ...mark, tools: [tool(mark)], messages: [user(...times(3, (name) => ({ ...text(name), ...mark })))] }],
  ['system: text content blocks must be non-empty', { system: [text('')] }],
  ['no low surrogate in string', { messages: [user(text('🧾'.slice(0, 1)))] }],
  ['at least one message', { messages: [] }],
  ['max_tokens', { max_tokens: undefined }],
  ['messages.1.content.0.input', { messages: [hello, assistant({ ...call('a'), input: '{}' })] }],
  ['Too many strict tools (21)', { tools: times(21, (name) => tool({ name, strict: true })) }],
])('a request is refused with "%s"', (words, fields) => expectRefused(fields, words));

describe.each([
  ['a strict tool', (schema) => ({ tools: [tool({ strict: true, input_schema: schema })] })],
  ['the output format', (schema) => ({ output_config: { format: { type: 'json_schema', schema } } })],
])('%s', (_, withSchema) => {
  test.each([
    ["'additionalProperties' must be", object({ inner: { type: 'object' } })],
    ["'minLength' is not", object({ id: { type: 'string', minLength: 1 } })],
    ["'maximum' is not", object({ list: { type: 'array', items: { anyOf: [{ type: 'integer', maximum: 9 }] } } })],
    ["'minItems' values", object({ list: { type: 'array', minItems: 2 } })],
    ["format 'emoji'", object({ id: { type: 'string', format: 'emoji' } })],
    ['Recursive', object({ child: { $ref: '#' } })],
    ['Recursive', object({}, { $defs: { a: object({ a: { $ref: '#/$defs/a' } }) } })],
    ['External', object({ a: { $ref: 'other.json' } })],
    ['optional parameters (25)', object(properties(25, { type: 'string' }))],
    ['union types (17)', object(properties(17, { type: ['string', 'null'] }))],
  ])('is refused with "%s"', (words, schema) => expectRefused(withSchema(schema), words));

  test('may share a definition, and name a property after a keyword', async () => {
    const id = { $ref: '#/$defs/id' };
    const schema = object({ minimum: id, maximum: id }, { $defs: { id: { type: 'string', format: 'uuid' } } });

    expect((await send(withSchema(schema))).stop_reason).toBe('end_turn');
  });
});

test('server tools, bounds on a tool that is not strict, and four cache marks are accepted', async () => {
  const bounded = tool({ input_schema: object({ id: { type: 'string', minLength: 1 } }), ...mark });
  const tools = [bounded, { type: 'web_search_20250305', name: 'web_search', ...mark }];

  const reply = await send({ ...mark, tools, tool_choice: { type: 'none' }, system: [{ ...text('Hi'), ...mark }] });

  expect(reply.stop_reason).toBe('end_turn');
});

test('a body over 32 MB is a 413', () => expectRefused({ system: 'a'.repeat(32_000_000) }, 'number of bytes', 413));

test('a wrong key is a 401', async () => {
  const sent = send({}, { ...model.clientOptions, apiKey: 'wrong' });

  await expect(sent).rejects.toMatchObject({ status: 401, type: 'authentication_error' });
});

test.each([
  [401, '/v1/messages', { 'x-api-key': model.clientOptions.apiKey }, '{}'],
  [400, '/v1/messages', { authorization: `Bearer ${model.clientOptions.apiKey}` }, '{"model":'],
  [400, '/v1/messages', { authorization: `Bearer ${model.clientOptions.apiKey}` }, 'null'],
  [404, '/v1/complete', {}, '{}'],
])('%i answers a post to %s with %o and %s', async (status, path, headers, body) => {
  const response = await fetch(model.url + path, { method: 'POST', headers, body });

  expect(response.status).toBe(status);
  expect((await response.json()).error.message).not.toContain('The script');
});

test('a prompt past the optional limit is too long', async () => {
  await using small = await startScriptedModel({ maxPromptTokens: 100 });

  const sent = send({ system: 'a'.repeat(400) }, small.clientOptions);

  await expect(sent).rejects.toThrow(/prompt is too long: \d+ tokens > 100 maximum/);
});

describe('long runs and code execution', () => {
  const editing = (edit) => ({ context_management: { edits: [edit] } });
  const fromCode = { ...call('a'), caller: { type: 'code_execution_20250825', tool_id: 's' } };

  test.each([
    ['an edit without its beta', editing({ type: 'compact_20260112' }), 'context_management.edits.0: Extra'],
    ['an empty summary', { messages: [hello, assistant({ type: 'compaction', content: '' }), hello] }, 'be empty'],
    [
      'a result for code, with no container',
      { messages: [hello, assistant(fromCode), user(result('a'))] },
      'container',
    ],
  ])('%s is refused', (_, fields, words) => expectRefused(fields, words));

  test('a compaction trigger below 50,000 tokens is refused', async () => {
    const options = { ...model.clientOptions, defaultHeaders: { 'anthropic-beta': 'compact-2026-01-12' } };
    const edit = { type: 'compact_20260112', trigger: { type: 'input_tokens', value: 49_999 } };

    await expect(send(editing(edit), options)).rejects.toThrow('at least 50000');
  });
});
