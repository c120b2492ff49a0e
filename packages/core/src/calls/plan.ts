// The order in which one turn's calls may run, and which calls each takes its facts from.
import { type Call, isSettled, succeeded } from './call.ts';
import type { Reason } from './reasons.ts';

export interface Need {
  tool: string;
  /** The resource that the needed call must name, or null if any will do. */
  resource: string | null;
}

interface Named {
  tool: string;
  resource: string | null;
}

export interface Skip {
  kind: 'skip';
  reason: Reason;
  detail?: string;
}

export interface Placement {
  rank: number;
  needs: number[];
  skip?: Skip;
}

/** Indexes count through `earlier`, the run's calls so far, and on through `turn`. */
export function planTurn(earlier: readonly Named[], turn: readonly (Named & { needs: Need[] })[]): Placement[] {
  const all = [...earlier, ...turn];
  const placements = turn.map((call, at) => bindNeeds(all, earlier.length + at, call.needs));

  let nextRank = earlier.length;
  const visiting = new Set<Placement>();
  function place(placement: Placement): void {
    if (placement.rank >= 0) return;
    visiting.add(placement);
    for (const index of placement.needs) {
      const needed = placements[index - earlier.length];
      if (needed && visiting.has(needed)) placement.skip ??= { kind: 'skip', reason: 'need_circular' };
      else if (needed) place(needed);
    }
    visiting.delete(placement);
    placement.rank = nextRank++;
  }
  placements.forEach(place);
  return placements;
}

function bindNeeds(all: readonly Named[], index: number, needs: Need[]): Placement {
  const bound: number[] = [];
  for (const need of needs) {
    const meets = (call: Named): boolean =>
      call.tool === need.tool && (need.resource === null || call.resource === need.resource);
    let found = all.findLastIndex((call, at) => at < index && meets(call));
    if (found < 0) found = all.findIndex((call, at) => at > index && meets(call));
    if (found < 0) {
      return { rank: -1, needs: [], skip: { kind: 'skip', reason: 'need_missing', detail: `Call ${need.tool}.` } };
    }
    bound.push(found);
  }
  return { rank: -1, needs: bound };
}

/** Two calls keep their order if one is a write, unless they name different resources. */
function areOrdered(a: Call, b: Call): boolean {
  if (a.kind === 'read' && b.kind === 'read') return false;
  return a.resource === null || b.resource === null || a.resource === b.resource;
}

/** `calls` are all of the run's, and the turn's begin at `turnStart`. */
export function readiness(
  call: Call,
  calls: readonly Call[],
  turnStart: number,
): { kind: 'ready' } | { kind: 'wait' } | Skip {
  const needed = call.needs.flatMap((index) => calls[index] ?? []);
  const failed = needed.find((need) => isSettled(need.status) && !succeeded(need));
  if (failed) return { kind: 'skip', reason: 'need_failed', detail: `${failed.tool} ended as ${failed.status}.` };
  if (!needed.every(succeeded)) return { kind: 'wait' };

  for (let index = turnStart; index < calls.length; index++) {
    const other = calls[index];
    if (!other || other.rank >= call.rank || !areOrdered(call, other)) continue;
    if (!isSettled(other.status)) return { kind: 'wait' };
    if (call.kind === 'write' && other.kind === 'write' && !succeeded(other)) {
      return { kind: 'skip', reason: 'earlier_write_failed', detail: `${other.tool} ended as ${other.status}.` };
    }
  }
  return { kind: 'ready' };
}
