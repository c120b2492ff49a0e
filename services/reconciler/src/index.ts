import {
  afterFinding,
  type Finding,
  followOriginal,
  isWrite,
  RECONCILE_QUEUE,
  resourceKey,
  toolAtVersion,
} from '@readback/core';
import {
  type Engine,
  type Lease,
  queueDueProbes,
  readBack,
  type Service,
  startWorker,
  UNGUARDED,
} from '@readback/engine';

const CONCURRENCY = 256;

/** Asks destinations about unclear writes. With `scheduled`, it also takes its turn at the fleet's schedule. */
export function startReconciler(engine: Engine, { scheduled = true } = {}): Service {
  const work = (lease: Lease): Promise<void> => probe(engine, lease);
  const worker = startWorker(engine, { queue: RECONCILE_QUEUE, concurrency: CONCURRENCY, guard: UNGUARDED, work });
  if (!scheduled) return worker;

  const { reconcileEveryMs } = engine.catalogue.settings;
  const schedule = engine.queues.every('reconcile-schedule', reconcileEveryMs, () => queueDueProbes(engine));
  return { stop: async () => void (await Promise.all([schedule.close(), worker.stop()])) };
}

async function probe(engine: Engine, lease: Lease): Promise<void> {
  const { index, repeatOf } = lease.call;
  // A repeat of another run's write asks the ledger, where that run's own findings arrive.
  const run = repeatOf && (await lease.patiently(() => engine.runs.load(repeatOf.runId)));
  const original = repeatOf && run?.calls[repeatOf.call];
  if (original) return lease.commit((draft) => followOriginal(draft, index, original));

  const finding = await askDestination(engine, lease);
  await lease.commit((draft) => afterFinding(draft, index, finding));
}

async function askDestination(engine: Engine, lease: Lease): Promise<Finding> {
  const { state, call } = lease;
  if (!call.operation?.terms.readsBack) return { kind: 'no_read_back' };
  const current = engine.catalogue.tools.get(call.tool);
  const tool = current && isWrite(current) && toolAtVersion(current, call.gate?.toolVersion);
  if (!tool) return { kind: 'unreadable', why: 'version_missing' };

  const keys = { resourceKey: resourceKey(state.origin, call), businessKey: null };
  const neighbours = await lease.patiently(() => engine.neighbours(keys));
  return readBack(engine, lease, tool, { state, call, neighbours });
}
