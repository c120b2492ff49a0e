// What `readback doctor` reports.
import type { Stranded } from './stranded.ts';

export type CheckName =
  | 'postgres'
  | 'schema'
  | 'connections'
  | 'redis'
  | 'eviction'
  | 'workers'
  | 'tools'
  | 'pauses'
  | 'waits'
  | 'writes'
  | 'deploy';

export interface CheckResult {
  /** `warn` is worth knowing and may be meant, so just `fail` counts as wrong. */
  status: 'ok' | 'warn' | 'fail' | 'skipped';
  summary: string;
  /** Particulars, and what to do. */
  details: string[];
}

export interface Check extends CheckResult {
  name: CheckName;
}

export interface DoctorReport {
  /** No check failed. */
  ok: boolean;
  checks: Check[];
  /** Null unless a config was compared with the open work. */
  stranded: Stranded[] | null;
}

export const checked = (status: CheckResult['status'], summary: string, ...details: string[]): CheckResult => ({
  status,
  summary,
  details,
});

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
