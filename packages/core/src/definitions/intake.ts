// The config's `intake`: BullMQ queues on which upstream systems leave tasks.
import { z } from 'zod';
import { repeatedIn } from './options.ts';

export interface IntakeQueue {
  queue: string;
  /** Whoever can add a job to the queue speaks for these. */
  tenants: readonly string[] | '*';
  /** The producer's key prefix on Redis. BullMQ's own, `bull`, by default. */
  prefix?: string;
}

/** On Postgres there is no prefix to keep an intake queue apart from these. */
const OWN_QUEUES = /^(turn|reconcile|tool\..*|every\..*)$/;

const queueSchema = z.strictObject({
  queue: z
    .string({ error: 'is required' })
    .regex(/^[^:]+$/, 'must be a name with no colon')
    .refine((name) => !OWN_QUEUES.test(name), {
      error: "must not be turn, reconcile, tool.* or every.*, which are Readback's own",
    }),
  tenants: z.union(
    [
      z.literal('*'),
      z
        .array(z.string().regex(/\S/, 'must not be blank'))
        .min(1, 'must name a tenant')
        .refine((names) => !names.includes('*'), "must be '*' itself, not in a list, to allow every tenant"),
    ],
    { error: "must be a list of tenants, or '*' for all" },
  ),
  prefix: z.string().min(1).optional(),
});

export const intakeSchema = z.array(queueSchema).superRefine((queues, context) => {
  const repeated = repeatedIn(queues.map(({ queue }) => queue));
  if (repeated) context.addIssue(`the queue "${repeated}" is listed twice. List it once, with all its tenants`);
});
