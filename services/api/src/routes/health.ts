import { checkHealth, type Engine } from '@readback/engine';
import { Hono } from 'hono';
import type { ApiEnv } from '../context.ts';
import { problem } from '../problem.ts';

type Checks = Record<'ledger' | 'queues' | 'stopping', boolean>;

function whyUnready({ ledger, queues, stopping }: Checks, api: boolean): string | null {
  if (stopping) return 'The process is stopping.';
  if (!ledger) return 'The database cannot be reached.';
  // A run is accepted once the ledger has it, and is queued when the queues are back.
  return queues || api ? null : 'The queues cannot be reached.';
}

export function healthRoutes(engine: Engine, api: boolean): Hono<ApiEnv> {
  return new Hono<ApiEnv>()
    .get('/healthz', (c) => c.json({ alive: true }))
    .get('/readyz', async (c) => {
      const checks = { ...(await checkHealth(engine)), stopping: c.var.stopping.aborted };
      const reason = whyUnready(checks, api);
      const members = { ready: reason === null, ...checks };
      return reason === null ? c.json(members) : problem('unavailable', reason, { members });
    });
}
