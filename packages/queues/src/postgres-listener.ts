import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import { ANSWER_MS, HEARTBEAT_MS, RETRY_MS, type Subscriber, within } from './backend.ts';
import { Bell } from './bell.ts';
import type { Report } from './report.ts';

/** BullMQ announces every new job here, with its queue's name as the payload. */
const JOBS = 'bullmq_jobs';

export interface Subscription {
  /** Resolves when the queue may have gained a job since the last call, or after `timeoutMs`. */
  next(timeoutMs: number): Promise<void>;
  close(): void;
}

/** One connection for all the queues and topics of a process, taken when needed. BullMQ would hold one for each. */
export class SharedListener {
  readonly #pool: Pick<pg.Pool, 'connect'>;
  readonly #report: Report;
  readonly #subscribers = new Map<() => void, string>();
  readonly #closing = new AbortController();
  readonly #channels = new Map<string, Subscriber>();
  /** Aborting it ends the wait for the next heartbeat. */
  #pause = new AbortController();
  #listening: Promise<void> | undefined;

  constructor(pool: Pick<pg.Pool, 'connect'>, report: Report) {
    this.#pool = pool;
    this.#report = report;
  }

  subscription(queue: string): Subscription {
    let announced = false;
    const bell = new Bell();
    const announce = (): void => {
      announced = true;
      bell.ring();
    };
    this.#subscribers.set(announce, queue);

    const next = async (timeoutMs: number): Promise<void> => {
      if (!this.#channels.has(JOBS)) this.#listenForJobs();
      if (!announced) await bell.wait(timeoutMs);
      announced = false;
    };
    const close = (): void => {
      this.#subscribers.delete(announce);
      announce();
    };
    return { next, close };
  }

  subscribe(channel: string, subscriber: Subscriber): void {
    this.#channels.set(channel, subscriber);
    this.#pause.abort();
    this.#listening ??= this.#keepListening();
  }

  close(): void {
    this.#closing.abort();
    this.#pause.abort();
  }

  #listenForJobs(): void {
    this.subscribe(JOBS, {
      message: (name) => {
        for (const [announce, queue] of this.#subscribers) if (queue === name) announce();
      },
      // Jobs added while nobody listened were announced to nobody.
      ready: () => {
        for (const announce of this.#subscribers.keys()) announce();
      },
    });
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
    client.on('notification', ({ channel, payload = '' }) => this.#channels.get(channel)?.message(payload));
    for (let begun = 0; ;) {
      this.#closing.signal.throwIfAborted();
      this.#pause = new AbortController();
      const channels = [...this.#channels];
      // Listening again changes nothing, so it also serves as the heartbeat.
      await within(ANSWER_MS, client.query(channels.map(([channel]) => `listen ${channel}`).join(';')));
      for (const [, subscriber] of channels.slice(begun)) subscriber.ready?.();
      begun = channels.length;
      await sleep(HEARTBEAT_MS, undefined, { signal: this.#pause.signal }).catch(() => {});
    }
  }
}
