// The config's `schedules`: tasks that are submitted by the clock.
import { z } from 'zod';
import { type Timing, timetableOf } from '../intake/timetable.ts';
import type { Task } from '../run/task.ts';
import { checkOptions, nameOption, refuse, repeatedIn } from './options.ts';
import { duration } from './settings.ts';

export interface Schedule extends Timing, Omit<Task, 'deadline'> {
  /** With the tick, it makes each run's idempotency key. */
  name: string;
  tenant: string;
  /** How late a missed tick may still be made up. A day by default. */
  catchUpMs?: number;
}

/** The rest is left to `checkSchedules`, whose complaints name the schedule. */
export const schedulesSchema = z.array(z.looseObject({}));

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

const OPTIONS = z.looseObject({
  name: nameOption,
  cron: z.string({ error: 'is required' }),
  timezone: z.string().refine(isTimeZone, 'must be an IANA time zone, such as Europe/Berlin').optional(),
  catchUpMs: duration.min(60_000, 'must be at least a minute, in milliseconds').optional(),
  idempotencyKey: z.never('is made from the name and the tick, so leave it out').optional(),
  deadline: z.never('would be the same time for every tick, so leave it out').optional(),
});

/** Their tasks are checked by `checkWholeConfig`. */
export function checkSchedules({ schedules = [] }: { schedules?: readonly Schedule[] }): void {
  for (const schedule of schedules) {
    checkOptions('Schedule', OPTIONS, schedule);
    const problem = cronProblem(schedule);
    if (problem) refuse('Schedule', schedule, `cron: ${problem}`);
  }
  const repeated = repeatedIn(schedules.map(({ name }) => name));
  if (repeated) refuse('Config', null, `two schedules are named "${repeated}". Rename one.`);
}

function cronProblem(timing: Timing): string | undefined {
  try {
    return timetableOf(timing).after(0) === Infinity ? 'no date matches it.' : undefined;
  } catch (error) {
    return (error as Error).message.replace(/^CronPattern: /, '').replace(/\.?$/, '.');
  }
}
