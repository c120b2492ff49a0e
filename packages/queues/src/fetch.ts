import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from '@readback/core';
import { type IQueueBackend, type Job, type JobProgress, Worker } from 'bullmq';
import { type Backend, RETRY_MS, within } from './backend.ts';
import type { Producers } from './producers.ts';
import type { Report } from './report.ts';
import type { Slots } from './slots.ts';

/** How long closing waits for a job in hand to be given back. */
const CLOSE_MS = 500;

export interface Context {
  backend: Backend;
  producers: Producers;
  log: Logger;
  report: Report;
}

export interface Closable {
  close(): Promise<void>;
}

/** Driven by hand: BullMQ's own loop counts jobs, not hints, and retries most Postgres errors with no pause. */
class Fetcher extends Worker<unknown, void, string, IQueueBackend, JobProgress, object> {
  /** Keeps a distant delayed job from putting off the discovery of a silent connection. */
  override get maximumBlockTimeout(): number {
    return this.opts.drainDelay ?? super.maximumBlockTimeout;
  }

  /** With `fetchNext`, the same round trip brings the next job. */
  async finish(job: Job<unknown, void>, token: string, fetchNext: boolean): Promise<Job<unknown, void> | undefined> {
    if (fetchNext) return this.handleCompleted(undefined, job, token);
    await job.moveToCompleted(undefined, token, false);
    return undefined;
  }
}

/** Fetches while a slot is free. A job is finished once `take` has returned. */
export function fetchJobs(
  { backend, report }: Context,
  queue: string,
  slots: Slots,
  take: (job: Job<unknown, void>) => Promise<void> | void,
): Closable {
  const options = {
    connection: {},
    prefix: backend.prefix,
    drainDelay: backend.pollSeconds,
    runRetryDelay: RETRY_MS,
    autorun: false,
  };
  const worker = new Fetcher(queue, null, options, backend.connect);
  const token = randomUUID();
  const failed = (error: unknown): void => {
    if (!slots.closed) report('fetch_failed', error, queue);
  };
  worker.on('error', failed);
  // Frees the jobs that a process died holding.
  worker.startStalledCheckTimer().catch(failed);

  async function loop(): Promise<void> {
    while (await slots.whenFree()) {
      try {
        let job: Job<unknown, void> | undefined = await worker.getNextJob(token);
        while (job) {
          await take(job);
          job = await worker.finish(job, token, slots.free > 0);
        }
      } catch (error) {
        failed(error);
        await sleep(RETRY_MS);
      }
    }
  }
  const looping = loop();

  return {
    async close() {
      slots.close();
      await within(CLOSE_MS, Promise.all([worker.close(true), looping])).catch(failed);
    },
  };
}
