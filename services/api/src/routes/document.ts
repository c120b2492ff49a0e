import { describeApi } from '../openapi.ts';
import { type Route, route } from '../route.ts';
import { documentSchema } from '../schemas/service.ts';

/** `routes` is read at the first request for the document, by when it holds this route too. */
export function documentRoute(routes: readonly Route[]): Route {
  let text: string | undefined;
  return route({
    name: 'getOpenApi',
    method: 'GET',
    path: '/openapi.json',
    summary: 'Read this document',
    roles: 'no key',
    reply: documentSchema,
    statuses: { 200: 'The document.' },
    async handle({ c }) {
      text ??= JSON.stringify(describeApi(routes));
      return c.body(text, 200, { 'Content-Type': 'application/json' });
    },
  });
}
