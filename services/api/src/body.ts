import { finished } from 'node:stream/promises';
import { invalidRequest, parseRequest } from '@readback/core';
import { z } from 'zod';
import type { ApiContext } from './context.ts';
import { parseJson } from './json.ts';

const LINGER_MS = 2_000;

/** Anyone can send to a route that takes no key, so little is read. */
export const KEYLESS_BODY_BYTES = 4_096;

export class BodyTooLarge extends Error {
  constructor(limit: number) {
    super(`The body is larger than ${limit} bytes.`);
  }
}

/** Any content type will do: a browser cannot be led to send the header of a key or a CSRF token. The desk checks the shape. */
export async function readBody(c: ApiContext, limit: number): Promise<unknown> {
  const bytes = await readBytes(c, limit);
  if (bytes.length === 0) throw invalidRequest('The body is empty, and this route takes a JSON object.');
  return parseJson(bytes);
}

const noFields = z.strictObject({}).nullable();

/** For a route that takes no body, so that a field sent to it is not dropped unseen. */
export async function refuseFields(c: ApiContext, limit: number): Promise<void> {
  const bytes = await readBytes(c, limit);
  if (bytes.length > 0) parseRequest(noFields, parseJson(bytes));
}

async function readBytes(c: ApiContext, limit: number): Promise<Buffer> {
  const { incoming } = c.env;
  if (Number(incoming.headers['content-length']) > limit) return refuseAsTooLarge(c, limit);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of incoming.iterator({ destroyOnReturn: false })) {
      size += chunk.length;
      if (size > limit) break;
      chunks.push(chunk);
    }
  } catch {
    throw invalidRequest('The connection closed before the whole body had arrived.');
  }
  return size > limit ? refuseAsTooLarge(c, limit) : Buffer.concat(chunks);
}

/** The rest is discarded. A connection that closes with the answer lingers, or its client would see a reset instead. */
async function refuseAsTooLarge({ env: { incoming, outgoing } }: ApiContext, limit: number): Promise<never> {
  incoming.resume();
  if (!outgoing.shouldKeepAlive) await finished(incoming, { signal: AbortSignal.timeout(LINGER_MS) }).catch(() => {});
  throw new BodyTooLarge(limit);
}
