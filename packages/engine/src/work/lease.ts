import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Call,
  type Claim,
  type HeadStart,
  handOver,
  headStartMs,
  holds,
  ifHeld,
  keepsHeadStart,
  renewLease,
  storeHeadStart,
  type Transition,
  workAt,
} from '@readback/core';
import { isUnreachable, type StoredRun } from '@readback/ledger';
import type { Engine } from '../engine.ts';
import type { Applied } from '../store/decision.ts';
import { type Bounds, bounded, type Stoppable } from './bounded.ts';

/** The step is no longer this worker's, which must record nothing and start nothing. */
export class LeaseLost extends Error {
  override readonly name = 'LeaseLost';
}

const RETRY_MS = 250;

/** A step that this process has claimed. */
export class Lease {
  readonly claim: Claim;
  /** The run as of this worker's latest commit. */
  state: StoredRun;
  /** This process is shutting down, so it should begin nothing that must not be cut short. */
  isStopping = false;

  readonly #engine: Engine;
  readonly #unlisten: () => void;
  #renewal: NodeJS.Timeout;
  /** Set while the claim may not be stored yet. */
  #headStart: HeadStart | undefined;
  #work: Stoppable<unknown> | undefined;
  #lost = false;
  #commits = 0;

  constructor(engine: Engine, state: StoredRun, claim: Claim, headStart?: HeadStart) {
    this.#engine = engine;
    this.state = state;
    this.claim = claim;
    this.#headStart = headStart;
    this.#unlisten = engine.runs.listen(state.origin.id, (run) => {
      if (this.#commits > 0 || run.version <= this.state.version) return;
      if (!(headStart ? keepsHeadStart(run, headStart) : holds(run, claim))) this.release();
    });
    this.#renewal = this.#renewIn(headStart && headStartMs(engine.catalogue.settings));
  }

  get call(): Readonly<Call> {
    return this.state.calls[this.claim.step] as Call;
  }

  /** False once the sweep could have given the step to another worker, as after a freeze. */
  get isLive(): boolean {
    const step = workAt(this.state, this.claim.step)?.step;
    return !this.#lost && step?.phase === 'held' && this.#engine.runs.clock.now() < step.leaseUntil;
  }

  /** Waits through an outage of the database, so that an outcome is not lost. Throws `LeaseLost`. */
  async commit<Result>(transition: Transition<Result>): Promise<Result> {
    this.#commits++;
    try {
      const { result, run } = await this.patiently(() => this.#apply(transition));
      if (result === 'stale') {
        this.release();
        throw new LeaseLost();
      }
      if (run.version > this.state.version) this.state = run;
      return result;
    } finally {
      this.#commits--;
    }
  }

  /** Repeats a request to the database until that answers, or the step is given up. */
  async patiently<Value>(request: () => Promise<Value>): Promise<Value> {
    while (!this.#lost) {
      try {
        return await request();
      } catch (error) {
        if (!isUnreachable(error)) throw error;
        await sleep(RETRY_MS);
      }
    }
    throw new LeaseLost();
  }

  /** Runs code that may never return. Throws `TimedOut` after `ms`, and `LeaseLost` if the step is taken away. */
  within<Value>(ms: number, work: (bounds: Bounds) => Value | PromiseLike<Value>): Promise<Value> {
    if (this.#lost) return Promise.reject(new LeaseLost());
    const running = bounded(ms, work);
    this.#work = running;
    return running.result;
  }

  /** Stops renewing, and aborts whatever is still running. */
  release(): void {
    this.#lost = true;
    this.#unlisten();
    clearTimeout(this.#renewal);
    this.#work?.stop(() => new LeaseLost());
  }

  /** Leaves the step to another worker, with no failure counted. */
  async giveBack(): Promise<void> {
    this.release();
    await this.#apply((draft) => handOver(draft, this.claim.step));
  }

  #apply<Result>(transition: Transition<Result>): Promise<Applied<Result | 'stale'>> {
    const { committer } = this.#engine;
    const { id } = this.state.origin;
    const start = this.#headStart;
    // If this fails, so does what follows it.
    if (start) committer.apply(id, (draft) => storeHeadStart(draft, start)).catch(() => {});
    return committer.apply(id, ifHeld(this.claim, transition));
  }

  #renewIn(ms = this.#engine.catalogue.settings.leaseMs / 3): NodeJS.Timeout {
    return setTimeout(() => this.#renew(), ms);
  }

  #renew(): void {
    this.#renewal = this.#renewIn();
    this.#apply((draft) => renewLease(draft, this.claim.step)).then(
      ({ result, run }) => {
        this.#headStart = undefined;
        if (result === 'stale' && this.#commits === 0) this.release();
        else if (result !== 'stale' && run.version > this.state.version) this.state = run;
      },
      // The next renewal tries again. If none gets through, the fence keeps this worker from doing harm.
      () => {},
    );
  }
}
