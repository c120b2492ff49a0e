import { awaitsAdmission, type Holds, hasEnded, type Message } from '@readback/core';
import {
  type Ledger,
  loadMessages,
  loadRuns,
  type MessageRange,
  parseHolds,
  type Reading,
  type StoredRun,
} from '@readback/ledger';
import { LRUCache } from 'lru-cache';
import { batched } from './batched.ts';
import { LedgerClock } from './clock.ts';

interface Entry {
  run: StoredRun;
  /** The start of the history, or all of it. */
  history: readonly Message[];
  chars: number;
  /** When the statement began by which this process committed this version. */
  committedAt: number | undefined;
}

/** `loaded` is false for a version that this process committed. */
type Listener = (run: StoredRun, loaded: boolean) => void;

const MAX_RUNS = 10_000;
const MAX_CHARS = 128_000_000;

/**
 * Open runs as this process last saw them. An entry may be out of date but is never trusted:
 * a commit names the version that it follows, and a load asks for all that is newer.
 */
export class RunCache {
  readonly clock = new LedgerClock();
  /** What ends each wait for a run. Null once the engine has closed. */
  waits: Set<() => void> | null = new Set();
  incarnation = '';
  holds: { text: string; parsed: Holds } = { text: '', parsed: new Map() };
  topics = '';

  readonly #ledger: Ledger;
  readonly #entries = new LRUCache<string, Entry>({ max: MAX_RUNS, maxSize: MAX_CHARS });
  readonly #loadMessages: (range: MessageRange) => Promise<{ messages: Message[]; chars: number }>;
  readonly #listeners = new Map<string, Set<Listener>>();
  #latestAskedAt = -Infinity;

  /** The run as the ledger has it now. */
  readonly load = batched((ids: readonly string[]) => this.#load(ids));

  constructor(ledger: Ledger) {
    this.#ledger = ledger;
    this.#loadMessages = batched((ranges) => loadMessages(ledger, ranges), 32);
  }

  peek(id: string): StoredRun | undefined {
    return this.#entries.get(id)?.run;
  }

  /** The run as this process left it, if that was within the last `ms`. */
  justCommitted(id: string, ms: number): StoredRun | undefined {
    const { run, committedAt = -Infinity } = this.#entries.peek(id) ?? {};
    return performance.now() - committedAt < ms ? run : undefined;
  }

  observe({ now, incarnation, holds, topics }: Reading, askedAt: number): void {
    // Answers overtake each other, and a head start must not rest on what a slow statement read before a pause.
    if (askedAt >= this.#latestAskedAt) {
      this.#latestAskedAt = askedAt;
      this.topics = topics;
      if (holds !== this.holds.text) this.holds = { text: holds, parsed: parseHolds(holds) };
    }
    this.clock.observe(now, askedAt);
    this.#follow(incarnation);
  }

  endWaits(): void {
    for (const end of this.waits ?? []) end();
    this.waits = null;
  }

  /** Tells of each newer version that this process commits or loads. Returns the way to stop. */
  listen(id: string, listener: Listener): () => void {
    const listeners = this.#listeners.get(id) ?? new Set();
    this.#listeners.set(id, listeners.add(listener));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.#listeners.delete(id);
    };
  }

  /** `added` are the last messages of the run's history. */
  remember(run: StoredRun, added: readonly Message[], chars: number, committedAt?: number): void {
    const { id } = run.origin;
    const entry = this.#entries.peek(id);
    if (entry && entry.run.version >= run.version) return;

    const known = entry?.history ?? [];
    const continues = added.length > 0 && known.length + added.length === run.run.messageCount;
    const history = continues ? [...known, ...added] : known;
    const joinsBacklog = added.length > 0 && awaitsAdmission(run.run);
    if (joinsBacklog || (hasEnded(run.run) && run.run.sweepAt === null)) this.#entries.delete(id);
    else this.#set({ run, history, chars: (entry?.chars ?? 1) + chars, committedAt });
    for (const listener of this.#listeners.get(id) ?? []) listener(run, committedAt === undefined);
  }

  async history(run: StoredRun): Promise<readonly Message[]> {
    const { id } = run.origin;
    const { messageCount } = run.run;
    const known = this.#entries.peek(id)?.history ?? [];
    if (known.length >= messageCount) return known.slice(0, messageCount);

    const { messages, chars } = await this.#loadMessages({ run, from: known.length, to: messageCount });
    const history = [...known, ...messages];
    const entry = this.#entries.peek(id);
    if (entry?.history === known) this.#set({ ...entry, history, chars: entry.chars + chars });
    return history;
  }

  /** One message, without the history before it. */
  async message(run: StoredRun, index: number): Promise<Message | undefined> {
    const known = this.#entries.peek(run.origin.id)?.history[index];
    return known ?? (await this.#loadMessages({ run, from: index, to: index + 1 })).messages[0];
  }

  #set(entry: Entry): void {
    this.#entries.set(entry.run.origin.id, entry, { size: entry.chars });
  }

  #follow(incarnation: string): void {
    if (incarnation !== this.incarnation) this.#entries.clear();
    this.incarnation = incarnation;
  }

  async #load(ids: readonly string[]): Promise<(StoredRun | undefined)[]> {
    const seen = this.incarnation;
    const requests = ids.map((id) => ({ id, known: this.#entries.peek(id)?.run }));
    const { incarnation, loaded } = await loadRuns(this.#ledger, requests);
    this.#follow(incarnation);
    if (incarnation !== seen) return this.#load(ids);
    for (const { run, chars } of loaded) if (run && chars > 0) this.remember(run, [], chars);
    return loaded.map(({ run }) => run);
  }
}
