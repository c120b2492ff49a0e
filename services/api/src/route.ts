// A route is declared once. What is served and what /openapi.json says are both made from the declaration.
import { LIMITS, parseRequest, type Role } from '@readback/core';
import { type Desk, underIncomingTrace } from '@readback/engine';
import { z } from 'zod';
import { KEYLESS_BODY_BYTES, readBody, refuseFields } from './body.ts';
import type { ApiContext } from './context.ts';
import type { ProblemCode } from './problem.ts';
import { readQuery } from './query.ts';

interface Asked<Query, Headers, Body> {
  c: ApiContext;
  desk: Desk;
  id: string;
  query: z.output<Query>;
  headers: z.output<Headers>;
  body: z.input<Body>;
}

export interface Route<
  Query extends z.ZodObject = z.ZodObject,
  Headers extends z.ZodObject = z.ZodObject,
  Body extends z.ZodType = z.ZodType,
  Reply extends z.ZodType = z.ZodType,
> {
  /** Its `operationId`. */
  name: string;
  method: 'GET' | 'POST';
  path: string;
  summary: string;
  /** Whom the desk lets through. */
  roles: readonly Role[] | 'no key';
  /** What the handler of a route that takes no key asks of a browser. */
  proofs?: readonly ('cookie' | 'csrfToken')[];
  query?: Query;
  headers?: Headers;
  /** The schema that the desk checks it with, once it has found the object and checked the role. */
  body?: Body;
  /** Types the handler and describes the reply. It is never run. */
  reply: Reply;
  /** The reply is a stream of Server-Sent Events, and `reply` the data of each. */
  streams?: boolean;
  /** The reply is plain text, in a `Response` that the handler makes. */
  isText?: boolean;
  /** What each status of success means. */
  statuses: Record<number, string>;
  replyHeaders?: Record<string, string>;
  /** Those that do not follow from the rest of the declaration. */
  problems?: readonly ProblemCode[];
  handle(asked: Asked<Query, Headers, Body>): Promise<Response | NoInfer<z.output<Reply>>>;
}

export function route<
  Query extends z.ZodObject,
  Headers extends z.ZodObject,
  Body extends z.ZodType,
  Reply extends z.ZodType,
>(declared: Route<Query, Headers, Body, Reply>): Route {
  return declared;
}

const noQuery = z.strictObject({});

function readHeaders(c: ApiContext, schema: z.ZodObject): Record<string, unknown> {
  return parseRequest(schema, Object.fromEntries(Object.keys(schema.shape).map((name) => [name, c.req.header(name)])));
}

export async function serve(route: Route, c: ApiContext): Promise<Response> {
  // A prober may add a parameter of its own to defeat caches.
  const query = route.roles === 'no key' ? {} : parseRequest(route.query ?? noQuery, readQuery(c));
  const headers = route.headers ? readHeaders(c, route.headers) : {};
  const limit = route.roles === 'no key' ? KEYLESS_BODY_BYTES : LIMITS.bodyBytes;
  const body = route.method === 'GET' ? undefined : await (route.body ? readBody : refuseFields)(c, limit);
  const asked = { c, desk: c.var.desk, id: c.req.param('id') ?? '', query, headers, body };
  const reply = await underIncomingTrace(c.env.incoming.headers, () => route.handle(asked));
  return reply instanceof Response ? reply : c.json(reply);
}
