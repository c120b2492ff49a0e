import { setImmediate as nextTurn } from 'node:timers/promises';

/** Counts the work in flight for one fetch loop. Once closed, it has no room. */
export class Slots {
  closed = false;
  #free: number;
  #wake: (() => void) | undefined;

  constructor(count: number) {
    if (!Number.isInteger(count) || count < 1) throw new RangeError(`Concurrency must be 1 or more, not ${count}.`);
    this.#free = count;
  }

  get free(): number {
    return this.closed ? 0 : this.#free;
  }

  /** Holds a slot until `work` ends. */
  async run(work: () => Promise<void>, onError: (error: unknown) => void): Promise<void> {
    this.#free--;
    try {
      await work();
    } catch (error) {
      onError(error);
    } finally {
      this.#free++;
      this.#wake?.();
    }
  }

  /** False means closed. */
  async whenFree(): Promise<boolean> {
    if (this.#free === 0 && !this.closed) {
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
      // Work that ends together is then replaced by one fetch.
      await nextTurn();
    }
    return !this.closed;
  }

  close(): void {
    this.closed = true;
    this.#wake?.();
  }
}
