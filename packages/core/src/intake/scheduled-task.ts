// What a schedule submits, and when.
import { type Catalogue, readyCatalogue } from '../definitions/catalogue.ts';
import { type Config, checkConfig } from '../definitions/config.ts';
import { refuse } from '../definitions/options.ts';
import type { Schedule } from '../definitions/schedules.ts';
import { RequestRefused } from '../errors.ts';
import { digest } from '../json.ts';
import { bind, openRun, unboundSubmission } from '../run/submission.ts';
import { type KeyedTask, parseKeyedTask } from './keyed-task.ts';
import type { Timetable } from './timetable.ts';

const DEFAULT_CATCH_UP_MS = 86_400_000;

export function taskForTick(schedule: Schedule, tick: number): KeyedTask {
  const { name, cron, timezone, catchUpMs, ...task } = schedule;
  return parseKeyedTask({ ...task, idempotencyKey: `schedule:${name}:${new Date(tick).toISOString()}` });
}

/** With other times or another tenant it is a new schedule, which has missed nothing. With another task it is not. */
export function scheduleId({ name, tenant, cron, timezone = 'UTC' }: Schedule): string {
  return `${name}:${digest([tenant, cron, timezone])}`;
}

export type Due = { kind: 'nothing' } | { kind: 'run' | 'too_late'; tick: number };

/** Of the ticks since `doneUntil`, the latest stands for them all. */
export function dueTick(schedule: Schedule, timetable: Timetable, doneUntil: number, now: number): Due {
  const tick = timetable.upTo(now);
  if (tick <= doneUntil) return { kind: 'nothing' };
  return { kind: now - tick > (schedule.catchUpMs ?? DEFAULT_CATCH_UP_MS) ? 'too_late' : 'run', tick };
}

/** `checkConfig`, and a trial of each schedule's task, so that none is refused when nobody is watching. */
export function checkWholeConfig(config: Config): void {
  checkConfig(config);
  if (!config.schedules?.length) return;
  const catalogue = readyCatalogue(config);
  for (const schedule of config.schedules) trySchedule(catalogue, schedule);
}

function trySchedule(catalogue: Catalogue, schedule: Schedule): void {
  try {
    const { task, ...scope } = taskForTick(schedule, 0);
    const submission = bind(catalogue, unboundSubmission(task, { ...scope, id: '', keyId: null, now: 0 }));
    openRun(submission, { now: 0, settings: catalogue.settings, random: () => 0, newId: () => '' });
  } catch (error) {
    if (error instanceof RequestRefused) refuse('Schedule', schedule, error.message);
    throw error;
  }
}
