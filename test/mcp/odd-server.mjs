// An MCP server with awkward tools. It notes each call in a journal before it answers, and runs on stdio as a program.
import { appendFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const object = (properties = {}) => ({ type: 'object', properties });
const text = (value) => ({ content: [{ type: 'text', text: value }] });
const total = { ...object({ total: { type: 'number' } }), required: ['total'] };

const TOOLS = [
  ...['orders.get', 'orders_get', 'x'.repeat(140)].map((name) => ({ name, inputSchema: object() })),
  { name: 'search', inputSchema: object({ $filter: { type: 'string' }, top: { type: 'integer', default: 5 } }) },
  { name: 'remote', inputSchema: object({ id: { $ref: 'other.json#/id' } }) },
  {
    name: 'act',
    inputSchema: object({ how: { type: 'string' } }),
    outputSchema: total,
    annotations: { readOnlyHint: true },
  },
];

const pdf = { uri: 'file:///a.pdf', mimeType: 'application/pdf', blob: btoa('%PDF-1.4\n%%EOF\n') };

const ANSWERS = {
  is_error: { result: { ...text('order is archived'), isError: true } },
  invalid_params: { error: { code: -32602, message: 'no such order' } },
  internal: { error: { code: -32603, message: 'database is down' } },
  off_schema: { result: { content: [], structuredContent: { total: 'many' } } },
  media: {
    result: {
      content: [
        { type: 'resource', resource: pdf },
        { type: 'audio', mimeType: 'audio/wav', data: 'AAAA' },
      ],
    },
  },
};

/** Gives a reply, `'die'`, or undefined for none. */
export function answer({ id, method, params }, journal) {
  appendFileSync(
    journal,
    `${JSON.stringify({ method, ...params, pid: process.pid, env: Object.keys(process.env) })}\n`,
  );
  const reply = (body) => ({ jsonrpc: '2.0', id, ...body });
  if (id === undefined) return undefined;
  if (method === 'initialize') {
    const serverInfo = { name: 'odd', version: '1' };
    return reply({ result: { protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo } });
  }
  if (method !== 'tools/call') return reply({ result: method === 'tools/list' ? { tools: TOOLS } : {} });
  const { how } = params.arguments;
  if (how === 'hang') return undefined;
  if (how?.startsWith('quote ')) return reply({ error: { code: -32603, message: how } });
  return how === 'die' ? 'die' : reply(ANSWERS[how] ?? { result: text(params.name) });
}

if (process.argv[1] === import.meta.filename) {
  // Like a server with a pool of connections, it outlives its input.
  setTimeout(() => {}, 120_000);
  for await (const line of createInterface({ input: process.stdin })) {
    console.error(`received ${line}`);
    const reply = answer(JSON.parse(line), process.argv[2]);
    if (reply === 'die') process.exit(1);
    if (reply) console.log(JSON.stringify(reply));
  }
  if (!process.argv.includes('--linger')) process.exit();
}
