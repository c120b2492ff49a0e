// How the tools call their destinations. What this throws tells Readback what is known about the call.
import { Conflict, Denied, Rejected, type ToolContext, Unavailable } from 'readback';
import { z } from 'zod';

export type Caller = Pick<ToolContext, 'tenant' | 'signal'>;

/** These arise before there is a connection, so nothing was sent. */
const NEVER_CONNECTED = new Set(['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'UND_ERR_CONNECT_TIMEOUT']);

const REFUSALS = { not_found: Denied, conflict: Conflict, rejected: Rejected };

// A status alone proves nothing: a proxy can answer 404 or 503 for a write that went through.
const refusal = z.object({ refused: z.enum(['not_found', 'conflict', 'rejected']), message: z.string() });

/** Sends one request and never retries it. With a `write` it is a POST. */
export async function request<Reply extends z.ZodType>(
  url: string,
  reply: Reply,
  { tenant, signal }: Caller,
  write?: { key: string; body: object },
): Promise<z.output<Reply>> {
  const response = await fetch(url, {
    signal,
    redirect: 'error',
    method: write ? 'POST' : 'GET',
    body: write && JSON.stringify(write.body),
    headers: {
      'x-tenant': encodeURIComponent(tenant),
      ...(write && { 'content-type': 'application/json', 'idempotency-key': write.key }),
    },
  }).catch((error) => {
    throw NEVER_CONNECTED.has(error.cause?.code) ? new Unavailable('No connection.', { cause: error }) : error;
  });

  if (response.ok) return reply.parse(await response.json());
  const { data } = refusal.safeParse(await response.json().catch(() => null));
  // Any other error leaves a write's outcome unknown, and Readback then reads it back.
  throw data ? new REFUSALS[data.refused](data.message) : new Error(`The service answered ${response.status}.`);
}

/** For `authorize`, where a missing object means no, and a failure means that it could not tell. */
export function nullIfMissing(error: unknown): null {
  if (error instanceof Denied) return null;
  throw error;
}
