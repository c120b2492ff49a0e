import { setTimeout as sleep } from 'node:timers/promises';
import type { Worker } from './worker.ts';

export const WAIT_SECONDS = 5;
const REQUEST_MS = (WAIT_SECONDS + 10) * 1_000;
const RETRY_MS = 250;

export interface ApiRequest {
  key: string;
  /** With a body, or `null` for none, it is a POST. */
  body?: object | null;
  idempotencyKey?: string;
  /** Ends the retries. */
  signal: AbortSignal;
}

export type Api = <Body>(path: string, request: ApiRequest) => Promise<Body>;

export class Refusal extends Error {
  readonly status: number;

  constructor(path: string, status: number, text: string) {
    super(`${path} answered ${status}: ${text}`);
    this.status = status;
  }
}

/** Takes the API's processes in turn, and retries through outages. Any other failure is a `Refusal`. */
export function apiOf(workers: Worker[]): Api {
  const servers = workers.filter(({ role }) => role === 'api');
  let turn = 0;

  async function attempt(path: string, request: ApiRequest): Promise<{ status: number; text: string } | null> {
    const url = servers[turn++ % servers.length]?.url;
    if (!url) return null;
    const { key, body, idempotencyKey } = request;
    const response = await fetch(url + path, {
      method: body === undefined ? 'GET' : 'POST',
      headers: {
        authorization: `Bearer ${key}`,
        ...(body && { 'content-type': 'application/json' }),
        ...(idempotencyKey && { 'idempotency-key': idempotencyKey }),
      },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(REQUEST_MS),
    });
    return { status: response.status, text: await response.text() };
  }

  return async (path, request) => {
    for (;;) {
      request.signal.throwIfAborted();
      const reply = await attempt(path, request).catch(() => null);
      if (reply && reply.status < 300) return JSON.parse(reply.text);
      if (reply && reply.status !== 503) throw new Refusal(path, reply.status, reply.text);
      await sleep(RETRY_MS);
    }
  };
}
