import { invalidRequest } from '@readback/core';
import type { Wait } from '@readback/engine';
import { z } from 'zod';
import type { ApiContext } from './context.ts';

const MAX_WAIT_SECONDS = 300;

export const waitQuery = z.strictObject({
  wait: z
    .string()
    .regex(/^(\d+(\.\d*)?|\.\d+)$/, 'must be a number of seconds, such as 30 or 0.5')
    .optional()
    .describe(`Seconds for which the reply may be held. More than ${MAX_WAIT_SECONDS} counts as that.`),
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

/** The wait ends early when the client goes away or the process begins to stop. */
export function waitFor(c: ApiContext, { wait = '0' }: z.output<typeof waitQuery>): Wait {
  const seconds = Number(wait);
  return seconds === 0 ? {} : { waitMs: Math.min(seconds, MAX_WAIT_SECONDS) * 1_000, signal: interruption(c).signal };
}

/** Aborts when the client goes away or the process begins to stop. */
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
