/** A timer set for longer would fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** A signal that follows the caller's until it is closed, and can be given time limits. */
export class Scope {
  readonly #controller = new AbortController();
  readonly #outer: AbortSignal | undefined;
  readonly #follow = (): void => this.#controller.abort(this.#outer?.reason);
  readonly signal: AbortSignal = this.#controller.signal;

  constructor(outer?: AbortSignal) {
    this.#outer = outer;
    outer?.addEventListener('abort', this.#follow);
    if (outer?.aborted) this.#follow();
  }

  /** Aborts the signal with `reason()` if `work` takes longer than `ms`. */
  async within<Value>(ms: number, reason: () => Error, work: () => Promise<Value>): Promise<Value> {
    const timer = ms > LONGEST_TIMER_MS ? undefined : setTimeout(() => this.#controller.abort(reason()), ms);
    try {
      return await work();
    } finally {
      clearTimeout(timer);
    }
  }

  /** Lets go of the caller's signal, and of any response that is still open. */
  close(): void {
    this.#outer?.removeEventListener('abort', this.#follow);
    this.#controller.abort();
  }
}

export async function pause(ms: number, signal?: AbortSignal): Promise<void> {
  signal?.throwIfAborted();
  await new Promise<void>((resolve) => {
    function wake(): void {
      clearTimeout(timer);
      signal?.removeEventListener('abort', wake);
      resolve();
    }
    const timer = setTimeout(wake, Math.min(ms, LONGEST_TIMER_MS));
    signal?.addEventListener('abort', wake);
  });
  signal?.throwIfAborted();
}
