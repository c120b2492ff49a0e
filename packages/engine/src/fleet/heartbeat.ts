import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { abilitiesOf } from '@readback/core';
import { recordHeartbeat, removeWorker, WORKER_EXPIRES_MS } from '@readback/ledger';
import type { Engine } from '../engine.ts';
import { bounded } from '../work/bounded.ts';
import { repeat } from '../work/repeat.ts';
import type { Service } from '../work/worker.ts';

declare const READBACK_VERSION: string | undefined;

const VERSION = typeof READBACK_VERSION === 'string' ? READBACK_VERSION : 'unbundled';
const BEAT_MS = WORKER_EXPIRES_MS / 5;
const LEAVE_MS = 500;

/** Keeps this process in the registry from when it resolves until it is told to stop, and so takes no new work. */
export async function startHeartbeat(
  { ledger, catalogue, runs, fleet, log }: Engine,
  roles: readonly string[],
  tools?: readonly string[],
): Promise<Service> {
  const worker = {
    id: randomUUID(),
    host: hostname(),
    pid: process.pid,
    version: VERSION,
    abilities: abilitiesOf(catalogue, roles, tools),
    startedAt: runs.clock.now(),
  };
  await recordHeartbeat(ledger, worker);
  fleet.forget();
  const loop = repeat(log, 'heartbeat', BEAT_MS, () => recordHeartbeat(ledger, worker).then(() => BEAT_MS));
  return {
    async stop() {
      await loop.stop();
      // An entry that cannot be removed expires.
      await bounded(LEAVE_MS, () => removeWorker(ledger, worker.id)).result.catch(() => {});
    },
  };
}
