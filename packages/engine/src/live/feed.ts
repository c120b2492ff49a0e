import { extendReply, hasEnded, type PartialReply, replyText } from '@readback/core';
import type { StoredRun } from '@readback/ledger';
import type { RunCache } from '../store/run-cache.ts';
import type { News } from './messages.ts';

/** The latest that this process knows of one run. Its readers share it, and each keeps no more than its place. */
export class Feed {
  run: StoredRun;
  reply: PartialReply = { attempt: 0, text: '' };
  /** A worker has said that this run's words may hold sensitive values. */
  sensitive = false;
  /** What wakes each reader. */
  readonly readers = new Set<() => void>();
  readonly close: () => void;

  readonly #runs: RunCache;
  #loads = 0;
  #lastText: { message: number; text: Promise<string> } | undefined;

  constructor(runs: RunCache, run: StoredRun) {
    this.#runs = runs;
    this.run = run;
    this.close = runs.listen(run.origin.id, (newer) => this.see(newer));
  }

  see(run: StoredRun | undefined): void {
    if (!run || run.version <= this.run.version) return;
    this.run = run;
    this.wake();
  }

  take(news: News): void {
    if ('version' in news) {
      if (news.version > this.run.version) void this.#load();
      return;
    }
    if (news.sensitive) this.sensitive = true;
    this.reply = extendReply(this.reply, news);
    if (news.attempt > this.run.run.turn.attempt) this.poll();
    this.wake();
  }

  /** An ended run is left alone: its readers have just to catch up. */
  poll(): void {
    if (this.#loads === 0 && !hasEnded(this.run.run)) void this.#load();
  }

  wake(): void {
    for (const wake of this.readers) wake();
  }

  /** Readers that keep up all ask for the same reply, and share one load of it. */
  textOf(message: number): Promise<string> {
    if (this.#lastText?.message === message) return this.#lastText.text;
    const text = this.#runs.message(this.run, message).then((found) => {
      if (!found) throw new Error(`run ${this.run.origin.id} has no message ${message}`);
      return replyText(found);
    });
    this.#lastText = { message, text };
    text.catch(() => {
      this.#lastText = undefined;
    });
    return text;
  }

  async #load(): Promise<void> {
    this.#loads++;
    // A stream outlasts an outage of the database: the next poll asks again.
    this.see(await this.#runs.load(this.run.origin.id).catch(() => undefined));
    this.#loads--;
  }
}
