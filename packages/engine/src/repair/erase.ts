import { type Caller, erasedRun, erasureRefusal, RequestRefused, type RunView, requireRole } from '@readback/core';
import { type StoredRun, storeErased } from '@readback/ledger';
import { findRun } from '../desk/access.ts';
import { viewAfter } from '../desk/runs.ts';
import type { Engine } from '../engine.ts';

export const erasedVersion = (run: StoredRun, now: number): StoredRun => ({
  ...erasedRun(run, now),
  version: run.version + 1,
});

/** Erasing a run twice is no error. Its dead deliveries go with it. */
export async function eraseRun(engine: Engine, caller: Caller, id: string): Promise<RunView> {
  for (;;) {
    const run = await findRun(engine, caller, id);
    requireRole(caller, 'erase a run');
    if (run.run.erasedAt !== undefined) return viewAfter(engine, caller, run, {});
    const refusal = erasureRefusal(run);
    if (refusal) throw refusal;
    const [erasure] = await storeErased(engine.ledger, [erasedVersion(run, engine.runs.clock.now())]);
    if (erasure?.outcome === 'undelivered') {
      const message = 'A webhook about this run is still being sent. Erase the run once that is delivered or dead.';
      throw new RequestRefused('wrong_state', message);
    }
  }
}
