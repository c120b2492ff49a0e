import { ReadbackError } from './errors.ts';
import type { Settings } from './settings.ts';
import { pause } from './time.ts';

export type Persistence =
  /** A repeat does no harm. */
  | 'repeatable'
  /** It is repeated after failures that are known to have stored nothing, and no others. */
  | 'unrepeatable'
  /** Repeatable, and for `outageMs` rather than `maxRetries`. */
  | 'patient';

/** A later try may not meet it. */
export function isPassing(error: unknown): error is ReadbackError {
  if (!(error instanceof ReadbackError)) return false;
  const status = error.status ?? 0;
  return error.code === 'connection_failed' || status === 408 || status === 429 || status >= 500;
}

export const backoffMs = ({ retryDelayMs }: Settings, retries: number): number =>
  retryDelayMs * 2 ** Math.min(retries, 4) * (0.5 + Math.random() / 2);

/** The backoff comes on top of `Retry-After`, so that those who were refused together do not return together. */
export async function pauseAfter(
  settings: Settings,
  error: ReadbackError,
  retries: number,
  signal?: AbortSignal,
): Promise<void> {
  const asked = error.retryAfterMs ?? 0;
  if (asked > settings.maxRetryAfterMs) throw error;
  await pause(asked + backoffMs(settings, retries), signal);
}

export async function retrying<Value>(
  settings: Settings,
  persistence: Persistence,
  signal: AbortSignal | undefined,
  attempt: () => Promise<Value>,
): Promise<Value> {
  const startedAt = performance.now();
  let mayBeStored = false;
  for (let retries = 0; ; retries++) {
    try {
      return await attempt();
    } catch (error) {
      if (error instanceof ReadbackError) {
        mayBeStored ||= error.mayBeStored;
        error.mayBeStored = mayBeStored;
      }
      const spent =
        persistence === 'patient' ? performance.now() - startedAt >= settings.outageMs : retries >= settings.maxRetries;
      if (!isPassing(error) || spent || (persistence === 'unrepeatable' && mayBeStored)) throw error;
      await pauseAfter(settings, error, retries, signal);
    }
  }
}
