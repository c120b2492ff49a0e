import { Bell } from './bell.ts';

/** The most that a job of another process waits for a consumer that expects one of its own. */
const LINGER_MS = 20;

/**
 * The jobs that this process adds to a queue which it also consumes. A consumer that has just taken the latest of them
 * is told of the next directly, and finishes the one as it fetches the other. That is two round trips to a job, where
 * waiting on the backend takes six.
 */
export class OwnJobs {
  #latestId: string | undefined;
  readonly #next = new Bell();

  added(id: string | undefined): void {
    this.#latestId = id;
    this.#next.ring();
  }

  /** Resolves at once unless `id` is the latest. */
  async nextAfter(id: string | undefined): Promise<void> {
    if (id === this.#latestId) await this.#next.wait(LINGER_MS);
  }
}
