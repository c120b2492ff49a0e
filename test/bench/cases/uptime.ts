// What time does to a fleet, with no work and with steady work.
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { idlePercent, median, rounded, rssMb, times } from '../measure.ts';
import { ALL_ROLES, onStage, USUAL } from '../stage.ts';

async function idleIn(stage) {
  const roles = ['turn', 'tool', 'reconciler', ALL_ROLES];
  const workers = [stage.api, ...(await times(roles.length, (n) => stage.addWorker(roles[n])))];
  const percents = await Promise.all(workers.map(idlePercent));
  return Object.fromEntries(workers.map(({ role }, n) => [role, percents[n]]));
}

export const idle = async () => ({
  '% of a core, fleet': await onStage({}, idleIn),
  postgres: await onStage({ mode: 'postgres' }, idleIn),
});

const SOAK_MINUTES = 20;
const WINDOW_MINUTES = 2;

export const soak = () =>
  onStage({ roles: ALL_ROLES }, async (stage) => {
    const redis = new Redis(stage.redis.url);
    const load = stage.load(16, USUAL);
    for (let minute = WINDOW_MINUTES; minute <= SOAK_MINUTES; minute += WINDOW_MINUTES) {
      await sleep(WINDOW_MINUTES * 60_000);
      const latencies = load.latencies.splice(0);
      const redisMb = rounded(Number(/used_memory:(\d+)/.exec(await redis.info('memory'))[1]) / 1e6);
      const [runs, p50Ms, keys] = [latencies.length, median(latencies), await redis.dbsize()];
      console.log(JSON.stringify({ minute, runs, p50Ms, rssMb: rssMb(stage.api), redisMb, keys }));
    }
    await load.stop();
    redis.disconnect();
    return load.statuses;
  });
