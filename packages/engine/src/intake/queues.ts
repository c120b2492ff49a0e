import { type IntakeQueue, type IntakeResult, isFinalRefusal, parseIntakeJob } from '@readback/core';
import type { IntakeOutcome } from '@readback/queues';
import { submitRun } from '../desk/runs.ts';
import type { Engine } from '../engine.ts';
import type { Service } from '../work/worker.ts';

/** Enough to fill the committer's statements. */
const JOBS_IN_FLIGHT = 256;

/** Turns the jobs on the config's intake queues into runs. */
export function startIntake(engine: Engine): Service {
  const { config, settings } = engine.catalogue;
  const consumers = (config.intake ?? []).map((intake) =>
    engine.queues.intake(intake.queue, {
      prefix: intake.prefix,
      concurrency: JOBS_IN_FLIGHT,
      leaseMs: settings.leaseMs,
      handle: (json) => takeJob(engine, intake, json),
    }),
  );
  return { stop: async () => void (await Promise.all(consumers.map((consumer) => consumer.close()))) };
}

async function takeJob(engine: Engine, intake: IntakeQueue, json: string): Promise<IntakeOutcome> {
  try {
    const { tenant, idempotencyKey, task } = parseIntakeJob(json, intake);
    const { id, created } = await submitRun(engine, { tenant }, task, { idempotencyKey });
    return { result: { runId: id, created } satisfies IntakeResult };
  } catch (error) {
    if (!isFinalRefusal(error)) throw error;
    engine.log.warn({ queue: intake.queue, reason: error.code }, 'an intake job was refused');
    return { failedReason: `${error.code}: ${error.message}` };
  }
}
