import { once, setMaxListeners } from 'node:events';
import { createServer, type Server, type ServerResponse } from 'node:http';
import { type AddressInfo, isIPv6, type Socket } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { SetupError } from '@readback/core';
import { type Engine, flushSpans, openMetrics, type Service } from '@readback/engine';
import { createApp } from './app.ts';
import { problem } from './problem.ts';

export interface HttpOptions {
  port: number;
  host: string;
  /** False for a process without the API role, which serves just the health routes and the metrics. */
  api: boolean;
}

/** Longer than load balancers keep an idle connection, so that none reuses one as it closes. */
const KEEP_ALIVE_MS = 75_000;

export async function startHttp(engine: Engine, { port, host, api }: HttpOptions): Promise<Service & { url: string }> {
  await openMetrics(engine);
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  const answer = getRequestListener(createApp(engine, { api, stopping: stopping.signal }).fetch, {
    hostname: 'localhost',
    overrideGlobalObjects: false,
    // The adapter would hang up on a refused upload after half a second, before a slow client has read why.
    autoCleanupIncoming: false,
    errorHandler: () => problem('invalid_request', 'The path or the Host header of the request is malformed.'),
  });

  /** Each open connection, with the response to its latest request. */
  const connections = new Map<Socket, ServerResponse | null>();
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
    connections.set(request.socket, response);
    response.setHeader('Cache-Control', 'no-store').setHeader('X-Content-Type-Options', 'nosniff');
    void answer(request, response);
  });
  server.on('connection', (socket) => {
    connections.set(socket, null);
    socket.once('close', () => connections.delete(socket));
  });
  const url = await listen(server, host, port);
  server.on('error', (err) => engine.log.error({ err }, 'a connection could not be accepted'));

  async function stop(): Promise<void> {
    const closed = new Promise((resolve) => server.close(resolve));
    const grace = setTimeout(() => server.closeAllConnections(), engine.catalogue.settings.shutdownGraceMs);
    for (const [socket, response] of connections) hangUpAfter(socket, response);
    stopping.abort();
    await closed;
    clearTimeout(grace);
    await flushSpans();
  }

  return { url, stop };
}

/** Closing the server would leave a busy connection alive after its answer, and one that has yet to send a request. */
function hangUpAfter(socket: Socket, response: ServerResponse | null): void {
  if (!response || response.writableFinished) {
    socket.destroy();
    return;
  }
  response.shouldKeepAlive = false;
  response.once('close', () => socket.destroySoon());
}

async function listen(server: Server, host: string, port: number): Promise<string> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    const sentence =
      code === 'EADDRINUSE'
        ? `Port ${port} on ${host} is in use, so stop what is listening there or choose another port.`
        : `Port ${port} on ${host} cannot be listened on (${code}), so choose another port or host.`;
    throw new SetupError(sentence, { cause });
  }
  return `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
}
