// It does not deduplicate, and it applies every tenth write without answering.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

const ANSWER_MS = 100;

export async function startDestination() {
  const writes = new Map<string, { version: number }>();
  const counts = { applied: 0, twice: 0 };
  const server = createServer({ keepAliveTimeout: 0 }, async (request, response) => {
    const key = request.url ?? '';
    if (request.method === 'POST') {
      const version = Number(await text(request).catch(() => response.destroy()));
      if (writes.has(key)) counts.twice++;
      writes.set(key, { version });
      if (++counts.applied % 10 === 0) return void response.destroy();
      await sleep(ANSWER_MS);
    }
    response.end(JSON.stringify(writes.get(key) ?? null));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, writes, counts, close: () => server.close().closeAllConnections() };
}
