import { Hono } from 'hono';
import { readBody } from '../body.ts';
import type { ApiEnv } from '../context.ts';
import { readQuery, refuseQuery } from '../query.ts';

export const approvalRoutes = new Hono<ApiEnv>()
  .get('/', async (c) => c.json(await c.var.desk.approvals.list(readQuery(c))))
  .get('/:id', async (c) => {
    refuseQuery(c);
    return c.json(await c.var.desk.approvals.get(c.req.param('id')));
  })
  .post('/:id', async (c) => {
    refuseQuery(c);
    return c.json(await c.var.desk.approvals.decide(c.req.param('id'), await readBody(c)));
  });
