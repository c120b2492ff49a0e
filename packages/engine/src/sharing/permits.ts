import { randomUUID } from 'node:crypto';
import { exchangePermits, type PermitTerms } from '@readback/ledger';
import type { Engine } from '../engine.ts';
import { bounded } from '../work/bounded.ts';
import { type Loop, repeat } from '../work/repeat.ts';

const QUICKEST_POLL_MS = 10;
const SLOWEST_POLL_MS = 250;
const CLOSE_MS = 500;

export interface Permit {
  /** Counts it against the rate. One that is released unspent does not count. */
  spend(): void;
  release(): void;
}

/** This process's part of a limit that the whole fleet shares. */
export class Permits {
  readonly #engine: Engine;
  readonly #terms: PermitTerms;
  readonly #holder = randomUUID();
  readonly #kept = new Set<number>();
  readonly #spent = new Set<number>();
  readonly #waiting = new Map<number, (permit: Permit | null) => void>();
  readonly #loop: Loop;
  #lastTicket = 0;
  #hasNews = false;
  #refusing = false;
  #pollMs = QUICKEST_POLL_MS;

  constructor(engine: Engine, terms: PermitTerms) {
    this.#engine = engine;
    this.#terms = terms;
    this.#loop = repeat(engine.log, 'permits', SLOWEST_POLL_MS, () => this.#exchange());
  }

  /** Null once this process is stopping. */
  take(): Promise<Permit | null> {
    if (this.#refusing) return Promise.resolve(null);
    const ticket = ++this.#lastTicket;
    this.#tell(() => this.#kept.add(ticket));
    return new Promise((resolve) => this.#waiting.set(ticket, resolve));
  }

  stopWaiting(): void {
    this.#refusing = true;
    for (const [ticket, resolve] of this.#waiting) {
      this.#tell(() => this.#kept.delete(ticket));
      resolve(null);
    }
    this.#waiting.clear();
  }

  /** What cannot be given back is free again after a lease. */
  async close(): Promise<void> {
    await this.#loop.stop();
    await bounded(CLOSE_MS, () => this.#exchange()).result.catch(() => {});
  }

  #tell(change: () => void): void {
    change();
    this.#hasNews = true;
    this.#loop.hurry();
  }

  async #exchange(): Promise<number> {
    const { leaseMs } = this.#engine.catalogue.settings;
    if (!this.#hasNews && this.#kept.size === 0) return leaseMs;

    const spent = [...this.#spent];
    const exchange = { holder: this.#holder, leaseMs, kept: [...this.#kept], spent };
    this.#hasNews = false;
    const granted = await exchangePermits(this.#engine.ledger, this.#terms, exchange).catch((error) => {
      this.#hasNews = true;
      throw error;
    });
    for (const ticket of spent) this.#spent.delete(ticket);

    this.#pollMs = Math.min(SLOWEST_POLL_MS, this.#pollMs * 1.25);
    for (const ticket of granted) this.#grant(ticket);
    return Math.min(leaseMs / 4, this.#waiting.size > 0 ? this.#pollMs : Infinity);
  }

  #grant(ticket: number): void {
    const resolve = this.#waiting.get(ticket);
    if (!resolve) return;
    this.#waiting.delete(ticket);
    this.#pollMs = QUICKEST_POLL_MS;
    resolve({
      spend: () => {
        if (this.#terms.rateLimit) this.#tell(() => this.#spent.add(ticket));
      },
      release: () => this.#tell(() => this.#kept.delete(ticket)),
    });
  }
}

export const permitsFor = (engine: Engine, terms: PermitTerms): Permits | undefined =>
  terms.concurrency || terms.rateLimit ? new Permits(engine, terms) : undefined;
