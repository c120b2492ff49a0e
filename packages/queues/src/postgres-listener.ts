import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import { ANSWER_MS, RETRY_MS, within } from './backend.ts';
import type { Report } from './report.ts';

/** BullMQ announces every new job here, with its queue's name as the payload. */
const LISTEN = 'listen bullmq_jobs';
const HEARTBEAT_MS = 2_000;

export interface Subscription {
  /** Resolves when the queue may have gained a job since the last call, or after `timeoutMs`. */
  next(timeoutMs: number): Promise<void>;
  close(): void;
}

/** One LISTEN for all the queues of a process, begun when a worker has to wait. BullMQ would hold one for each. */
export class JobListener {
  readonly #pool: Pick<pg.Pool, 'connect'>;
  readonly #report: Report;
  readonly #subscribers = new Map<() => void, string>();
  readonly #closing = new AbortController();
  #listening: Promise<void> | undefined;

  constructor(pool: Pick<pg.Pool, 'connect'>, report: Report) {
    this.#pool = pool;
    this.#report = report;
  }

  subscription(queue: string): Subscription {
    let announced = false;
    let wake: (() => void) | undefined;
    const announce = (): void => {
      announced = true;
      wake?.();
    };
    this.#subscribers.set(announce, queue);

    const next = async (timeoutMs: number): Promise<void> => {
      this.#listening ??= this.#keepListening();
      if (!announced) {
        const timer = setTimeout(announce, timeoutMs);
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
        clearTimeout(timer);
      }
      announced = false;
    };
    const close = (): void => {
      this.#subscribers.delete(announce);
      announce();
    };
    return { next, close };
  }

  close(): void {
    this.#closing.abort();
  }

  async #keepListening(): Promise<void> {
    const { signal } = this.#closing;
    while (!signal.aborted) {
      try {
        const client = await this.#pool.connect();
        await this.#listen(client).finally(() => client.release(true));
      } catch (error) {
        if (signal.aborted) return;
        this.#report('connection_failed', error);
        await sleep(RETRY_MS);
      }
    }
  }

  /** Rejects when the connection drops or goes silent, or the listener closes. */
  async #listen(client: pg.PoolClient): Promise<never> {
    client.on('notification', ({ payload }) => {
      for (const [announce, queue] of this.#subscribers) if (queue === payload) announce();
    });
    await within(ANSWER_MS, client.query(LISTEN));
    // Jobs added while nobody listened were announced to nobody.
    for (const announce of this.#subscribers.keys()) announce();
    for (;;) {
      await sleep(HEARTBEAT_MS, undefined, { signal: this.#closing.signal });
      await within(ANSWER_MS, client.query(LISTEN));
    }
  }
}
