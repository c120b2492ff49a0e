// A backlog waits in the ledger, not in a queue, so that the next run to start can be any tenant's.
import { type Limits, tenantLimit } from '../definitions/sharing.ts';
import { type Draft, TURN } from './draft.ts';
import { hasEnded, type Run } from './state.ts';
import { pauseOn } from './steps.ts';

export const awaitsAdmission = ({ request }: Readonly<Run>): boolean =>
  request.waitingSince !== undefined && !request.ending;

export const isActive = (run: Readonly<Run>): boolean =>
  !hasEnded(run) && !awaitsAdmission(run) && run.status !== 'awaiting_approval';

export function admitRun(draft: Draft): void {
  if (awaitsAdmission(draft.run) && !pauseOn(draft, TURN)) draft.editRun().request.waitingSince = undefined;
}

/** One tenant's runs, counted. */
export interface TenantLoad {
  tenant: string;
  active: number;
  /** Active runs that changed in the last second. */
  moving: number;
  /** Active runs whose turn has been waiting for a worker. */
  stalled: number;
  /** Active runs whose turn is held back by a limit. */
  held: number;
  hasWaiting: boolean;
}

/** With fewer runs than this under way there is no contest for the fleet. */
const UNCONTESTED = 128;

export function mayStartAtOnce(loads: readonly TenantLoad[], tenant: string, limits: Limits | undefined): boolean {
  // A cap can be kept just by the one process that admits.
  if (tenantLimit(limits, tenant, 'activeRuns') !== undefined) return false;
  const own = loads.find((load) => load.tenant === tenant);
  if (!own) return true;
  return !own.hasWaiting && totalOf(loads, 'active') < UNCONTESTED;
}

/** Enough runs to keep a busy worker's statements full. More would just make each of them slower. */
const ENOUGH_MOVING = 64;
const LEAST_BURST = 16;
const MOST_BURST = 256;
const TOO_MANY_STALLED = 4;
const TOO_MANY_HELD = 8;

export interface Pace {
  /** The admitting worker has processor time to spare. */
  hasHeadroom: boolean;
  /** Runs that stopped being active since the last pass. */
  finished: number;
}

/** How many runs to start in this pass. It grows while workers take turns promptly, and stops when they do not. */
export function roomForRuns(loads: readonly TenantLoad[], { hasHeadroom, finished }: Pace): number {
  if (totalOf(loads, 'stalled') >= TOO_MANY_STALLED) return 0;
  const burst = Math.ceil(Math.min(MOST_BURST, Math.max(LEAST_BURST, totalOf(loads, 'active') / 16, finished * 1.25)));
  return hasHeadroom ? burst : Math.max(0, Math.min(burst, ENOUGH_MOVING - totalOf(loads, 'moving')));
}

/** Deals the room out a run at a time, each to the tenant with the fewest under way. Ties go in the order given. */
export function shareRoom(loads: readonly TenantLoad[], room: number, limits: Limits | undefined): Map<string, number> {
  const claimants = loads
    .filter(({ hasWaiting, held }) => hasWaiting && held < TOO_MANY_HELD)
    .map(({ tenant, active }) => ({ tenant, active, cap: tenantLimit(limits, tenant, 'activeRuns') ?? Infinity }));
  const shares = new Map<string, number>();
  for (let left = room; left > 0; left--) {
    let next: (typeof claimants)[number] | undefined;
    for (const claimant of claimants) {
      if (claimant.active < claimant.cap && claimant.active < (next?.active ?? Infinity)) next = claimant;
    }
    if (!next) break;
    next.active++;
    shares.set(next.tenant, (shares.get(next.tenant) ?? 0) + 1);
  }
  return shares;
}

export function totalOf(loads: readonly TenantLoad[], count: 'active' | 'moving' | 'stalled'): number {
  return loads.reduce((total, load) => total + load[count], 0);
}
