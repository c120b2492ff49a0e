/** The ledger's time, as estimated from its answers. The machine's own calendar is never consulted. */
export class LedgerClock {
  #offset = -Infinity;

  now(): number {
    return Math.floor(performance.now() + this.#offset);
  }

  /** The server read `time` somewhere between `askedAt` and now, so the estimate is never ahead of it. */
  observe(time: number, askedAt: number): void {
    const wentBack = this.#offset > time + 1 - askedAt;
    const offset = time - performance.now();
    if (wentBack || offset > this.#offset) this.#offset = offset;
  }
}
