import { type Limits, mayStartAtOnce, pauseOver, type TenantLoad } from '@readback/core';
import { countLoads, type Ledger } from '@readback/ledger';
import type { RunCache } from '../store/run-cache.ts';

const FRESH_MS = 250;

/** Decides whether a new request starts at once or waits to be admitted, mostly without asking the ledger. */
export class Door {
  readonly #ledger: Ledger;
  readonly #runs: RunCache;
  readonly #limits: Limits | undefined;
  /** The last count, plus what this process has let in since. It errs on the high side. */
  #loads: TenantLoad[] = [];
  #countedAt = -Infinity;
  #counting: Promise<void> | undefined;
  /** Set by an admitter in this process, so that it need not find a waiting run by polling. */
  onWaiting: (() => void) | undefined;

  constructor(ledger: Ledger, runs: RunCache, limits: Limits | undefined) {
    this.#ledger = ledger;
    this.#runs = runs;
    this.#limits = limits;
  }

  async mustWait(tenant: string): Promise<boolean> {
    if (pauseOver(this.#runs.holds.parsed, tenant)) return true;
    const isFresh = performance.now() - this.#countedAt < FRESH_MS;
    const isSure = this.#loadOf(tenant)?.hasWaiting || mayStartAtOnce(this.#loads, tenant, this.#limits);
    if (!isFresh || !isSure) await this.#count();

    const starts = mayStartAtOnce(this.#loads, tenant, this.#limits);
    let load = this.#loadOf(tenant);
    if (!load) {
      load = { tenant, active: 0, moving: 0, stalled: 0, held: 0, hasWaiting: false };
      this.#loads.push(load);
    }
    if (starts) load.active++;
    else load.hasWaiting = true;
    return !starts;
  }

  #loadOf(tenant: string): TenantLoad | undefined {
    return this.#loads.find((load) => load.tenant === tenant);
  }

  #count(): Promise<void> {
    this.#counting ??= countLoads(this.#ledger)
      .then((loads) => {
        this.#loads = loads;
        this.#countedAt = performance.now();
      })
      .finally(() => {
        this.#counting = undefined;
      });
    return this.#counting;
  }
}
