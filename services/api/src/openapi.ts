// The routes' declarations as an OpenAPI 3.1 document.
import { LIMITS, ROLES } from '@readback/core';
import { z } from 'zod';
import { KEYLESS_BODY_BYTES } from './body.ts';
import { CSRF_HEADER, IDENTITY_HEADER } from './console/session.ts';
import { PROBLEM_STATUSES, type ProblemCode } from './problem.ts';
import type { Route } from './route.ts';
import { components } from './schemas/named.ts';
import { problemSchema } from './schemas/service.ts';

const PROBLEMS: Record<Exclude<ProblemCode, 'method_not_allowed'>, string> = {
  invalid_request: 'Something is malformed, out of range or undeclared.',
  unauthenticated: 'The key or sign-in is missing, unknown, expired or revoked.',
  forbidden: "The key's role, or the person named, may not do this.",
  not_found: "There is no such object, or it is another tenant's.",
  wrong_state: "The object's state does not allow this.",
  body_too_large: `The body is larger than ${LIMITS.bodyBytes} bytes, or ${KEYLESS_BODY_BYTES} where no key is taken.`,
  idempotency_key_reused: 'The key was used for a different task.',
  rate_limited: "The tenant's limit is reached. Nothing was stored.",
  internal_error: "The server's log has the cause. The request may or may not have been stored.",
  unavailable: 'Something that it takes cannot be reached. The request may or may not have been stored.',
};

const RETRY_AFTER = { 'Retry-After': 'Seconds to wait before asking again.' };
const PROBLEM_HEADERS: Partial<Record<string, Record<string, string>>> = {
  unauthenticated: { 'WWW-Authenticate': 'A Bearer challenge.' },
  rate_limited: RETRY_AFTER,
  unavailable: RETRY_AFTER,
};

const SECURITY_SCHEMES = {
  apiKey: { type: 'http', scheme: 'bearer', description: 'A key has one tenant and one role.' },
  cookie: {
    type: 'apiKey',
    in: 'cookie',
    name: 'readback_LEDGER',
    description: 'Set by `signIn`. LEDGER stands for eight characters that differ between databases.',
  },
  csrfToken: { type: 'apiKey', in: 'header', name: CSRF_HEADER, description: "The session's `csrfToken`." },
  identity: { type: 'apiKey', in: 'header', name: IDENTITY_HEADER, description: 'The `id` of one of its identities.' },
};

function mapValues<From, To>(from: Record<string, From>, to: (value: From, key: string) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(from).map(([key, value]) => [key, to(value, key)]));
}

const schemaUri = (id: string): string => `#/components/schemas/${id}`;

function content(mediaType: string, schema: z.ZodType): object {
  const id = components.get(schema)?.id;
  if (id === undefined) throw new Error('The schema of a body or a reply must be named.');
  return { [mediaType]: { schema: { $ref: schemaUri(id) } } };
}

function responseHeaders(descriptions?: Record<string, string>): object | undefined {
  return descriptions && mapValues(descriptions, (description) => ({ description, schema: { type: 'string' } }));
}

function parameters(place: 'query' | 'header', declared?: z.ZodObject): object[] {
  if (!declared) return [];
  const { properties = {}, required = [] } = z.toJSONSchema(declared, { io: 'input' });
  return Object.entries(properties).map(([name, property]) => {
    const { description, ...schema } = property as z.core.JSONSchema.JSONSchema;
    return { name, in: place, required: required.includes(name), description, schema };
  });
}

const takesId = ({ path }: Route): boolean => path.includes(':id');

function problemsOf(route: Route): ProblemCode[] {
  const { roles, method, problems = [] } = route;
  const codes = [...problems];
  if (roles === 'no key') return codes;
  codes.push('invalid_request', 'unauthenticated', 'internal_error', 'unavailable');
  if (roles.length < ROLES.length) codes.push('forbidden');
  if (takesId(route)) codes.push('not_found');
  if (method === 'POST') codes.push('body_too_large');
  return codes;
}

function mediaTypeOf({ streams, isText }: Route): string {
  if (streams) return 'text/event-stream';
  return isText ? 'text/plain' : 'application/json';
}

function responses(route: Route): object {
  const reply = content(mediaTypeOf(route), route.reply);
  const successes = mapValues(route.statuses, (description, status) => ({
    description,
    headers: responseHeaders(route.replyHeaders),
    content: status === '204' ? undefined : reply,
  }));
  const problems = problemsOf(route).map((code) => [
    PROBLEM_STATUSES[code],
    { $ref: `#/components/responses/${code}` },
  ]);
  return { ...successes, ...Object.fromEntries(problems) };
}

function security({ roles, proofs }: Route): object[] {
  if (roles === 'no key') return proofs ? [Object.fromEntries(proofs.map((proof) => [proof, []]))] : [];
  return [
    ...roles.map((role) => ({ apiKey: [role] })),
    ...roles.map((role) => ({ cookie: [], csrfToken: [], identity: [role] })),
  ];
}

function operation(route: Route): object {
  const { name, summary, path, roles, query, headers, body } = route;
  const id = takesId(route) ? [{ name: 'id', in: 'path', required: true, schema: { type: 'string' } }] : [];
  return {
    operationId: name,
    summary,
    description: roles === 'no key' ? 'Takes no key.' : `Takes a key of role ${roles.join(' or ')}.`,
    tags: [path.split('/')[2] ?? 'service'],
    security: security(route),
    parameters: [...id, ...parameters('query', query), ...parameters('header', headers)],
    requestBody: body && { required: true, content: content('application/json', body) },
    responses: responses(route),
  };
}

export function describeApi(routes: readonly Route[]): object {
  const paths: Record<string, object> = {};
  for (const route of routes) {
    const path = route.path.replace(':id', '{id}');
    paths[path] = { ...paths[path], [route.method.toLowerCase()]: operation(route) };
  }
  // As input, a reply's schema allows further fields, so that a generated client outlives their addition.
  const { schemas } = z.toJSONSchema(components, { io: 'input', uri: schemaUri });
  return {
    openapi: '3.1.0',
    info: { title: 'Readback', version: '1' },
    // Relative to the document, so that it holds behind a proxy that adds a prefix.
    servers: [{ url: '.' }],
    paths,
    components: {
      schemas: mapValues(schemas, ({ $schema, $id, id, ...schema }) => schema),
      responses: mapValues(PROBLEMS, (meaning, code) => ({
        description: `\`${code}\`. ${meaning}`,
        headers: responseHeaders(PROBLEM_HEADERS[code]),
        content: content('application/problem+json', problemSchema),
      })),
      securitySchemes: SECURITY_SCHEMES,
    },
  };
}
