import { Anthropic } from '@anthropic-ai/sdk';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { end, HELLO, modelWith, request, SSE, says, start } from '../test/support.ts';
import { createModel } from './index.ts';

async function send(overrides) {
  const fetch = vi.fn(async () => new Response(HELLO, { headers: SSE }));
  const outcome = await modelWith({ fetch }).ask(request(overrides));
  const init = fetch.mock.calls[0]?.[1];
  return { outcome, text: init?.body, body: init && JSON.parse(init.body), headers: init?.headers };
}

const tool = (input, strict) => ({ name: 'refund', description: 'd', input_schema: z.toJSONSchema(input), strict });

test('a plain request streams, asks for caching and sends nothing empty', async () => {
  const { body, headers } = await send();

  expect(body).toEqual({
    model: 'claude-sonnet-5-6',
    cache_control: { type: 'ephemeral' },
    max_tokens: 100,
    stream: true,
    messages: [{ role: 'user', content: 'Hi' }],
  });
  expect(headers.has('anthropic-beta')).toBe(false);
  expect(headers.has('x-stainless-timeout')).toBe(false);
});

test('a later request begins with the bytes of an earlier one', async () => {
  const snapshot = { system: 'Be brief.', tools: [tool(z.object({ id: z.string() }), true)] };
  const messages = [...request().messages, { role: 'assistant', content: 'Yes?' }, { role: 'user', content: 'Go' }];

  const [earlier, later] = [await send({ snapshot }), await send({ snapshot, messages, containerId: 'c' })];

  expect(later.text.startsWith(earlier.text.slice(0, -']}'.length))).toBe(true);
  expect(later.body).toMatchObject({ system: [{ text: 'Be brief.' }], container: 'c' });
});

test('what the runs of an agent share ends in a cache mark of its own', async () => {
  const tools = [tool(z.object({}))];
  const cache_control = { type: 'ephemeral', ttl: '1h' };
  const marks = async (snapshot) => {
    const { body } = await send({ snapshot: { tools, params: { cache_control }, ...snapshot } });
    return [body.tools[0].cache_control, body.system?.[0].cache_control];
  };

  expect(await marks({ system: 'Be brief.' })).toEqual([undefined, cache_control]);
  expect(await marks({ system: null })).toEqual([cache_control, undefined]);
  expect(await marks({ system: 'Be brief.', params: { cache_control: null } })).toEqual([undefined, undefined]);
});

test('params add to a request but cannot replace what the run fixed', async () => {
  const params = {
    betas: ['one', 'two'],
    cache_control: null,
    container: { skills: [] },
    stop_sequences: ['END'],
    model: 'other',
    stream: false,
    messages: [],
    tools: [{}],
  };

  const { body, headers } = await send({ snapshot: { params }, containerId: 'c', maxTokens: 7 });

  expect(body).toEqual({
    model: 'claude-sonnet-5-6',
    container: { skills: [], id: 'c' },
    stop_sequences: ['END'],
    max_tokens: 7,
    stream: true,
    messages: request().messages,
  });
  expect(headers.get('anthropic-beta')).toBe('one,two');
});

test('strict tools and the output contract are reduced, and other tools are left alone', async () => {
  const input = z.object({ name: z.string().min(1) });
  const search = { type: 'web_search_20250305', name: 'web_search' };
  const reduced = {
    type: 'object',
    properties: { name: { type: 'string', description: '{minLength: 1}' } },
    additionalProperties: false,
    required: ['name'],
  };

  const { body } = await send({
    snapshot: {
      tools: [tool(input, true), tool(input)],
      system: 'Help.',
      serverTools: [search],
      outputSchema: z.toJSONSchema(input),
      params: { output_config: { effort: 'low' } },
    },
  });

  expect(body.tools).toEqual([{ ...tool(input, true), input_schema: reduced }, tool(input), search]);
  expect(body.output_config).toEqual({ effort: 'low', format: { type: 'json_schema', schema: reduced } });
});

test('a ready client is asked once, whatever its own retry setting', async () => {
  const fetch = vi.fn(async () => new Response('{}', { status: 529 }));
  const client = new Anthropic({ apiKey: 'test-key', baseURL: 'http://127.0.0.1', maxRetries: 5, fetch });

  expect(await createModel(client, { idleMs: 1000 }).ask(request())).toMatchObject({ reason: 'overloaded' });
  expect(fetch).toHaveBeenCalledOnce();
});

test('a ready client needs nothing but messages.create', async () => {
  const create = async () => ReadableStream.from([start(), ...says(0, 'Hello'), ...end()]);

  const outcome = await createModel({ messages: { create } }, { idleMs: 1000 }).ask(request());

  expect(outcome).toMatchObject({ kind: 'reply', requestId: null, reply: { content: [{ text: 'Hello' }] } });
});

test("half an emoji in a tool's schema is not sent", async () => {
  const tools = [tool(z.object({ note: z.string().describe('Cut \ud83d') }))];

  const { body } = await send({ snapshot: { ...request().snapshot, tools } });

  expect(body.tools[0].input_schema.properties.note.description).toBe('Cut \ufffd');
});

test.each([
  [[], undefined],
  [[tool(z.object({}))], { type: 'auto' }],
])('tool_choice is sent just when there are tools to choose from', async (tools, sent) => {
  const { body } = await send({
    snapshot: { ...request().snapshot, tools, params: { tool_choice: { type: 'auto' } } },
  });

  expect(body.tool_choice).toEqual(sent);
});
