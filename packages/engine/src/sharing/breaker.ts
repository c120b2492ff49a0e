import { type RecentHealth, shouldOpenBreaker, withLatest } from '@readback/core';
import { liftHold, placeHold, renewLapsedHold } from '@readback/ledger';
import type { Engine } from '../engine.ts';

/** The time between probes, as a multiple of `backoffMs`. */
const PAUSE_BACKOFFS = 10;

/** Each process judges a tool by the calls that it ran. The breaker that any of them opens is a hold on all. */
export class Breaker {
  readonly #engine: Engine;
  readonly #queue: string;
  readonly #pauseMs: number;
  #recent: RecentHealth = [];
  #isChanging = false;
  /** This process won the next probe, and no call has it. */
  #hasProbe = false;

  constructor(engine: Engine, queue: string) {
    this.#engine = engine;
    this.#queue = queue;
    this.#pauseMs = engine.catalogue.settings.backoffMs * PAUSE_BACKOFFS;
  }

  get isOpen(): boolean {
    return this.#engine.runs.holds.parsed.has(this.#queue);
  }

  /** Whether the next call goes as the probe. */
  async takeProbe(): Promise<boolean> {
    const { runs, ledger } = this.#engine;
    if ((runs.holds.parsed.get(this.#queue)?.until ?? Infinity) <= runs.clock.now()) {
      await this.#change(async () => {
        if (await renewLapsedHold(ledger, this.#queue, this.#pauseMs)) this.#hasProbe = true;
      });
    }
    const hadProbe = this.#hasProbe;
    this.#hasProbe = false;
    return hadProbe;
  }

  async record(health: 'up' | 'down' | undefined, wasProbe: boolean): Promise<void> {
    const { ledger, log } = this.#engine;
    const queue = this.#queue;
    if (wasProbe) {
      // A call that never reached the destination passes the probe on.
      this.#hasProbe = health === undefined;
      if (health !== 'up') return;
      await liftHold(ledger, queue).then(
        () => log.info({ queue }, 'a breaker closed'),
        (err) => log.debug({ err, queue }, 'a breaker could not be closed'),
      );
    } else if (this.isOpen) {
      this.#recent = [];
    } else if (health) {
      this.#recent = withLatest(this.#recent, health);
      if (health === 'up' || !shouldOpenBreaker(this.#recent)) return;
      this.#recent = [];
      await this.#change(async () => {
        await placeHold(ledger, queue, 'breaker', this.#pauseMs);
        log.warn({ queue }, 'a breaker opened');
      });
    }
  }

  /** One at a time. One that fails is made by a later call. */
  async #change(change: () => Promise<void>): Promise<void> {
    if (this.#isChanging) return;
    this.#isChanging = true;
    await change().catch((err) =>
      this.#engine.log.debug({ err, queue: this.#queue }, 'a breaker could not be changed'),
    );
    this.#isChanging = false;
  }
}
