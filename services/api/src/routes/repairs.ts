import { parseRequest } from '@readback/core';
import { actionFilterSchema, retryFilterSchema, retryOptionsSchema } from '@readback/engine';
import { waitFor, waitQuery } from '../query.ts';
import { type Route, route } from '../route.ts';
import { named, pageOf } from '../schemas/named.ts';
import { actionSchema, retriedSchema } from '../schemas/repairs.ts';
import { runSchema } from '../schemas/run.ts';
import { THE_RUN } from './runs.ts';

const retryBody = named('RetryRequest', retryOptionsSchema.extend({ filter: retryFilterSchema }));

export const repairRoutes: Route[] = [
  route({
    name: 'retryRun',
    method: 'POST',
    path: '/v1/runs/:id/retry',
    summary: 'Continue a run that ended through an outage. Nothing that was applied is sent again',
    roles: ['operator'],
    query: waitQuery,
    reply: runSchema,
    statuses: { 200: THE_RUN },
    problems: ['wrong_state'],
    handle: ({ c, desk, id, query }) => desk.runs.retry(id, waitFor(c, query)),
  }),
  route({
    name: 'retryRuns',
    method: 'POST',
    path: '/v1/runs/retry',
    summary: 'Retry every run that matches and ended through an outage',
    roles: ['operator'],
    body: retryBody,
    reply: retriedSchema,
    statuses: { 200: 'How many were retried.' },
    async handle({ desk, body }) {
      const { dryRun, reason } = parseRequest(retryBody, body);
      return desk.runs.retryAll(body.filter, { dryRun, reason });
    },
  }),
  route({
    name: 'eraseRun',
    method: 'POST',
    path: '/v1/runs/:id/erase',
    summary: "Remove an ended run's content for good",
    roles: ['operator'],
    reply: runSchema,
    statuses: { 200: 'The run, with its statuses and the proof of its writes.' },
    problems: ['wrong_state'],
    handle: ({ desk, id }) => desk.runs.erase(id),
  }),
  route({
    name: 'listActions',
    method: 'GET',
    path: '/v1/actions',
    summary: 'List who cancelled, retried, decided, erased or paused what',
    roles: ['operator'],
    query: actionFilterSchema,
    reply: pageOf('ActionPage', actionSchema),
    statuses: { 200: 'A page, newest at the top.' },
    handle: ({ desk, query }) => desk.actions.list(query),
  }),
];
