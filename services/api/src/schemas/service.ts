import { z } from 'zod';
import { PROBLEM_STATUSES } from '../problem.ts';
import { count, named } from './named.ts';

export const problemSchema = named(
  'Problem',
  z
    .looseObject({
      type: z.string(),
      title: z.string(),
      status: count,
      detail: z.string().describe('Fit to show to the caller.'),
      code: z.enum(Object.keys(PROBLEM_STATUSES)),
    })
    .describe('A problem document of RFC 9457.'),
);

export const livenessSchema = named('Liveness', z.object({ alive: z.boolean() }));

export const readinessSchema = named(
  'Readiness',
  z.object({ ready: z.boolean(), ledger: z.boolean(), queues: z.boolean(), stopping: z.boolean() }),
);

export const metricsSchema = named('Metrics', z.string().describe("In Prometheus's text format."));

export const documentSchema = named('OpenApiDocument', z.looseObject({ openapi: z.string() }));
