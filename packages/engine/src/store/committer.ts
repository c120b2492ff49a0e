import type { Catalogue, Circumstances, Dispatch, RunState, Transition } from '@readback/core';
import {
  type CommitGuard,
  commitRuns,
  isDeadlock,
  isKeyHeld,
  isUnreachable,
  type Ledger,
  type RunChange,
  type StoredRun,
  toChange,
} from '@readback/ledger';
import { v7 as newId } from 'uuid';
import { outsideAnyTrace } from '../observe/spans.ts';
import { type Applied, Decision, type Pending } from './decision.ts';
import type { RunCache } from './run-cache.ts';

// While a statement is under way, whatever becomes ready gathers for the next. That is all the batching there is.
// A further statement starts beside it once enough has gathered to be worth one, or if it seems stuck.
const MAX_STATEMENTS = 4;
const WORTH_A_STATEMENT = 64;
const SEEMS_STUCK_MS = 100;
const MAX_RUNS = 256;
const MAX_CHARS = 8_000_000;
/** A decision rests on the time at which it was made, so a process that froze must make it again. */
const DECISION_LIFE_MS = 5_000;

export class NoSuchRun extends Error {}
/** A run with this idempotency key was stored before. */
export class RunExists extends Error {}

interface Queued {
  id: string;
  pending: Pending[];
  /** The state to start from, for a run that is being created. */
  blank?: StoredRun;
}

type Change = { decision: Decision; rows: RunChange };

/** The one way in which a run changes. Transitions that are ready together share a statement and a dispatch. */
export class Committer {
  /** Told when a commit has added to the outbox. */
  onNotices: (() => void) | undefined;
  onCommitted: ((decision: Decision) => void) | undefined;

  readonly #ledger: Ledger;
  readonly #cache: RunCache;
  readonly #catalogue: Catalogue;
  readonly #dispatch: (items: Dispatch[]) => void;
  readonly #queued = new Map<string, Queued>();
  readonly #busy = new Set<string>();
  #statements = 0;
  #lastStartedAt = 0;
  #scheduled = false;

  constructor(ledger: Ledger, cache: RunCache, catalogue: Catalogue, dispatch: (items: Dispatch[]) => void) {
    this.#ledger = ledger;
    this.#cache = cache;
    this.#catalogue = catalogue;
    this.#dispatch = dispatch;
  }

  /** Resolves once the outcome is durable. If the database is lost meanwhile, it may or may not be. */
  apply<Result>(id: string, transition: Transition<Result>, atLeast = 0, blank?: StoredRun): Promise<Applied<Result>> {
    return new Promise((resolve, reject) => {
      const queued = this.#queued.get(id) ?? { id, pending: [], blank };
      queued.pending.push({ transition, atLeast, alone: false, resolve: resolve as Pending['resolve'], reject });
      this.#queued.set(id, queued);
      this.#schedule();
    });
  }

  create(blank: RunState, transition: Transition<void>): Promise<Applied<void>> {
    return this.apply(blank.origin.id, transition, 0, { ...blank, version: 0 });
  }

  circumstances(): Circumstances {
    const { holds, clock } = this.#cache;
    return { now: clock.now(), settings: this.#catalogue.settings, holds: holds.parsed, random: Math.random, newId };
  }

  #schedule(): void {
    if (this.#scheduled || this.#statements >= MAX_STATEMENTS || this.#queued.size === 0) return;
    const gathering = this.#statements > 0 && this.#queued.size < WORTH_A_STATEMENT;
    if (gathering && performance.now() - this.#lastStartedAt < SEEMS_STUCK_MS) return;
    this.#scheduled = true;
    setImmediate(() => {
      this.#scheduled = false;
      const batch = this.#takeBatch();
      if (batch.length > 0) void outsideAnyTrace(() => this.#run(batch));
    });
  }

  #takeBatch(): Queued[] {
    const batch: Queued[] = [];
    for (const queued of this.#queued.values()) {
      if (this.#busy.has(queued.id)) continue;
      this.#busy.add(queued.id);
      const alone = queued.pending[0]?.alone && queued.pending.length > 1;
      if (!alone) this.#queued.delete(queued.id);
      if (batch.push(alone ? { ...queued, pending: queued.pending.splice(0, 1) } : queued) === MAX_RUNS) break;
    }
    return batch;
  }

  async #run(batch: Queued[]): Promise<void> {
    this.#statements++;
    this.#lastStartedAt = performance.now();
    this.#schedule();
    try {
      const loaded = await this.#loadOutdated(batch);
      const { incarnation, holds, topics } = this.#cache;
      const circumstances = this.circumstances();
      const changes = this.#decide(batch, loaded, circumstances);
      const validUntil = circumstances.now + DECISION_LIFE_MS;
      await this.#commit(changes, { incarnation, holds: holds.text, topics, validUntil });
    } catch (error) {
      for (const { pending } of batch) for (const { reject } of pending) reject(error);
    }
    for (const { id } of batch) this.#busy.delete(id);
    this.#statements--;
    this.#schedule();
  }

  async #loadOutdated(batch: Queued[]): Promise<Map<string, StoredRun | undefined>> {
    const outdated = batch.filter(({ id, blank, pending }) => {
      const version = this.#cache.peek(id)?.version ?? -1;
      return !blank && pending.some(({ atLeast }) => version < atLeast);
    });
    const runs = await Promise.all(outdated.map(({ id }) => this.#cache.load(id)));
    return new Map(outdated.map(({ id }, at) => [id, runs[at]]));
  }

  #decide(batch: Queued[], loaded: Map<string, StoredRun | undefined>, circumstances: Circumstances): Change[] {
    const changes: Change[] = [];
    const unchanged: Decision[] = [];
    let chars = 0;
    for (const queued of batch) {
      const { id, blank } = queued;
      const isCurrent = loaded.has(id);
      const before = blank ?? (isCurrent ? loaded.get(id) : this.#cache.peek(id));
      // From here on they belong to their decision, and a failure of this batch is not theirs.
      const pending = queued.pending.splice(0);
      if (!before && isCurrent) {
        for (const { reject } of pending) reject(new NoSuchRun());
      } else if (!before || chars > MAX_CHARS) {
        this.#again({ id, blank, pending }, {});
      } else {
        const decision = new Decision(before, pending, circumstances);
        if (decision.after !== before) {
          try {
            const notices = decision.notices
              .filter(({ type }) => this.#cache.topics.includes(type))
              .map((notice) => ({ ...notice, config: this.#catalogue }));
            const rows = toChange(before, decision.after, decision.messages, notices, decision.tallies);
            chars += rows.chars;
            changes.push({ decision, rows });
          } catch (error) {
            for (const { reject } of pending) reject(error);
          }
        } else if (isCurrent || blank) {
          unchanged.push(decision);
        } else {
          // No commit will show whether the cached state was current, so this has to be decided on a loaded one.
          this.#again({ id, pending }, { atLeast: Infinity });
        }
      }
    }
    this.#announce(unchanged);
    return changes;
  }

  async #commit(changes: Change[], guard: CommitGuard): Promise<void> {
    if (changes.length === 0) return;
    const askedAt = performance.now();
    let answer: Awaited<ReturnType<typeof commitRuns>>;
    try {
      answer = await commitRuns(
        this.#ledger,
        changes.map(({ rows }) => rows),
        guard,
      );
    } catch (error) {
      return this.#isolate(changes, guard, error);
    }

    this.#cache.observe(answer, askedAt);
    const committed = new Set(answer.committed);
    const won = changes.filter(({ decision }) => committed.has(decision.before.origin.id));
    for (const { decision, rows } of won) {
      this.#cache.remember(decision.after, decision.messages, rows.chars, askedAt);
      this.onCommitted?.(decision);
    }
    if (won.some(({ rows }) => rows.notices.length > 0)) this.onNotices?.();
    this.#announce(won.map(({ decision }) => decision));
    for (const { decision, rows } of changes) {
      if (committed.has(decision.before.origin.id)) continue;
      if (rows.isNew && answer.committed) decision.pending[0]?.reject(new RunExists());
      else this.#retry(decision, { atLeast: Infinity });
    }
  }

  /** Narrows a refused statement down to the transition at fault, so that it fails no neighbour. */
  async #isolate(changes: Change[], guard: CommitGuard, error: unknown): Promise<void> {
    const isOutage = isUnreachable(error) && !isKeyHeld(error);
    if (changes.length > 1 && !isOutage) {
      await this.#commit(changes.slice(0, changes.length >> 1), guard);
      return this.#commit(changes.slice(changes.length >> 1), guard);
    }
    for (const { decision } of changes) {
      const atFault = decision.pending.length === 1 && !isDeadlock(error);
      if (atFault || isOutage) for (const { reject } of decision.pending) reject(error);
      else this.#retry(decision, { alone: true });
    }
  }

  #retry({ before, pending }: Decision, change: Partial<Pending>): void {
    this.#again({ id: before.origin.id, pending, blank: before.version === 0 ? before : undefined }, change);
  }

  #again(queued: Queued, change: Partial<Pending>): void {
    const later = this.#queued.get(queued.id)?.pending ?? [];
    const pending = [...queued.pending.map((one) => ({ ...one, ...change })), ...later];
    this.#queued.set(queued.id, { ...queued, pending });
  }

  #announce(decisions: Decision[]): void {
    const now = this.#cache.clock.now();
    const items = decisions.flatMap(({ after: { origin, version }, wanted }) =>
      wanted.map(({ queue, step, at }): Dispatch => {
        return { queue, hint: [origin.id, version, step], at, delayMs: Math.max(0, at - now) };
      }),
    );
    if (items.length > 0) this.#dispatch(items);
    for (const decision of decisions) decision.announce();
  }
}
