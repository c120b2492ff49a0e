import { type Closable, type Context, fetchJobs } from './fetch.ts';
import { Slots } from './slots.ts';

const CHECK_MS = 1_000;

export function every(context: Context, name: string, everyMs: number, task: () => Promise<void>): Closable {
  const { log, producers, report } = context;
  const queueName = `every.${encodeURIComponent(name)}`;
  const slots = new Slots(1);
  let declared = false;
  let emptyChecks = 0;

  /** A flush deletes the scheduler, and a crash can lose its next tick. Either leaves the queue empty. */
  async function keepScheduled(): Promise<void> {
    try {
      await producers.use(queueName, async (queue) => {
        emptyChecks = (await queue.getJobCountByTypes('delayed', 'wait')) > 0 ? 0 : emptyChecks + 1;
        // It is also empty for a moment whenever a tick is taken.
        if (declared && emptyChecks < 2) return;
        // Processes that declare it together agree on the next tick, so it is not doubled.
        const startDate = (Math.floor(Date.now() / everyMs) + 1) * everyMs;
        await queue.upsertJobScheduler('tick', { every: everyMs, startDate });
        declared = true;
        emptyChecks = 0;
      });
    } catch (error) {
      if (!slots.closed) report('schedule_failed', error, queueName);
    }
  }
  void keepScheduled();
  const timer = setInterval(keepScheduled, CHECK_MS);

  const fetching = fetchJobs(context, queueName, slots, () => {
    if (slots.closed) return;
    void slots.run(task, (err) =>
      log.error({ reason: 'task_failed', queue: queueName, err }, 'A scheduled task failed'),
    );
  });
  return {
    close() {
      clearInterval(timer);
      return fetching.close();
    },
  };
}
