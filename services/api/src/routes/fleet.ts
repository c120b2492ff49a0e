import type { PauseRequest } from '@readback/core';
import { outcomeFilterSchema, pauseSchema, stuckFilterSchema } from '@readback/engine';
import { type Route, route } from '../route.ts';
import {
  outcomeBucketSchema,
  pausedSchema,
  pauseViewSchema,
  resumedSchema,
  stuckSchema,
  workerSchema,
} from '../schemas/fleet.ts';
import { listOf, named } from '../schemas/named.ts';

const pauseBody = named('PauseRequest', pauseSchema);

export const fleetRoutes: Route[] = [
  route({
    name: 'listWorkers',
    method: 'GET',
    path: '/v1/workers',
    summary: 'List the live processes. The key must span tenants',
    roles: ['operator'],
    reply: listOf('Workers', workerSchema),
    statuses: { 200: 'Each process, with its roles, tools and versions.' },
    handle: async ({ desk }) => ({ data: await desk.fleet.workers() }),
  }),
  route({
    name: 'listStuck',
    method: 'GET',
    path: '/v1/stuck',
    summary: 'Count the runs that wait, by why',
    roles: ['operator'],
    query: stuckFilterSchema,
    reply: listOf('StuckGroups', stuckSchema),
    statuses: { 200: 'The groups, with the longest wait at the top.' },
    handle: async ({ desk, query }) => ({ data: await desk.fleet.stuck(query) }),
  }),
  route({
    name: 'listOutcomes',
    method: 'GET',
    path: '/v1/outcomes',
    summary: 'Count how requests ended and what they cost, over time',
    roles: ['operator'],
    query: outcomeFilterSchema,
    reply: listOf('Outcomes', outcomeBucketSchema),
    statuses: { 200: 'Every bucket of the period, aligned in UTC, with the oldest at the top.' },
    handle: async ({ desk, query }) => ({ data: await desk.fleet.outcomes(query) }),
  }),
  route({
    name: 'listPauses',
    method: 'GET',
    path: '/v1/pauses',
    summary: 'List the pauses in force',
    roles: ['operator'],
    reply: listOf('Pauses', pauseViewSchema),
    statuses: { 200: "Those that bear on the key's runs." },
    handle: async ({ desk }) => ({ data: await desk.pauses.list() }),
  }),
  route({
    name: 'pause',
    method: 'POST',
    path: '/v1/pauses',
    summary: "Pause a tool, a tenant or all writes. A tenant's key can pause its own tenant",
    roles: ['operator'],
    body: pauseBody,
    reply: pausedSchema,
    statuses: { 200: 'The pause, in force.' },
    handle: ({ desk, body }) => desk.pauses.pause(body as PauseRequest),
  }),
  route({
    name: 'resume',
    method: 'POST',
    path: '/v1/pauses/resume',
    summary: 'End a pause',
    roles: ['operator'],
    body: pauseBody,
    reply: resumedSchema,
    statuses: { 200: 'Whether it was paused, and what still is.' },
    handle: ({ desk, body }) => desk.pauses.resume(body as PauseRequest),
  }),
];
