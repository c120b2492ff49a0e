import type { PartialReply } from '@readback/core';
import type { Queues } from '@readback/queues';
import type { RunCache } from '../store/run-cache.ts';
import { hear, INTEREST, type Interest, MAX_PIECE_CHARS, NEWS, type News, Outbox, RENEW_MS } from './messages.ts';

const INTEREST_LIFE_MS = 5 * RENEW_MS;

interface Watched {
  expiry: NodeJS.Timeout;
  unlisten(): void;
  /** Committed here, and not yet told. */
  version: number | null;
}

/** Publishes this process's commits and its model's text, for the runs that some process has asked about. */
export class Broadcaster {
  readonly #runs: RunCache;
  readonly #outbox: Outbox<News>;
  readonly #watched = new Map<string, Watched>();
  readonly #replies = new Map<string, PartialReply & { sent: number; sensitive: boolean }>();
  #closed = false;

  constructor(queues: Queues, runs: RunCache) {
    this.#runs = runs;
    this.#outbox = new Outbox(queues, NEWS, (runId) => this.#newsOf(runId));
    hear(queues, INTEREST, (interest) => this.#note(interest));
  }

  /** The text is kept while `ask` runs, since a reader may join in the middle. */
  async relay<Result>(
    runId: string,
    { attempt, sensitive }: { attempt: number; sensitive: boolean },
    ask: (onText: (delta: string) => void) => Promise<Result>,
  ): Promise<Result> {
    const reply = { attempt, text: '', sent: 0, sensitive };
    this.#replies.set(runId, reply);
    try {
      return await ask((delta) => {
        reply.text += delta;
        if (this.#watched.has(runId)) this.#outbox.add(runId);
      });
    } finally {
      if (this.#replies.get(runId) === reply) this.#replies.delete(runId);
    }
  }

  close(): Promise<void> {
    this.#closed = true;
    for (const { expiry } of this.#watched.values()) clearTimeout(expiry);
    return this.#outbox.close();
  }

  #note({ runId, attempt, offset }: Interest): void {
    if (this.#closed) return;
    (this.#watched.get(runId) ?? this.#watch(runId)).expiry.refresh();
    const reply = this.#replies.get(runId);
    if (!reply) return;
    reply.sent = Math.min(reply.sent, attempt === reply.attempt ? offset : 0);
    this.#outbox.add(runId);
  }

  #watch(runId: string): Watched {
    const watched: Watched = {
      version: null,
      expiry: setTimeout(() => {
        watched.unlisten();
        this.#watched.delete(runId);
      }, INTEREST_LIFE_MS),
      unlisten: this.#runs.listen(runId, ({ version }, loaded) => {
        if (loaded) return;
        watched.version = version;
        this.#outbox.add(runId);
      }),
    };
    this.#watched.set(runId, watched);
    return watched;
  }

  #newsOf(runId: string): News[] {
    const news: News[] = [];
    const watched = this.#watched.get(runId);
    if (watched?.version) {
      news.push({ runId, version: watched.version });
      watched.version = null;
    }
    const reply = this.#replies.get(runId);
    while (reply && reply.sent < reply.text.length) {
      const text = reply.text.slice(reply.sent, reply.sent + MAX_PIECE_CHARS);
      news.push({ runId, attempt: reply.attempt, offset: reply.sent, text, sensitive: reply.sensitive || undefined });
      reply.sent += text.length;
    }
    return news;
  }
}
