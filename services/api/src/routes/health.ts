import { checkHealth, type Engine, METRICS_TYPE, openMetrics } from '@readback/engine';
import { problem } from '../problem.ts';
import { type Route, route } from '../route.ts';
import { livenessSchema, metricsSchema, readinessSchema } from '../schemas/service.ts';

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
    route({
      name: 'getMetrics',
      method: 'GET',
      path: '/metrics',
      summary: 'Read the metrics of this process and of the fleet',
      roles: 'no key',
      reply: metricsSchema,
      isText: true,
      statuses: { 200: "They lack the fleet's while the database cannot be reached." },
      async handle({ c }) {
        const metrics = await openMetrics(engine);
        return c.body(await metrics.scrape(), 200, { 'Content-Type': METRICS_TYPE });
      },
    }),
  ];
}
