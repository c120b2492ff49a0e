import type { BlockedOn } from '@readback/core';
import type { Ledger } from '../schema.ts';

export interface WaitCount {
  /** `turn`, `reconcile`, `tool.NAME`, or `admission` for the runs that have not been admitted. */
  queue: string;
  reason: BlockedOn['reason'];
  count: number;
  oldestSince: number;
}

export async function countWaits(_ledger: Ledger): Promise<WaitCount[]> {
  return [];
}
