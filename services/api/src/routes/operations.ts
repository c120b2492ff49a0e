import { ROLES } from '@readback/core';
import { operationFilterSchema, resolutionSchema } from '@readback/engine';
import { inOwnName } from '../authenticate.ts';
import { waitFor, waitQuery } from '../query.ts';
import { type Route, route } from '../route.ts';
import { named, pageOf } from '../schemas/named.ts';
import { operationSchema } from '../schemas/writes.ts';

export const operationRoutes: Route[] = [
  route({
    name: 'listOperations',
    method: 'GET',
    path: '/v1/operations',
    summary: 'List operations',
    roles: ROLES,
    query: operationFilterSchema,
    reply: pageOf('OperationPage', operationSchema),
    statuses: { 200: 'A page, newest at the top.' },
    handle: ({ desk, query }) => desk.operations.list(query),
  }),
  route({
    name: 'getOperation',
    method: 'GET',
    path: '/v1/operations/:id',
    summary: 'Read an operation',
    roles: ROLES,
    reply: operationSchema,
    statuses: { 200: 'The operation.' },
    handle: ({ desk, id }) => desk.operations.get(id),
  }),
  route({
    name: 'resolveOperation',
    method: 'POST',
    path: '/v1/operations/:id/resolve',
    summary: 'Record what became of an unconfirmed write',
    roles: ['operator'],
    body: named('Resolution', resolutionSchema),
    reply: operationSchema,
    statuses: { 200: 'The operation, resolved.' },
    problems: ['wrong_state'],
    handle: ({ c, desk, id, body }) => desk.operations.resolve(id, inOwnName(c, body)),
  }),
  route({
    name: 'recheckOperation',
    method: 'POST',
    path: '/v1/operations/:id/recheck',
    summary: 'Have the destination asked again about a write',
    roles: ['operator'],
    query: waitQuery,
    reply: operationSchema,
    statuses: { 200: 'The operation. With `wait`, once the finding is in or the time is up.' },
    handle: ({ c, desk, id, query }) => desk.operations.recheck(id, waitFor(c, query)),
  }),
];
