// A loopback proxy that serves the API under a path prefix, and fails requests as it is told to.
import { once } from 'node:events';
import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { type ClientOptions, createClient } from 'readback/client';
import { expect, onTestFinished } from 'vitest';

const PREFIX = '/behind/proxy';

interface Passage {
  incoming: IncomingMessage;
  response: ServerResponse;
  forward(): Promise<IncomingMessage>;
}
export type Fault = (passage: Passage) => unknown;

export const pass: Fault = async ({ response, forward }) => {
  const answer = await forward();
  answer.on('error', () => response.destroy()).pipe(response.writeHead(answer.statusCode, answer.headers));
};

export const loseRequest: Fault = ({ response }) => response.destroy();

export const loseReply: Fault = async ({ response, forward }) => {
  await buffer(await forward());
  response.destroy();
};

export const stall: Fault = () => {};

export const answer =
  (status: number, headers = {}, body = '<h1>Proxy</h1>'): Fault =>
  ({ response }) =>
    response.writeHead(status, { 'Content-Type': 'text/html', ...headers }).end(body);

/** Passes on the first bytes of a reply that ends by itself. Then it drops the connection, ends it, or falls silent. */
export const cutAfter =
  (bytes: number, how: 'destroy' | 'end' | 'silence'): Fault =>
  async ({ response, forward }) => {
    const whole = await forward();
    const part = (await buffer(whole)).subarray(0, bytes);
    response.writeHead(whole.statusCode, whole.headers).write(part, () => how === 'silence' || response[how]());
  };

export async function startProxy(target: () => string) {
  const faults: Fault[] = [];
  const seen: IncomingMessage[] = [];
  const server = createServer(async (incoming, response) => {
    seen.push(incoming);
    if (!incoming.url.startsWith(`${PREFIX}/v1/`)) return response.writeHead(404).end();
    async function forward() {
      const { method, headers } = incoming;
      const sent = incoming.pipe(
        request(target() + incoming.url.slice(PREFIX.length), { method, headers, agent: false }),
      );
      sent.on('error', () => {});
      response.once('close', () => sent.destroy());
      return (await once(sent, 'response'))[0];
    }
    try {
      await (faults.shift() ?? pass)({ incoming, response, forward });
    } catch {
      response.writeHead(502).end();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  const baseUrl = `http://127.0.0.1:${server.address().port}${PREFIX}/`;

  return {
    baseUrl,
    seen,
    close,
    next: (...more: Fault[]) => void faults.push(...more),
    client: (caller?: { key: { secret: string } }, options: Partial<ClientOptions> = {}) =>
      createClient({ baseUrl, apiKey: caller?.key.secret, retryDelayMs: 2, ...options }),
  };
}

export const failure = (call: Promise<unknown>) =>
  call.then(
    () => expect.unreachable('The call succeeded.'),
    (error) => error,
  );
