import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { RequestRefused } from '@readback/core';
import { type Engine, sessionsOf } from '@readback/engine';
import { Hono } from 'hono';
import { methodNotAllowed } from 'hono/method-not-allowed';
import { routePath } from 'hono/route';
import { authenticate } from './authenticate.ts';
import { BodyTooLarge } from './body.ts';
import { pageRoutes } from './console/pages.ts';
import { sessionRoutes } from './console/session.ts';
import type { ApiEnv } from './context.ts';
import { problem, refusal } from './problem.ts';
import { type Route, serve } from './route.ts';
import { approvalRoutes } from './routes/approvals.ts';
import { deliveryRoutes } from './routes/deliveries.ts';
import { documentRoute } from './routes/document.ts';
import { fleetRoutes } from './routes/fleet.ts';
import { healthRoutes } from './routes/health.ts';
import { operationRoutes } from './routes/operations.ts';
import { repairRoutes } from './routes/repairs.ts';
import { runRoutes } from './routes/runs.ts';

export function createApp(engine: Engine, { api, stopping }: { api: boolean; stopping: AbortSignal }): Hono<ApiEnv> {
  const app = new Hono<ApiEnv>();
  app.use((c, next) => {
    c.set('stopping', stopping);
    return next();
  });
  app.use(methodNotAllowed({ app, onMethodNotAllowed: (_, methods) => wrongMethod(methods.join(', ')) }));

  const routes: Route[] = [];
  function add(...added: Route[]): void {
    routes.push(...added);
    for (const route of added) app.on(route.method, route.path, (c) => serve(route, c));
  }
  add(...healthRoutes(engine, api));
  if (api) {
    const sessions = sessionsOf(engine);
    app.route('/', pageRoutes());
    // Ahead of the check of credentials, which they answer without.
    add(...sessionRoutes(sessions));
    app.use('/v1/*', authenticate(engine, sessions));
    add(...runRoutes, ...approvalRoutes, ...operationRoutes, ...deliveryRoutes);
    add(...repairRoutes, ...fleetRoutes, documentRoute(routes));
  }

  const noRoute = api
    ? 'There is no such route.'
    : 'This process has no api role, and serves /healthz, /readyz and /metrics.';
  app.notFound(() => problem('not_found', noRoute));
  app.onError((err, c) => {
    if (err instanceof RequestRefused) return refusal(err);
    if (err instanceof BodyTooLarge) return problem('body_too_large', err.message);
    engine.log.error({ err, method: c.req.method, route: routePath(c, -1) }, 'a request failed');
    // A stream that has begun is already cut, and can carry no problem document.
    if (c.env.outgoing.headersSent) return RESPONSE_ALREADY_SENT;
    return problem('internal_error', 'The request failed on the server, whose log has the cause.');
  });
  return app;
}

function wrongMethod(allowed: string): Response {
  return problem('method_not_allowed', `This route takes ${allowed}.`, { headers: { Allow: allowed } });
}
