import { type IQueueBackend, Queue } from 'bullmq';
import { ANSWER_MS, type Backend, within } from './backend.ts';
import type { BatchJob } from './batch.ts';
import { OwnJobs } from './own-jobs.ts';
import type { Report } from './report.ts';

type AnyQueue = Queue<unknown, void, string, unknown, void, string, IQueueBackend, object>;

/** The BullMQ queues that this process writes to or inspects. */
export class Producers {
  readonly #backend: Backend;
  readonly #report: Report;
  readonly #queues = new Map<string, Promise<AnyQueue>>();
  readonly #own = new Map<string, OwnJobs>();

  constructor(backend: Backend, report: Report) {
    this.#backend = backend;
    this.#report = report;
  }

  /** Rejects promptly when the backend is unreachable. */
  use<Result>(name: string, command: (queue: AnyQueue) => Promise<Result>): Promise<Result> {
    const queue = this.#backend.reachable().then(() => this.#queues.get(name) ?? this.#open(name));
    return within(ANSWER_MS, queue.then(command));
  }

  /** Never rejects: the ledger's sweep replaces a lost job. */
  async add(name: string, jobs: BatchJob[]): Promise<void> {
    const only = jobs.length === 1 ? jobs[0] : undefined;
    try {
      const added = await this.use(name, async (queue) =>
        only ? [await queue.add(only.name, only.data, only.opts)] : queue.addBulk(jobs),
      );
      const last = added.findLast(({ opts }) => !opts.delay && !opts.lifo);
      if (last) this.#own.get(name)?.added(last.id);
    } catch (error) {
      this.#report('dispatch_failed', error, name);
    }
  }

  /** Follows the jobs that join the tail of this queue from now on. */
  follow(name: string): OwnJobs {
    const own = new OwnJobs();
    this.#own.set(name, own);
    return own;
  }

  #open(name: string): Promise<AnyQueue> {
    const queue: AnyQueue = new Queue(
      name,
      {
        connection: {},
        prefix: this.#backend.prefix,
        defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
        // Nothing reads the events. On Postgres, 0 would keep them all.
        streams: { events: { maxLen: 1 } },
      },
      this.#backend.connect,
    );
    queue.on('error', (error) => this.#report('connection_failed', error));
    const opened = queue.waitUntilReady().then(
      () => queue,
      async (error: unknown) => {
        // A queue whose connection dropped while it opened would fail for good.
        this.#queues.delete(name);
        await queue.close();
        throw error;
      },
    );
    this.#queues.set(name, opened);
    return opened;
  }
}
