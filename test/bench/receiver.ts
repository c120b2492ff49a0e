// Where the webhooks arrive, and the worker's reports of its memory.
import { randomBytes } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';

export async function startReceiver() {
  const secret = `whsec_${randomBytes(24).toString('base64')}`;
  const webhook = new Webhook(secret);
  /** The status of each run that has `metadata.batch`. */
  const outcomes = new Map<string, string>();
  const peak = { rss: 0, heapUsed: 0 };
  const arrivals = new EventEmitter();

  const server = createServer(async (request, response) => {
    const body = await text(request);
    if (request.url === '/memory') {
      const usage = JSON.parse(body);
      for (const name of ['rss', 'heapUsed'] as const) peak[name] = Math.max(peak[name], usage[name]);
    } else {
      const { run } = (webhook.verify(body, request.headers as Record<string, string>) as { data: { run } }).data;
      if (run.metadata.batch) outcomes.set(run.id, run.status);
      arrivals.emit('hook');
    }
    response.writeHead(204).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    secret,
    outcomes,
    peak,
    async heard(count: number) {
      while (outcomes.size < count) await once(arrivals, 'hook', { signal: AbortSignal.timeout(60_000) });
    },
    close: () => server.close().closeAllConnections(),
  };
}
