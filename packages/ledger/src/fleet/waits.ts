// The waiting runs, counted. The cost follows the number under way, and not of those ended or awaiting approval.
import { type BlockReason, diagnose, type WaitCause, type WaitGroup } from '@readback/core';
import type { Ledger } from '../schema.ts';
import { readFleet } from './workers.ts';

export interface WaitCount {
  /** `turn`, `reconcile`, `tool.NAME`, or `admission` for the runs that have not been admitted. */
  queue: string;
  reason: BlockReason;
  count: number;
  oldestSince: number;
}

type StoredCause = [WaitCause['queue'], WaitCause['reason'], string?, ('read' | 'write')?, (string | null)?];

/** The column `wait`. Most commits write it, so it is terse. */
export function causeText({ queue, reason, call }: WaitCause): string {
  return JSON.stringify(call ? [queue, reason, call.tool, call.kind, call.version] : [queue, reason]);
}

function parseCause(text: string): WaitCause {
  const [queue, reason, tool, kind, version]: StoredCause = JSON.parse(text);
  return { queue, reason, call: tool && kind ? { tool, kind, version: version ?? undefined } : undefined };
}

/** A null tenant spans all. */
export async function findWaitGroups(ledger: Ledger, tenant: string | null): Promise<WaitGroup[]> {
  const [fleet, { rows }] = await Promise.all([
    readFleet(ledger),
    ledger.pool.query<Omit<WaitGroup, 'cause' | 'diagnosis'> & { wait: string }>(
      'select * from readback.count_waits($1)',
      [tenant],
    ),
  ]);
  return rows.map(({ wait, ...row }) => {
    const group = { ...row, cause: parseCause(wait) };
    return { ...group, diagnosis: diagnose(group, fleet) };
  });
}

/** Each run counts once, under the reason that its `blockedOn` gives. */
export async function countWaits(ledger: Ledger): Promise<WaitCount[]> {
  const counts = new Map<string, WaitCount>();
  for (const { cause, diagnosis, count, oldestSince } of await findWaitGroups(ledger, null)) {
    const key = `${cause.queue} ${diagnosis.reason}`;
    const sum = counts.get(key) ?? { queue: cause.queue, reason: diagnosis.reason, count: 0, oldestSince };
    counts.set(key, { ...sum, count: sum.count + count, oldestSince: Math.min(sum.oldestSince, oldestSince) });
  }
  return [...counts.values()];
}
