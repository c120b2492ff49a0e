// Asking again about writes that were left `unconfirmed` or `accepted`.
import { type Call, RECONCILE_QUEUE, requestDueProbes, requestProbe } from '@readback/core';
import {
  countOperationsNotFinal,
  type DoubtCounts,
  findRunsToProbe,
  listCalls,
  type StoredRun,
} from '@readback/ledger';
import type { Engine } from '../engine.ts';
import { watchRun } from '../store/watch.ts';

const PAGE = 256;

async function inPages(runIds: string[], visit: (runId: string) => Promise<unknown>): Promise<void> {
  for (let at = 0; at < runIds.length; at += PAGE) await Promise.all(runIds.slice(at, at + PAGE).map(visit));
}

/** One tick of the schedule. It queues the probes, and does not wait for them. */
export async function queueDueProbes({ ledger, runs, committer }: Engine): Promise<void> {
  await inPages(await findRunsToProbe(ledger, runs.clock.now()), (id) => committer.apply(id, requestDueProbes));
}

const ownWriteToProbe = ({ probeAt, repeatOf }: Call): boolean => probeAt !== undefined && !repeatOf;
const repeatToProbe = ({ probeAt, repeatOf }: Call): boolean => probeAt !== undefined && repeatOf !== undefined;

const hasNoProbeOpen = ({ calls }: StoredRun): boolean =>
  calls.every(({ step, operation }) => step?.queue !== RECONCILE_QUEUE && !operation?.sending);

export interface ReconcileReport {
  before: DoubtCounts;
  after: DoubtCounts;
}

/** Asks now about every write inside the horizon, due or not, and waits up to `waitMs` for the findings. */
export async function reconcileNow(engine: Engine, waitMs: number): Promise<ReconcileReport> {
  const { ledger, runs, committer } = engine;
  const endsAt = performance.now() + waitMs;
  const before = await countOperationsNotFinal(ledger);
  // A write that is being sent may belong to a dead worker, which will not show until its lease runs out.
  const page = { tenant: null, limit: Number.MAX_SAFE_INTEGER };
  const open = await Promise.all(
    ['running', 'unknown_outcome'].map((status) => listCalls(ledger, 'operations', page, { status })),
  );
  const runIds = [
    ...new Set([...(await findRunsToProbe(ledger, Number.MAX_SAFE_INTEGER)), ...open.flat().map(({ runId }) => runId)]),
  ];

  async function probe(id: string, isWanted: (call: Call) => boolean): Promise<StoredRun> {
    const { run } = await committer.apply(id, (draft) => {
      for (const { index } of draft.calls.filter(isWanted)) requestProbe(draft, index);
    });
    return watchRun(runs, run, hasNoProbeOpen, { ms: endsAt - performance.now() });
  }

  // A repeat takes the finding of another run's write, so it is asked about once those are in.
  const repeating = new Set<string>();
  await inPages(runIds, async (id) => {
    if ((await probe(id, ownWriteToProbe)).calls.some(repeatToProbe)) repeating.add(id);
  });
  await inPages([...repeating], (id) => probe(id, repeatToProbe));
  return { before, after: await countOperationsNotFinal(ledger) };
}
