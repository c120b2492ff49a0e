import type { CallCourse, InputTurn, ModelTurn, TurnView } from '@readback/core';
import { z } from 'zod';
import { count, describing, named, time } from './named.ts';
import { callStatus, tokensAndCost, toolKind } from './run.ts';
import { trailEntry } from './writes.ts';

const inputTurn = describing<InputTurn>()(
  'InputTurn',
  z.object({
    kind: z.literal('input'),
    at: time,
    text: z.string(),
    attachments: count.describe('Its images and documents, which are not given.'),
  }),
);

const callCourse = describing<CallCourse>()(
  'CallCourse',
  z.object({
    id: z.string().describe("Its arguments and result are in the run's `calls`, under this id."),
    kind: toolKind,
    needs: z.array(z.string()).describe('The calls whose results it relies on.'),
    phases: z.array(z.object({ status: callStatus, at: time })),
    trail: z.array(trailEntry),
  }),
);

const modelTurn = describing<ModelTurn>()(
  'ModelTurn',
  z.object({
    kind: z.literal('model'),
    attempt: count.describe('The `attempt` of its events.'),
    outcome: z.enum(['under_way', 'stored', 'discarded']),
    startedAt: time,
    endedAt: time.nullable(),
    text: z.string().describe("The model's own words. They prove nothing about a write."),
    usage: z.object(tokensAndCost),
    calls: z.array(callCourse),
  }),
);

export const turnSchema: z.ZodType<TurnView> = named('Turn', z.union([inputTurn, modelTurn]));
