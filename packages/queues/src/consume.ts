import type { Hint } from '@readback/core';
import { batchJob, readBatch } from './batch.ts';
import { type Closable, type Context, fetchJobs } from './fetch.ts';
import { Slots } from './slots.ts';

/** How long hints wait here for room. Quick steps make room sooner than a job can be given back and fetched again. */
const KEEP_MS = 50;

export interface ConsumeOptions {
  /** The most hints in flight in this process. */
  concurrency: number;
  /** A rejection is logged, and the hint is not tried again. */
  handle(hint: Hint): Promise<void>;
}

export function consume(context: Context, queue: string, options: ConsumeOptions): Closable {
  const { log, producers } = context;
  const slots = new Slots(options.concurrency);
  const own = producers.follow(queue);

  function start(hint: Hint): void {
    void slots.run(
      () => options.handle(hint),
      (err) => log.error({ reason: 'handler_failed', queue, runId: hint[0], step: hint[2], err }, 'A step failed'),
    );
  }

  return fetchJobs(context, queue, slots, async (job) => {
    const batch = readBatch(job.data);
    if (!batch) return log.warn({ reason: 'malformed_job', queue, jobId: job.id }, 'A job was dropped');

    const { at, hints } = batch;
    const until = performance.now() + KEEP_MS;
    do for (const hint of hints.splice(0, slots.free)) start(hint);
    while (hints.length > 0 && performance.now() < until && (await slots.whenFree(until - performance.now())));
    // The rest go back to the head of the queue, where any process with room can take them.
    if (hints.length > 0) await producers.add(queue, [batchJob({ at, hints }, { lifo: true })]);
    else if (slots.free > 0) await own.nextAfter(job.id);
  });
}
