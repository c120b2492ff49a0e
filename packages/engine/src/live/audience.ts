import type { StoredRun } from '@readback/ledger';
import type { Queues } from '@readback/queues';
import type { RunCache } from '../store/run-cache.ts';
import { Feed } from './feed.ts';
import { hear, INTEREST, type Interest, NEWS, Outbox, RENEW_MS } from './messages.ts';

/** The runs that have readers in this process. One subscription and one timer serve them all. */
export class Audience {
  closed = false;

  readonly #queues: Queues;
  readonly #runs: RunCache;
  readonly #feeds = new Map<string, Feed>();
  readonly #outbox: Outbox<Interest>;
  #renewal: NodeJS.Timeout | undefined;

  constructor(queues: Queues, runs: RunCache) {
    this.#queues = queues;
    this.#runs = runs;
    // The ledger is read after each announcement, for commits made before it was heard and for lost news.
    const poll = (runIds: string[]): void => {
      for (const runId of runIds) this.#feeds.get(runId)?.poll();
    };
    this.#outbox = new Outbox(queues, INTEREST, (runId) => this.#interestIn(runId), poll);
  }

  /** `wake` is called whenever the feed changes, until `leave`. */
  join(run: StoredRun, wake: () => void): { feed: Feed; leave(): void } {
    const { id } = run.origin;
    const feed = this.#feeds.get(id) ?? this.#open(run);
    feed.see(run);
    feed.readers.add(wake);
    const leave = (): void => {
      if (!feed.readers.delete(wake) || feed.readers.size > 0) return;
      feed.close();
      this.#feeds.delete(id);
    };
    return { feed, leave };
  }

  close(): Promise<void> {
    this.closed = true;
    clearInterval(this.#renewal);
    for (const feed of this.#feeds.values()) feed.wake();
    this.#feeds.clear();
    return this.#outbox.close();
  }

  #open(run: StoredRun): Feed {
    const feed = new Feed(this.#runs, run);
    this.#feeds.set(run.origin.id, feed);
    this.#outbox.add(run.origin.id);
    this.#renewal ??= this.#start();
    return feed;
  }

  #start(): NodeJS.Timeout {
    const renew = (): void => {
      for (const runId of this.#feeds.keys()) this.#outbox.add(runId);
    };
    hear(this.#queues, NEWS, (news) => this.#feeds.get(news.runId)?.take(news), renew);
    return setInterval(renew, RENEW_MS);
  }

  #interestIn(runId: string): Interest[] {
    const reply = this.#feeds.get(runId)?.reply;
    return reply ? [{ runId, attempt: reply.attempt, offset: reply.text.length }] : [];
  }
}
