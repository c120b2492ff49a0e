// Why a run waits, given the fleet as it is now. No worker need have touched the step.
import type { Holds } from '../run/holds.ts';
import { RECONCILE_QUEUE } from '../run/steps.ts';
import { type PauseTarget, pauseOver, pauseTarget } from './pauses.ts';
import type { BlockReason, WaitCause } from './waits.ts';
import { type Abilities, hasTool, takesCallsOf } from './workers.ts';

export interface Fleet {
  /** Of the live processes. Those that are alike may be given once. */
  workers: readonly Abilities[];
  holds: Holds;
}

export interface Waiter {
  tenant: string;
  agent: string;
  cause: WaitCause;
}

export interface Diagnosis {
  reason: BlockReason;
  pause?: PauseTarget;
  /** What none of the queue's workers has. */
  missing?: { agent: string } | { version: string };
}

function takesFrom(worker: Abilities, { queue, call }: WaitCause): boolean {
  if (queue === RECONCILE_QUEUE) return worker.roles.includes('reconciler');
  return call ? takesCallsOf(worker, call.tool) : worker.roles.includes('turn');
}

export function diagnose({ tenant, agent, cause }: Waiter, { workers, holds }: Fleet): Diagnosis {
  const { queue, reason, call } = cause;
  if (reason === 'approval') return { reason };
  // A write in doubt is asked about, whatever is paused or broken.
  const isHoldable = reason !== 'reconciling';
  const pause = isHoldable && pauseOver(holds, tenant, call);
  if (pause) return { reason: 'paused', pause: pauseTarget(pause) };

  const takers = workers.filter((worker) => takesFrom(worker, cause));
  if (takers.length === 0) return { reason: 'no_worker' };
  const able = queue === RECONCILE_QUEUE ? takers : takers.filter(({ agents }) => agents.includes(agent));
  if (able.length === 0) return { reason: 'version_missing', missing: { agent } };
  if (call?.version !== undefined && !able.some((worker) => hasTool(worker, call.tool, call.version))) {
    return { reason: 'version_missing', missing: { version: call.version } };
  }

  if (isHoldable && holds.get(queue)?.reason === 'breaker') return { reason: 'breaker' };
  if (reason !== 'paused') return { reason };
  // Its pause has ended, and the next sweep or finding will queue it.
  return { reason: queue === RECONCILE_QUEUE ? 'reconciling' : 'backlog' };
}
