import { checkHealth, type Engine } from '@readback/engine';
import { problem } from '../problem.ts';
import { type Route, route } from '../route.ts';
import { livenessSchema, readinessSchema } from '../schemas/service.ts';

type Checks = Record<'ledger' | 'queues' | 'stopping', boolean>;

function whyUnready({ ledger, queues, stopping }: Checks, api: boolean): string | null {
  if (stopping) return 'The process is stopping.';
  if (!ledger) return 'The database cannot be reached.';
  // A run is accepted once the ledger has it, and is queued when the queues are back.
  return queues || api ? null : 'The queues cannot be reached.';
}

export function healthRoutes(engine: Engine, api: boolean): Route[] {
  return [
    route({
      name: 'checkAlive',
      method: 'GET',
      path: '/healthz',
      summary: 'Ask whether the process is alive',
      roles: 'no key',
      reply: livenessSchema,
      statuses: { 200: 'It is.' },
      handle: async () => ({ alive: true }),
    }),
    route({
      name: 'checkReady',
      method: 'GET',
      path: '/readyz',
      summary: 'Ask whether the process can do its work',
      roles: 'no key',
      reply: readinessSchema,
      statuses: { 200: 'It can.' },
      problems: ['unavailable'],
      async handle({ c }) {
        const checks = { ...(await checkHealth(engine)), stopping: c.var.stopping.aborted };
        const reason = whyUnready(checks, api);
        const members = { ready: reason === null, ...checks };
        return reason === null ? members : problem('unavailable', reason, { members });
      },
    }),
  ];
}
