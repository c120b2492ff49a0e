import type { Fleet } from '@readback/core';
import { type Ledger, readFleet } from '@readback/ledger';
import { bounded } from '../work/bounded.ts';

const FRESH_MS = 500;
const ANSWER_MS = 1_000;

/** The registry and the holds, read at most twice a second however many runs are shown. */
export class FleetSight {
  readonly #ledger: Ledger;
  #latest: { askedAt: number; fleet: Promise<Fleet | undefined> } | undefined;

  constructor(ledger: Ledger) {
    this.#ledger = ledger;
  }

  /** Undefined if the ledger does not answer. A run that was just stored must still be shown to its caller. */
  read(): Promise<Fleet | undefined> {
    if (!this.#latest || performance.now() - this.#latest.askedAt > FRESH_MS) {
      const fleet = bounded(ANSWER_MS, () => readFleet(this.#ledger)).result.catch(() => undefined);
      this.#latest = { askedAt: performance.now(), fleet };
    }
    return this.#latest.fleet;
  }

  /** For when this process knows that the fleet may have changed. */
  forget(): void {
    this.#latest = undefined;
  }
}
