import type { StoredRun } from '@readback/ledger';
import type { RunCache } from './run-cache.ts';

const FIRST_POLL_MS = 20;
const LAST_POLL_MS = 500;
/** A process that has just worked on the run is likely to go on with it. */
const QUIET_AFTER_OWN_COMMIT_MS = 100;

/**
 * Resolves with the run once `done` holds, or as last seen when the time is up or `signal` aborts.
 * A commit by this process is seen at once. For those of others the ledger is polled, less often as the wait grows.
 */
export function watchRun(
  cache: RunCache,
  start: StoredRun,
  done: (run: StoredRun) => boolean,
  { ms, signal }: { ms: number; signal?: AbortSignal },
): Promise<StoredRun> {
  const { id } = start.origin;
  const cached = cache.peek(id);
  let latest = cached && cached.version > start.version ? cached : start;
  if (done(latest) || ms <= 0 || signal?.aborted || !cache.waits) return Promise.resolve(latest);

  return new Promise((resolve) => {
    const startedAt = performance.now();
    let quietUntil = -Infinity;
    let timer: NodeJS.Timeout | undefined;
    const unlisten = cache.listen(id, see);
    signal?.addEventListener('abort', finish);
    cache.waits?.add(finish);
    sleep();

    function see(run: StoredRun | undefined, loaded = true): void {
      if (!run || run.version <= latest.version) return;
      latest = run;
      quietUntil = performance.now() + Math.max(interval(), loaded ? 0 : QUIET_AFTER_OWN_COMMIT_MS);
      if (done(run)) finish();
    }

    function finish(): void {
      clearTimeout(timer);
      timer = undefined;
      unlisten();
      cache.waits?.delete(finish);
      signal?.removeEventListener('abort', finish);
      resolve(latest);
    }

    function interval(): number {
      return Math.min(LAST_POLL_MS, FIRST_POLL_MS + (performance.now() - startedAt) / 4);
    }

    function sleep(): void {
      timer = setTimeout(poll, Math.min(Math.max(interval(), quietUntil - performance.now()), left()));
    }

    function left(): number {
      return startedAt + ms - performance.now();
    }

    async function poll(): Promise<void> {
      // A wait outlasts an outage of the database.
      if (left() <= 0 || performance.now() >= quietUntil) await cache.load(id).then(see, () => {});
      if (!timer) return;
      if (left() <= 0) finish();
      else sleep();
    }
  });
}
