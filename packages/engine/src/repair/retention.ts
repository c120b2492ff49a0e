// Erases runs as they age. Any number of processes can do so at once: each claims a batch of its own.
import { erasureRefusal } from '@readback/core';
import { claimAgedRuns, type StoredRun, storeErased } from '@readback/ledger';
import type { Engine } from '../engine.ts';
import { repeat } from '../work/repeat.ts';
import type { Service } from '../work/worker.ts';
import { erasedVersion } from './erase.ts';

const BATCH = 100;
const SHORTEST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 60_000;
/** A run that is old enough and not ready is looked at again after this many pauses. */
const PAUSES_TO_LOOK_AGAIN = 60;

export function startRetention(engine: Engine): Service {
  const { retention } = engine.catalogue.config;
  if (!retention) return { stop: async () => {} };
  const { contentMs } = retention;
  const pauseMs = Math.max(SHORTEST_PAUSE_MS, Math.min(LONGEST_PAUSE_MS, contentMs / 10));
  const againMs = Math.ceil(Math.max(pauseMs, Math.min(contentMs, pauseMs * PAUSES_TO_LOOK_AGAIN)));
  return repeat(engine.log, 'retention', pauseMs, async () => {
    const startedAt = performance.now();
    const claimed = await eraseAged(engine, contentMs, againMs);
    // Behind a backlog it rests as long as it worked, which leaves the database to the runs.
    return claimed === BATCH ? performance.now() - startedAt : pauseMs;
  });
}

/** Returns how many runs it claimed. */
async function eraseAged({ ledger, runs, log }: Engine, contentMs: number, againMs: number): Promise<number> {
  const now = runs.clock.now();
  const changedBefore = now - contentMs;
  const claimed = await claimAgedRuns(ledger, { changedBefore, againMs, limit: BATCH });
  const loaded = await Promise.all(claimed.filter(({ mayBeDue }) => mayBeDue).map(({ id }) => runs.load(id)));
  const isDue = (state: StoredRun): boolean =>
    state.run.updatedAt <= changedBefore && state.run.erasedAt === undefined && !erasureRefusal(state);
  const due = loaded.flatMap((state) => (state && isDue(state) ? [erasedVersion(state, now)] : []));
  if (due.length === 0) return claimed.length;

  const erasures = await storeErased(ledger, due, changedBefore);
  const erased = erasures.filter(({ outcome }) => outcome === 'erased').length;
  if (erased > 0) log.info({ erased }, 'runs were erased for their age');
  return claimed.length;
}
