import { Hono } from 'hono';
import { readBody, refuseFields } from '../body.ts';
import type { ApiEnv } from '../context.ts';
import { readQuery, readWait, refuseQuery } from '../query.ts';

export const operationRoutes = new Hono<ApiEnv>()
  .get('/', async (c) => c.json(await c.var.desk.operations.list(readQuery(c))))
  .get('/:id', async (c) => {
    refuseQuery(c);
    return c.json(await c.var.desk.operations.get(c.req.param('id')));
  })
  .post('/:id/resolve', async (c) => {
    refuseQuery(c);
    return c.json(await c.var.desk.operations.resolve(c.req.param('id'), await readBody(c)));
  })
  .post('/:id/recheck', async (c) => {
    const wait = readWait(c);
    await refuseFields(c);
    return c.json(await c.var.desk.operations.recheck(c.req.param('id'), wait));
  });
