import type { IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import type { ReceivedRequest } from './request.ts';

/** The body is not validated yet. One that is not a JSON object is recorded with no fields of its own. */
export async function receive(incoming: IncomingMessage): Promise<ReceivedRequest> {
  const raw = (await buffer(incoming)).toString();
  return Object.defineProperties(parseObject(raw) as ReceivedRequest, {
    raw: { value: raw },
    receivedAt: { value: Date.now() },
    headers: { value: incoming.headers },
  });
}

function parseObject(raw: string): object {
  try {
    return { ...JSON.parse(raw) };
  } catch {
    return {};
  }
}
