// A run's events as Server-Sent Events.
import { once } from 'node:events';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import type { RunEvent } from '@readback/core';
import { z } from 'zod';
import type { ApiContext } from './context.ts';
import { onHeartbeat } from './heartbeat.ts';
import { interruption } from './query.ts';

/** The second asks nginx to pass each event on as it comes. */
const HEADERS = { 'Content-Type': 'text/event-stream; charset=utf-8', 'X-Accel-Buffering': 'no' };
const RECONNECT_MS = 1_000;

const eventId = z
  .string()
  .regex(/^\d{1,15}$/, 'must be the id of an event, such as 12')
  .transform(Number)
  .optional();

export const cursorQuery = z.strictObject({
  after: eventId.describe('The id of the last stored event that you have.'),
});

export const cursorHeader = z.object({
  'Last-Event-ID': z
    .preprocess((header) => header || undefined, eventId)
    .optional()
    .describe('The same as `after`, over which it wins.'),
});

/** JSON escapes CR and LF, so no text can begin a field. Some clients also split lines at the other three. */
function frame(event: RunEvent): string {
  const data = JSON.stringify(event).replace(
    /[\u0085\u2028\u2029]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return `${'id' in event ? `id: ${event.id}\n` : ''}event: ${event.type}\ndata: ${data}\n\n`;
}

export async function streamEvents(c: ApiContext, id: string, after: number | undefined): Promise<Response> {
  const { outgoing } = c.env;
  const ending = interruption(c);
  const { signal } = ending;
  const events = await c.var.desk.runs.openEvents(id, { after, signal });
  if (events.spent) return c.body(null, 204);
  if (c.req.method === 'HEAD') return c.body(null, 200, HEADERS);

  outgoing.writeHead(200, HEADERS).write(`retry: ${RECONNECT_MS}\n\n`);
  const stopHeartbeat = onHeartbeat(async () => {
    if (!outgoing.writableNeedDrain) outgoing.write(': heartbeat\n\n');
    // Without the database no event is stored either, and the next beat asks again.
    if (!(await c.var.isKeyLive().catch(() => true))) ending.abort();
  });
  try {
    for await (const event of events) {
      if (!outgoing.write(frame(event))) await once(outgoing, 'drain', { signal });
    }
    outgoing.end();
  } catch (error) {
    // A reader that has stopped reading would never take the end of the response.
    outgoing.destroy();
    if (!signal.aborted) throw error;
  } finally {
    stopHeartbeat();
  }
  return RESPONSE_ALREADY_SENT;
}
