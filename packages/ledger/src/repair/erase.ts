import type { StoredRun } from '../commit-runs.ts';
import type { Ledger } from '../schema.ts';

export interface Erasure {
  id: string;
  outcome: 'erased' | 'changed' | 'undelivered';
}

/**
 * Each of `runs` is the erased form, under the next version. A pending delivery stops its run's erasure, and so does a
 * dead one that was tried after `triedBefore`.
 */
export async function storeErased(
  { pool }: Ledger,
  runs: readonly StoredRun[],
  triedBefore: number | null = null,
): Promise<Erasure[]> {
  const rows = runs.map(({ origin, version, run, calls }) => ({
    id: origin.id,
    version,
    origin: JSON.stringify(origin),
    state: JSON.stringify(run),
    calls: calls.map((call) => JSON.stringify(call)),
  }));
  return (await pool.query('select * from readback.erase_runs($1, $2)', [JSON.stringify(rows), triedBefore])).rows;
}

/** A run that is claimed and then not erased comes up again once it has aged, and `againMs` later at the soonest. */
export async function claimAgedRuns(
  { pool }: Ledger,
  { changedBefore, againMs, limit }: { changedBefore: number; againMs: number; limit: number },
): Promise<{ id: string; mayBeDue: boolean }[]> {
  return (await pool.query('select * from readback.claim_aged_runs($1, $2, $3)', [changedBefore, againMs, limit])).rows;
}
