import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';
import { createModel } from '../src/index.ts';

export const SSE = { 'content-type': 'text/event-stream', 'request-id': 'req_1' };

export const start = (message = {}) => ({
  type: 'message_start',
  message: { content: [], stop_reason: null, usage: { input_tokens: 10, output_tokens: 1 }, ...message },
});

export const block = (index, content_block, ...deltas) => [
  { type: 'content_block_start', index, content_block },
  ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
  { type: 'content_block_stop', index },
];

export const says = (index, ...parts) =>
  block(index, { type: 'text', text: '' }, ...parts.map((text) => ({ type: 'text_delta', text })));

export const calls = (index, ...parts) =>
  block(
    index,
    { type: 'tool_use', id: `toolu_${index}`, name: 'refund', input: {} },
    ...parts.map((partial_json) => ({ type: 'input_json_delta', partial_json })),
  );

export const end = (delta = { stop_reason: 'end_turn' }, usage = { output_tokens: 5 }) => [
  { type: 'message_delta', delta, usage },
  { type: 'message_stop' },
];

export const sse = (...events) =>
  events
    .flat()
    .map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`)
    .join('');

export const HELLO = sse(start(), says(0, 'Hello'), end());

export const request = ({ snapshot = {}, ...rest } = {}) => ({
  snapshot: {
    model: 'claude-sonnet-5-6',
    system: null,
    tools: [],
    serverTools: [],
    outputSchema: null,
    params: {},
    maxTokens: 100,
    ...snapshot,
  },
  messages: [{ role: 'user', content: 'Hi' }],
  maxTokens: 100,
  containerId: null,
  signal: new AbortController().signal,
  ...rest,
});

export function modelWith(options, idleMs = 20_000) {
  const model = createModel({ apiKey: 'test-key', baseURL: 'http://127.0.0.1', ...options }, { idleMs });
  onTestFinished(() => model.close());
  return model;
}

/** What `ask` makes of this body, with no socket in between. */
export const outcomeOf = (body, overrides = {}) =>
  modelWith({ fetch: async () => new Response(body, { headers: SSE }) }).ask(request(overrides));

export async function serve(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  const { port } = server.address();
  return { server, port, baseURL: `http://127.0.0.1:${port}` };
}
