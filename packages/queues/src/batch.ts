import type { Dispatch, Hint } from '@readback/core';
import { z } from 'zod';

const MAX_HINTS = 128;

/** A job's data. `at` is when its earliest hint was due. */
export interface Batch {
  at: number;
  hints: Hint[];
}

export interface BatchJob {
  name: string;
  data: Batch;
  opts: { delay?: number; lifo?: boolean };
}

const batchSchema = z.object({ at: z.number(), hints: z.array(z.tuple([z.string(), z.int(), z.int()])) });

export function readBatch(data: unknown): Batch | undefined {
  return batchSchema.safeParse(data).data;
}

export function batchJob(data: Batch, opts: BatchJob['opts']): BatchJob {
  return { name: 'hints', data, opts };
}

/** Items with the same queue and delay share a job. */
export function jobsByQueue(items: readonly Dispatch[]): Map<string, BatchJob[]> {
  const byQueue = new Map<string, BatchJob[]>();
  const filling = new Map<string, Batch>();
  for (const { queue, hint, at, delayMs } of items) {
    const delay = Math.max(0, Math.ceil(delayMs));
    const key = `${delay} ${queue}`;
    let batch = filling.get(key);
    if (!batch || batch.hints.length === MAX_HINTS) {
      batch = { at, hints: [] };
      filling.set(key, batch);
      const jobs = byQueue.get(queue) ?? [];
      jobs.push(batchJob(batch, delay > 0 ? { delay } : {}));
      byQueue.set(queue, jobs);
    }
    batch.at = Math.min(batch.at, at);
    batch.hints.push(hint);
  }
  return byQueue;
}
