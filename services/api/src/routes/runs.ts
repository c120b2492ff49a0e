import { Hono } from 'hono';
import { readBody, refuseFields } from '../body.ts';
import type { ApiContext, ApiEnv } from '../context.ts';
import { streamEvents } from '../event-stream.ts';
import { readQuery, readWait, refuseQuery } from '../query.ts';

/** The header is specified as a quoted string, and most clients send it bare. Both name the same key. */
function readIdempotencyKey(c: ApiContext): string | undefined {
  const header = c.req.header('Idempotency-Key');
  return header?.match(/^"((?:[^"\\]|\\["\\])*)"$/)?.[1]?.replace(/\\(.)/g, '$1') ?? header;
}

export const runRoutes = new Hono<ApiEnv>()
  .post('/', async (c) => {
    const options = { ...readWait(c), idempotencyKey: readIdempotencyKey(c) };
    const { created, ...run } = await c.var.desk.runs.submit(await readBody(c), options);
    return c.json(run, created ? 201 : 200, { Location: `/v1/runs/${run.id}` });
  })
  .get('/', async (c) => c.json(await c.var.desk.runs.list(readQuery(c))))
  .get('/:id', async (c) => c.json(await c.var.desk.runs.get(c.req.param('id'), readWait(c))))
  .post('/:id/messages', async (c) => {
    const wait = readWait(c);
    return c.json(await c.var.desk.runs.followUp(c.req.param('id'), await readBody(c), wait));
  })
  .post('/:id/cancel', async (c) => {
    const wait = readWait(c);
    await refuseFields(c);
    return c.json(await c.var.desk.runs.cancel(c.req.param('id'), wait));
  })
  .get('/:id/events', streamEvents)
  .get('/:id/audit', async (c) => {
    refuseQuery(c);
    return c.json({ data: await c.var.desk.runs.audit(c.req.param('id')) });
  });
