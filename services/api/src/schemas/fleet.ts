import type { OutcomeBucket, Paused, PauseView, Resumed, StuckView, WorkerView } from '@readback/core';
import { z } from 'zod';
import { count, describing, named, textOrNull, time } from './named.ts';
import { blockReason, runStatus } from './run.ts';

const names = z.array(z.string());

export const workerSchema = describing<WorkerView>()(
  'Worker',
  z.object({
    id: z.string(),
    host: z.string(),
    pid: count,
    version: z.string().describe("Readback's own."),
    roles: names,
    agents: names,
    tools: z.array(z.object({ name: z.string(), version: z.string(), previous: names, takesCalls: z.boolean() })),
    startedAt: time,
    seenAt: time.describe('Its latest heartbeat.'),
  }),
);

export const stuckSchema = describing<StuckView>()(
  'Stuck',
  z.object({
    reason: blockReason,
    queue: z.string().describe('`admission`, `turn`, `reconcile` or `tool.NAME`.'),
    tool: textOrNull,
    count,
    oldestSince: time,
    oldestAgeMs: z.number(),
    exampleRunId: z.string(),
    advice: z.string(),
  }),
);

export const outcomeBucketSchema = describing<OutcomeBucket>()(
  'OutcomeBucket',
  z.object({
    start: time,
    end: time,
    ended: z.partialRecord(runStatus, count).describe('The requests that ended in this time, by status.'),
    tokens: count.describe('What those requests used, cached tokens included.'),
    usd: z.number(),
    unpriced: count.describe('How many of them had a model with no known price, and so are missing from `usd`.'),
  }),
);

const target = named(
  'PauseTarget',
  z.union([z.object({ tool: z.string() }), z.object({ tenant: z.string() }), z.object({ writes: z.literal(true) })]),
);

const pause = z.object({ target, reason: textOrNull, since: time, mayResume: z.boolean() });

export const pauseViewSchema = describing<PauseView>()('Pause', pause);

export const pausedSchema = describing<Paused>()(
  'Paused',
  pause.extend({ warning: textOrNull.describe('The name may be mistyped. The pause is in force all the same.') }),
);

export const resumedSchema = describing<Resumed>()(
  'Resumed',
  z.object({
    target,
    resumed: z.boolean().describe('False if it was not paused.'),
    stillPaused: z.array(pauseViewSchema),
  }),
);
