// Readback in memory, with a loopback API that plays recordings byte for byte.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { type Desk, defineAgent, defineConfig, readTool, startReadback } from 'readback';
import { z } from 'zod';
import type { RequestBody } from '../../packages/testing/src/request.ts';
import { TOOL_FIELDS } from './expectations.ts';
import { type Recording, replyOf } from './recordings.ts';

export interface Take {
  requests: RequestBody[];
  ran: { name: string; input: unknown }[];
}

export interface Stage {
  desk: Desk;
  /** Queues these replies, and gives what is seen from now on. */
  play(replies: Recording[]): Take;
  close(): Promise<void>;
}

const CLOSING = replyOf([{ type: 'text', text: 'Done.' }], 'end_turn');

export async function openStage(): Promise<Stage> {
  let queue: Recording[] = [];
  let take: Take = { requests: [], ran: [] };

  const api = createServer({ keepAliveTimeout: 0 }, async (request, response) => {
    take.requests.push((await json(request)) as RequestBody);
    const { status, body } = queue.shift() ?? CLOSING;
    response.writeHead(status, { 'content-type': status === 200 ? 'text/event-stream' : 'application/json' }).end(body);
  });
  await once(api.listen(0, '127.0.0.1'), 'listening');

  const tools = Object.entries(TOOL_FIELDS).map(([name, fields]) =>
    readTool({
      name,
      description: 'Notes that it was called.',
      input: z.object(Object.fromEntries(fields.map((field) => [field, z.unknown().optional()]))),
      output: z.number(),
      authorize: () => true,
      run: (input) => take.ran.push({ name, input }),
    }),
  );
  const baseURL = `http://127.0.0.1:${(api.address() as AddressInfo).port}`;
  const config = defineConfig({
    agents: [defineAgent({ name: 'replay', model: 'claude-sonnet-5-6', tools })],
    anthropic: { baseURL, apiKey: 'replay', authToken: null, webhookKey: null },
  });
  // Some recordings are errors, which would be logged as such.
  const logger = { debug() {}, info() {}, warn() {}, error() {} };
  const readback = await startReadback(config, { embedded: 'memory', logger });

  return {
    desk: readback.tenant('replay'),
    play(replies) {
      queue = [...replies];
      take = { requests: [], ran: [] };
      return take;
    },
    async close() {
      await readback.stop();
      api.close().closeAllConnections();
    },
  };
}
