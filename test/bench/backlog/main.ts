// `pnpm bench:backlog`: a night's batch, and a daytime user beside it.
import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { type Stage, startStage, taskFor } from './stage.ts';

const BUSY_IN_FLIGHT = 64;
const WARM_UP_RUNS = 1_000;
const DAYTIME_RUNS = 40;

const { runs, tenants } = new Command('pnpm bench:backlog')
  .option('--runs <count>', 'tasks in the batch; a tenth as many are run too, to compare memory', Number, 50_000)
  .option('--tenants <count>', 'tenants that the batch is spread over', Number, 1)
  .parse()
  .opts();
process.on('SIGINT', () => process.exit(130));
process.setMaxListeners(0);

async function timeDaytime(stage: Stage): Promise<{ p50: number; p95: number }> {
  const times = [];
  for (let run = 0; run < DAYTIME_RUNS; run++) times.push(await stage.timeRun('day', randomUUID()));
  times.sort((a, b) => a - b);
  const at = (share: number): number => Math.round(times[Math.ceil(share * times.length) - 1]);
  return { p50: at(0.5), p95: at(0.95) };
}

async function busyWithNoBacklog(stage: Stage) {
  await stage.startWorker();
  let warmUp = WARM_UP_RUNS;
  async function keepBusy(goOn: () => boolean): Promise<void> {
    const lanes = Array.from({ length: BUSY_IN_FLIGHT }, async () => {
      while (goOn()) await stage.timeRun('night', randomUUID());
    });
    await Promise.all(lanes);
  }
  await keepBusy(() => warmUp-- > 0);

  let isTiming = true;
  const busy = keepBusy(() => isTiming);
  const { p50, p95 } = await timeDaytime(stage);
  isTiming = false;
  await busy;
  return { 'daytime p50 ms': p50, 'daytime p95 ms': p95 };
}

async function behindBacklog(stage: Stage, count: number) {
  const file = join(stage.folder, 'tasks.jsonl');
  const line = (n: number): string => {
    const tenant = tenants > 1 ? `night-${n % tenants}` : 'night';
    return JSON.stringify({ ...taskFor(`order-${n}`), tenant, idempotencyKey: `task-${n}`, metadata: { batch: 1 } });
  };
  writeFileSync(file, Array.from({ length: count }, (_, n) => line(n)).join('\n'));
  const perSecond = (since: number): number => Math.round((count / (performance.now() - since)) * 1_000);

  const intakeAt = performance.now();
  await stage.readback('run', '--file', file);
  const intake = perSecond(intakeAt);

  await stage.startWorker();
  const workAt = performance.now();
  const { receiver } = stage;
  await receiver.heard(Math.min(WARM_UP_RUNS, count / 5));
  const { p50, p95 } = await timeDaytime(stage);
  const left = count - receiver.outcomes.size;
  await receiver.heard(count);

  const answered = [...receiver.outcomes.values()].filter((status) => status === 'answered').length;
  if (answered < count) process.exitCode = 1;
  return {
    'daytime p50 ms': p50,
    'daytime p95 ms': p95,
    'still open then': left,
    'intake /s': intake,
    'completed /s': perSecond(workAt),
    'webhooks, answered': answered,
    'peak RSS MB': Math.round(receiver.peak.rss / 1e6),
    'peak live heap MB': Math.round(receiver.peak.heapUsed / 1e6),
  };
}

const cases = {
  [`${BUSY_IN_FLIGHT} in flight, no backlog`]: busyWithNoBacklog,
  [`backlog of ${runs / 10}`]: (stage: Stage) => behindBacklog(stage, runs / 10),
  [`backlog of ${runs}`]: (stage: Stage) => behindBacklog(stage, runs),
};
for (const [name, measure] of Object.entries(cases)) {
  const stage = await startStage();
  console.log(name, await measure(stage).finally(stage.stop));
}
