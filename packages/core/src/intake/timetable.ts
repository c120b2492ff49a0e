// When a cron expression ticks. Times are milliseconds since the epoch.
import { Cron, CronPattern } from 'croner';

export interface Timing {
  /** Five fields, or six with seconds in front. */
  cron: string;
  /** An IANA name. UTC by default. */
  timezone?: string;
}

export interface Timetable {
  /** The next tick after `time`, or Infinity. */
  after(time: number): number;
  /** The latest tick at or before `time`, or -Infinity. */
  upTo(time: number): number;
}

const OPTIONS = { mode: '5-or-6-parts', fixedTimeRule: 'no-wildcard' } as const;

/** Throws if the expression is not valid. */
export function timetableOf({ cron, timezone = 'UTC' }: Timing): Timetable {
  const ticks = new Cron(withTimesListed(cron), { ...OPTIONS, timezone });
  return {
    after: (time) => ticks.nextRun(new Date(time))?.getTime() ?? Infinity,
    upTo: (time) => ticks.previousRuns(1, new Date(time + 1))[0]?.getTime() ?? -Infinity,
  };
}

/**
 * When the clocks change, Croner skips or repeats a time that came from a step or a wildcard, but not a listed one.
 * That is right just for an expression that ticks in every hour, and so follows real time.
 */
function withTimesListed(cron: string): string {
  const { second, minute, hour } = new CronPattern(cron, undefined, OPTIONS);
  const fields = cron.trim().split(/\s+/);
  const isNickname = fields.length === 1;
  if (isNickname || hour.every(Boolean)) return cron;
  const listed = [second, minute, hour].map((flags) => flags.flatMap((isSet, value) => (isSet ? value : [])).join());
  return [...listed, ...fields.slice(-3)].join(' ');
}
