// A queue that an upstream system fills. Its jobs are the one copy of their tasks until those are stored.
import { once, setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  DelayedError,
  type IQueueBackend,
  type Job,
  type JobJson,
  type JobProgress,
  UnrecoverableError,
  Worker,
} from 'bullmq';
import { ANSWER_MS, RETRY_MS, within } from './backend.ts';
import type { Closable, Context } from './fetch.ts';

export type IntakeOutcome = { result: unknown } | { failedReason: string };

export interface IntakeOptions {
  /** The producer's, on Redis. */
  prefix?: string;
  concurrency: number;
  /** How long a dead process keeps a job. */
  leaseMs: number;
  /** Takes the job's data as JSON text. After a rejection the job is tried again, at no cost to its `attempts`. */
  handle(json: string): Promise<IntakeOutcome>;
}

/** A job that could not be handled keeps its slot this long, so that an outage does not spin the queue. */
const PUT_BACK_AFTER_MS = 1_000;
/** The most that BullMQ takes on Postgres. A worker's death says nothing against the jobs that it held. */
const ANY_NUMBER_OF_STALLS = 2 ** 31 - 1;

const texts = new WeakMap<Job, string>();

class IntakeWorker extends Worker<unknown, unknown, string, IQueueBackend, JobProgress, object> {
  readonly #changes = new EventTarget();
  /** Fetches under way, and jobs that were fetched and are not yet finished. */
  #inHand = 0;

  /** BullMQ's own ways to wait for the jobs in hand cannot be given up on, or reconnect after they have been. */
  async drain(): Promise<void> {
    await this.pause(true);
    while (this.#inHand > 0) await once(this.#changes, 'change');
  }

  #letGo(): void {
    this.#inHand--;
    if (this.isPaused()) this.#changes.dispatchEvent(new Event('change'));
  }

  override processJob(job: Job, token: string, fetchNext?: () => boolean): ReturnType<Worker['processJob']> {
    return super.processJob(job, token, fetchNext).finally(() => this.#letGo());
  }

  /** Keeps a distant delayed job from putting off the discovery of a silent connection. */
  override get maximumBlockTimeout(): number {
    return this.opts.drainDelay ?? super.maximumBlockTimeout;
  }

  /** BullMQ rounds long numbers as it parses, and leaves a job that it cannot parse to stall again and again. */
  protected override createJob(json: JobJson, id: string): Job {
    let job: Job;
    try {
      job = super.createJob(json, id);
    } catch {
      job = super.createJob({ ...json, data: '{}' }, id);
    }
    texts.set(job, json.data);
    this.#inHand++;
    return job;
  }

  /** BullMQ retries most Postgres errors with no pause. */
  protected override async moveToActive(token: string, name?: string): Promise<Job> {
    this.#inHand++;
    try {
      return await super.moveToActive(token, name);
    } catch (error) {
      await sleep(RETRY_MS);
      throw error;
    } finally {
      this.#letGo();
    }
  }

  /** BullMQ would fail a job that it could not complete or put back. Left alone, it returns when its lock ends. */
  protected override handleFailed(error: Error, job: Job, token: string, fetchNext?: () => boolean): Promise<Job> {
    if (error instanceof UnrecoverableError) return super.handleFailed(error, job, token, fetchNext);
    if (!(error instanceof DelayedError)) this.emit('error', error);
    return super.handleFailed(new DelayedError(), job, token, fetchNext);
  }
}

export function intake({ backend, report }: Context, queue: string, options: IntakeOptions): Closable {
  const { prefix, concurrency, leaseMs, handle } = options;
  const closing = new AbortController();
  setMaxListeners(concurrency, closing.signal);

  async function take(job: Job, token?: string): Promise<unknown> {
    const outcome = await handle(texts.get(job) ?? '').catch(async (error: unknown) => {
      report('intake_postponed', error, queue);
      await sleep(PUT_BACK_AFTER_MS, undefined, { signal: closing.signal }).catch(() => {});
      // To the back of the queue, where it holds up no other job.
      await job.moveToDelayed(Date.now(), token);
      throw new DelayedError();
    });
    if ('result' in outcome) return outcome.result;
    throw new UnrecoverableError(outcome.failedReason);
  }

  const worker = new IntakeWorker(
    queue,
    take,
    {
      connection: {},
      prefix,
      concurrency,
      drainDelay: backend.pollSeconds,
      runRetryDelay: RETRY_MS,
      lockDuration: leaseMs,
      stalledInterval: Math.ceil(leaseMs / 2),
      maxStalledCount: ANY_NUMBER_OF_STALLS,
    },
    backend.connect,
  );
  const failed = (error: unknown): void => {
    if (!closing.signal.aborted) report('fetch_failed', error, queue);
  };
  worker.on('error', failed);

  return {
    async close() {
      closing.abort();
      await within(ANSWER_MS, worker.drain()).catch(failed);
      await within(ANSWER_MS, worker.close(true)).catch(failed);
    },
  };
}
