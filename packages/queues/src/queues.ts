import type { Dispatch, Logger } from '@readback/core';
import { ANSWER_MS, type Subscriber, within } from './backend.ts';
import { jobsByQueue, readBatch } from './batch.ts';
import { type ConsumeOptions, consume } from './consume.ts';
import { every } from './every.ts';
import type { Closable } from './fetch.ts';
import { type IntakeOptions, intake } from './intake.ts';
import { postgresBackend, type QueuePool } from './postgres.ts';
import { Producers } from './producers.ts';
import { redisBackend } from './redis.ts';
import { troubleReporter } from './report.ts';

/** What Postgres takes in one notification. */
export const MAX_MESSAGE_BYTES = 7_999;

export type QueueBackend = { redisUrl: string } | { pool: QueuePool };

export interface QueueOptions {
  /** Separates deployments that share a Redis. On Postgres, the database does that. */
  prefix: string;
  log: Logger;
}

/** Jobs are hints: any may be lost, late or doubled. Closing never waits for a running handler or task. */
export interface Queues {
  /** Never rejects, and never waits through an outage. */
  dispatch(items: readonly Dispatch[]): Promise<void>;
  consume(queue: string, options: ConsumeOptions): Closable;
  /** Takes the jobs of a plain BullMQ producer. These are no hints: none is lost, and closing waits briefly for them. */
  intake(queue: string, options: IntakeOptions): Closable;
  /** The `at` of the job at the head of each queue that has one waiting. Rejects when unreachable. */
  oldestWaiting(queueNames: readonly string[]): Promise<Map<string, number>>;
  /**
   * Ticks fall on multiples of `everyMs` since the epoch, and each goes to one of the processes that use this name.
   * A slow tick may overlap the next one in another process.
   */
  every(name: string, everyMs: number, task: () => Promise<void>): Closable;
  /** Sends the messages, in order, to every process that subscribes now. Any may be lost, and it never rejects. */
  publish(topic: string, messages: readonly string[]): Promise<void>;
  /** Lasts until the queues close. A topic is a lower-case word, and has one subscriber in a process. */
  subscribe(topic: string, subscriber: Subscriber): void;
  ping(): Promise<void>;
  /** Closes consumers and schedules too. */
  close(): Promise<void>;
}

export function openQueues(where: QueueBackend, { prefix, log }: QueueOptions): Queues {
  const report = troubleReporter(log);
  const backend =
    'redisUrl' in where ? redisBackend(where.redisUrl, prefix, report) : postgresBackend(where.pool, report);
  const producers = new Producers(backend, report);
  const context = { backend, producers, log, report };
  const running = new Set<Closable>();

  function track(worker: Closable): Closable {
    running.add(worker);
    return { close: () => worker.close().finally(() => running.delete(worker)) };
  }

  async function headOf(name: string): Promise<[string, number][]> {
    const [job] = await producers.use(name, (queue) => queue.getJobs('wait', 0, 0, true));
    const batch = readBatch(job?.data);
    return batch ? [[name, batch.at]] : [];
  }

  return {
    async dispatch(items) {
      await Promise.all(Array.from(jobsByQueue(items), ([queue, jobs]) => producers.add(queue, jobs)));
    },
    consume: (queue, options) => track(consume(context, queue, options)),
    intake: (queue, options) => track(intake(context, queue, options)),
    oldestWaiting: async (queueNames) => new Map((await Promise.all(queueNames.map(headOf))).flat()),
    every: (name, everyMs, task) => track(every(context, name, everyMs, task)),
    async publish(topic, messages) {
      await within(ANSWER_MS, backend.publish(topic, messages)).catch((error) => report('publish_failed', error));
    },
    subscribe: backend.subscribe,
    async ping() {
      await within(ANSWER_MS, backend.ping());
    },
    async close() {
      await Promise.all(Array.from(running, (worker) => worker.close()));
      backend.close();
    },
  };
}
