import { invalidRequest, parseRequest } from '@readback/core';
import type { Wait } from '@readback/engine';
import { z } from 'zod';
import type { ApiContext } from './context.ts';

const MAX_WAIT_SECONDS = 300;

const noQuery = z.strictObject({});

const waitQuery = z.strictObject({
  wait: z
    .string()
    .regex(/^(\d+(\.\d*)?|\.\d+)$/, 'must be a number of seconds, such as 30 or 0.5')
    .optional(),
});

/** As sent, for a schema to check. */
export function readQuery(c: ApiContext): Record<string, string> {
  const query = new Map<string, string>();
  for (const [name, value] of new URL(c.req.url).searchParams) {
    if (query.has(name)) throw invalidRequest(`The query gives ${JSON.stringify(name.slice(0, 64))} more than once.`);
    query.set(name, value);
  }
  return Object.fromEntries(query);
}

export function refuseQuery(c: ApiContext): void {
  parseRequest(noQuery, readQuery(c));
}

/** Reads `?wait=SECONDS`. The wait ends early when the client goes away or the process begins to stop. */
export function readWait(c: ApiContext): Wait {
  const seconds = Number(parseRequest(waitQuery, readQuery(c)).wait ?? 0);
  return seconds === 0 ? {} : { waitMs: Math.min(seconds, MAX_WAIT_SECONDS) * 1_000, signal: interruption(c).signal };
}

/**
 * Aborts when the client goes away or the process begins to stop.
 * On Node 20, `AbortSignal.any` would leave something on the long-lived signal for each request.
 */
export function interruption({ env: { outgoing }, var: { stopping } }: ApiContext): AbortController {
  const controller = new AbortController();
  function interrupt(): void {
    stopping.removeEventListener('abort', interrupt);
    controller.abort();
  }
  stopping.addEventListener('abort', interrupt);
  outgoing.once('close', interrupt);
  if (stopping.aborted || outgoing.destroyed) interrupt();
  return controller;
}
