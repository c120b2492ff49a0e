// Every reconciler submits every tick, and the idempotency key makes one run of it. So none has to lead.
import { dueTick, RequestRefused, type Schedule, scheduleId, taskForTick, timetableOf } from '@readback/core';
import { markTickDone, readScheduleMarks } from '@readback/ledger';
import { submitRun } from '../desk/runs.ts';
import type { Engine } from '../engine.ts';
import { repeat } from '../work/repeat.ts';
import type { Service } from '../work/worker.ts';

const RETRY_MS = 500;
/** The ledger's clock is read at least this often, as a timer stands still while its machine is suspended. */
const LONGEST_PAUSE_MS = 10_000;

export function startSchedules(engine: Engine): Service {
  const { ledger, log, catalogue } = engine;
  const entries = (catalogue.config.schedules ?? []).map((schedule) => ({
    schedule,
    id: scheduleId(schedule),
    timetable: timetableOf(schedule),
  }));
  const ids = entries.map(({ id }) => id);
  if (entries.length === 0) return { stop: async () => {} };

  async function pass(): Promise<number> {
    const { now, doneUntil } = await readScheduleMarks(ledger, ids);
    const readAt = performance.now();
    await Promise.all(
      entries.map(async ({ schedule, id, timetable }) => {
        const due = dueTick(schedule, timetable, doneUntil[id] ?? now, now);
        if (due.kind === 'nothing') return;
        if (due.kind === 'run') await submitTick(engine, schedule, due.tick);
        const isNews = await markTickDone(ledger, id, due.tick);
        if (isNews && due.kind === 'too_late') {
          log.warn({ schedule: schedule.name, tick: new Date(due.tick).toISOString() }, 'a tick is too old to make up');
        }
      }),
    );
    const next = Math.min(...entries.map(({ timetable }) => timetable.after(now)));
    return Math.min(LONGEST_PAUSE_MS, Math.ceil(next - now - (performance.now() - readAt)));
  }

  return repeat(log, 'schedules', RETRY_MS, pass);
}

async function submitTick(engine: Engine, schedule: Schedule, tick: number): Promise<void> {
  const { tenant, idempotencyKey, task } = taskForTick(schedule, tick);
  try {
    const { id, created } = await submitRun(engine, { tenant }, task, { idempotencyKey });
    if (created) engine.log.info({ schedule: schedule.name, runId: id }, 'a schedule started a run');
  } catch (error) {
    // In a rolling deploy, a process with another version of the task got there sooner.
    if (!(error instanceof RequestRefused && error.code === 'idempotency_key_reused')) throw error;
  }
}
