// Starts waiting runs as the fleet has room. Every turn worker offers to, and one at a time does.
import { randomUUID } from 'node:crypto';
import { admitRun, bindAndAdmit, bindStored, pauseOver, roomForRuns, shareRoom, totalOf } from '@readback/core';
import { countLoads, findWaitingRuns, leadAdmission } from '@readback/ledger';
import type { Engine } from '../engine.ts';
import { repeat } from '../work/repeat.ts';
import type { Service } from '../work/worker.ts';

const IDLE_MS = 200;
const PASS_MS = 25;
const LEAD_MS = 2_000;
const BUSY = 0.9;

export function startAdmitter(engine: Engine): Service {
  const { ledger, catalogue, door, runs } = engine;
  const { limits } = catalogue.config;
  const holder = randomUUID();
  /** When each tenant last had a run admitted, so that tenants with equally few take turns. */
  let servedAt = new Map<string, number>();
  let expectedActive = 0;
  let utilisation = performance.eventLoopUtilization();
  let isAdmitting = false;

  async function pass(): Promise<number> {
    const startedAt = performance.now();
    const hasHeadroom = performance.eventLoopUtilization(utilisation).utilization < BUSY;
    utilisation = performance.eventLoopUtilization();
    const loads = (await leadAdmission(ledger, holder, LEAD_MS)) ? await countLoads(ledger) : [];
    for (const load of loads) load.hasWaiting &&= !pauseOver(runs.holds.parsed, load.tenant);
    isAdmitting = loads.some(({ hasWaiting }) => hasWaiting);
    if (!isAdmitting) return IDLE_MS;

    const active = totalOf(loads, 'active');
    servedAt = new Map(loads.map(({ tenant }) => [tenant, servedAt.get(tenant) ?? 0]));
    loads.sort((a, b) => (servedAt.get(a.tenant) ?? 0) - (servedAt.get(b.tenant) ?? 0));
    const shares = shareRoom(loads, roomForRuns(loads, { hasHeadroom, finished: expectedActive - active }), limits);
    for (const tenant of shares.keys()) servedAt.set(tenant, startedAt);

    const ids = shares.size > 0 ? await findWaitingRuns(ledger, shares) : [];
    expectedActive = active + ids.length;
    // After a freeze, another process may be admitting against the same caps.
    if (performance.now() - startedAt > LEAD_MS / 2) return 0;
    await Promise.all(ids.map((id) => admit(engine, id)));
    return PASS_MS;
  }

  const loop = repeat(engine.log, 'admission', IDLE_MS, pass);
  door.onWaiting = () => {
    if (!isAdmitting) loop.hurry();
  };
  return loop;
}

async function admit({ runs, catalogue, snapshots, committer }: Engine, id: string): Promise<void> {
  const run = await runs.load(id);
  if (!run) return;
  if (!run.origin.unbound) return void (await committer.apply(id, admitRun, run.version));
  const binding = bindStored(catalogue, run.origin);
  if ('snapshot' in binding) await snapshots.save(binding.snapshot);
  await committer.apply(id, (draft) => bindAndAdmit(draft, binding), run.version);
}
