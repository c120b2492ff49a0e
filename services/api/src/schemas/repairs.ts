import {
  ACTION_CHANNELS,
  ACTION_OBJECTS,
  ACTION_OUTCOMES,
  ACTIONS,
  type ActionView,
  type Retried,
} from '@readback/core';
import { z } from 'zod';
import { actor, count, describing, named, textOrNull, time } from './named.ts';

export const retriedSchema: z.ZodType<Retried> = named(
  'Retried',
  z.object({
    dryRun: z.boolean(),
    retried: count.describe('In a dry run, how many would be.'),
    skipped: z.record(z.string(), count).describe('Those that match and cannot be retried, counted by why.'),
  }),
);

export const actionSchema = describing<ActionView>()(
  'Action',
  z.object({
    id: z.string(),
    at: time,
    action: z.enum(ACTIONS),
    object: z.object({ type: z.enum(ACTION_OBJECTS), id: z.string() }),
    tenant: textOrNull.describe('Null when the action spans tenants.'),
    runId: textOrNull,
    by: z.object({ via: z.enum(ACTION_CHANNELS), keyId: textOrNull, name: textOrNull }),
    actor: actor.nullable().describe('The person that the caller vouched for.'),
    reason: textOrNull,
    outcome: z.enum(ACTION_OUTCOMES).describe('One that stays `started` may or may not have taken effect.'),
  }),
);
