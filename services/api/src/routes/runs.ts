import { followUpSchema, ROLES, taskSchema } from '@readback/core';
import { runFilterSchema } from '@readback/engine';
import { cursorHeader, cursorQuery, streamEvents } from '../event-stream.ts';
import { idempotencyHeader } from '../idempotency-key.ts';
import { waitFor, waitQuery } from '../query.ts';
import { type Route, route } from '../route.ts';
import { agentSchema } from '../schemas/agents.ts';
import { eventSchema } from '../schemas/events.ts';
import { listOf, named, pageOf } from '../schemas/named.ts';
import { runSchema, timelineEntrySchema } from '../schemas/run.ts';
import { turnSchema } from '../schemas/turns.ts';
import { auditSchema } from '../schemas/writes.ts';

export const THE_RUN = 'The run. With `wait`, once it has ended or awaits a person, or the time is up.';

export const runRoutes: Route[] = [
  route({
    name: 'submitRun',
    method: 'POST',
    path: '/v1/runs',
    summary: 'Start a run',
    roles: ['submitter'],
    query: waitQuery,
    headers: idempotencyHeader,
    body: named('Task', taskSchema),
    reply: runSchema,
    statuses: { 200: 'The run that this key and task began earlier.', 201: THE_RUN },
    replyHeaders: { Location: 'The path of the run.' },
    problems: ['idempotency_key_reused', 'rate_limited'],
    async handle({ c, desk, query, headers, body }) {
      const options = { ...waitFor(c, query), idempotencyKey: headers['Idempotency-Key'] };
      const { created, ...run } = await desk.runs.submit(body, options);
      return c.json(run, created ? 201 : 200, { Location: `/v1/runs/${run.id}` });
    },
  }),
  route({
    name: 'listRuns',
    method: 'GET',
    path: '/v1/runs',
    summary: 'List runs',
    roles: ROLES,
    query: runFilterSchema,
    reply: pageOf('RunPage', runSchema),
    statuses: { 200: 'A page, newest at the top.' },
    handle: ({ desk, query }) => desk.runs.list(query),
  }),
  route({
    name: 'getRun',
    method: 'GET',
    path: '/v1/runs/:id',
    summary: 'Read a run',
    roles: ROLES,
    query: waitQuery,
    reply: runSchema,
    statuses: { 200: THE_RUN },
    handle: ({ c, desk, id, query }) => desk.runs.get(id, waitFor(c, query)),
  }),
  route({
    name: 'followUpRun',
    method: 'POST',
    path: '/v1/runs/:id/messages',
    summary: 'Continue an ended run. Not safe to repeat after an unclear failure',
    roles: ['submitter'],
    query: waitQuery,
    body: named('FollowUp', followUpSchema),
    reply: runSchema,
    statuses: { 200: THE_RUN },
    problems: ['wrong_state', 'rate_limited'],
    handle: ({ c, desk, id, query, body }) => desk.runs.followUp(id, body, waitFor(c, query)),
  }),
  route({
    name: 'cancelRun',
    method: 'POST',
    path: '/v1/runs/:id/cancel',
    summary: 'Cancel a run. It stays open while a write is in flight',
    roles: ['submitter', 'operator'],
    query: waitQuery,
    reply: runSchema,
    statuses: { 200: THE_RUN },
    handle: ({ c, desk, id, query }) => desk.runs.cancel(id, waitFor(c, query)),
  }),
  route({
    name: 'followRunEvents',
    method: 'GET',
    path: '/v1/runs/:id/events',
    summary: 'Follow a run as it happens',
    roles: ROLES,
    query: cursorQuery,
    headers: cursorHeader,
    reply: eventSchema,
    streams: true,
    statuses: {
      200: 'Server-Sent Events, each named by its `type`. The schema is that of the `data` of one.',
      204: 'The run has ended, and has no event that you lack.',
    },
    // The header wins, since an EventSource reconnects to the address that it began with.
    handle: ({ c, id, query, headers }) => streamEvents(c, id, headers['Last-Event-ID'] ?? query.after),
  }),
  route({
    name: 'auditRun',
    method: 'GET',
    path: '/v1/runs/:id/audit',
    summary: "Read a run's audit trail",
    roles: ROLES,
    reply: auditSchema,
    statuses: { 200: 'An entry for each call, with no arguments and no results.' },
    handle: async ({ desk, id }) => ({ data: await desk.runs.audit(id) }),
  }),
  route({
    name: 'getRunTimeline',
    method: 'GET',
    path: '/v1/runs/:id/timeline',
    summary: 'Read what happened in a run, in order',
    roles: ROLES,
    reply: listOf('Timeline', timelineEntrySchema),
    statuses: { 200: 'Each reply, try and change of status, with no arguments, results or words.' },
    handle: async ({ desk, id }) => ({ data: await desk.runs.timeline(id) }),
  }),
  route({
    name: 'listRunTurns',
    method: 'GET',
    path: '/v1/runs/:id/turns',
    summary: 'Read a run as a conversation',
    roles: ROLES,
    reply: listOf('Turns', turnSchema),
    statuses: { 200: 'Each input of a caller and each request to the model, in order, with its cost and calls.' },
    handle: async ({ desk, id }) => ({ data: await desk.runs.turns(id) }),
  }),
  route({
    name: 'listAgents',
    method: 'GET',
    path: '/v1/agents',
    summary: 'List the agents that a task can name',
    roles: ROLES,
    reply: listOf('Agents', agentSchema),
    statuses: { 200: 'Each agent, with its model and tools.' },
    handle: async ({ desk }) => ({ data: await desk.agents.list() }),
  }),
];
