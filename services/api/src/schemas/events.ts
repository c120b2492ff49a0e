import type { RunEvent } from '@readback/core';
import { z } from 'zod';
import { count, describing, time } from './named.ts';
import { callStatus, effects, runStatus } from './run.ts';

const stored = z.object({ id: count.describe('Counts up from 1 within the run, with no gaps.'), at: time });

export const eventSchema = describing<RunEvent>()(
  'RunEvent',
  z.discriminatedUnion('type', [
    stored.extend({
      type: z.literal('run.status'),
      status: runStatus,
      statusMessage: z.string().optional(),
      effects: effects.optional(),
    }),
    stored.extend({ type: z.literal('call.status'), callId: z.string(), tool: z.string(), status: callStatus }),
    stored.extend({ type: z.literal('reply.stored'), attempt: count, text: z.string() }),
    stored.extend({ type: z.literal('reply.discarded'), attempt: count }),
    z.object({
      type: z.literal('text.delta'),
      attempt: count,
      offset: count.describe("The UTF-16 code units of this attempt's text that precede the piece."),
      text: z.string(),
    }),
  ]),
);
