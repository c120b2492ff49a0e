export class TimedOut extends Error {
  override readonly name = 'TimeoutError';
}

/** The signal is made when it is asked for, which most callbacks never do. */
export type Bounds = Pick<AbortController, 'signal'>;

export interface Stoppable<Value> {
  result: Promise<Value>;
  /** Does nothing once the work has ended. */
  stop(reason: () => Error): void;
}

/** Does not wait for work that ignores its signal. */
export function bounded<Value>(ms: number, work: (bounds: Bounds) => Value | PromiseLike<Value>): Stoppable<Value> {
  const controller = new AbortController();
  let ended = false;
  const { promise: result, resolve, reject } = Promise.withResolvers<Value>();
  const timer = ms === Infinity ? undefined : setTimeout(stop, ms, () => new TimedOut(`No answer within ${ms} ms`));

  function end(): void {
    ended = true;
    clearTimeout(timer);
  }

  function stop(reason: () => Error): void {
    if (ended) return;
    end();
    const error = reason();
    reject(error);
    controller.abort(error);
  }

  Promise.try(work, controller).then(
    (value) => {
      end();
      resolve(value);
    },
    (error) => {
      end();
      reject(error);
    },
  );
  return { result, stop };
}
