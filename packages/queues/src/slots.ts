import { setImmediate as nextTurn } from 'node:timers/promises';
import { Bell } from './bell.ts';

/** Counts the work in flight for one fetch loop. Once closed, it has no room. */
export class Slots {
  closed = false;
  #free: number;
  readonly #change = new Bell();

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
      this.#change.ring();
    }
  }

  /** False means closed, or still full after `ms`. */
  async whenFree(ms = Infinity): Promise<boolean> {
    if (this.#free === 0 && !this.closed) {
      await this.#change.wait(ms);
      // Work that ends together is then replaced by one fetch.
      await nextTurn();
    }
    return this.free > 0;
  }

  close(): void {
    this.closed = true;
    this.#change.ring();
  }
}
