// What an operator does to a fleet of real processes, and what befalls one.
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { times } from '../measure.ts';
import { onStage } from '../stage.ts';

const WORKER = 'turn,tool,reconciler';
const SETTLE_MS = 3_000;

const tenths = (value: number): number => Math.round(value * 10) / 10;

function judge({ destination }, { statuses }, allowed = ['answered']) {
  const { applied, twice } = destination.counts;
  if (twice > 0 || Object.keys(statuses).some((status) => !allowed.includes(status))) process.exitCode = 1;
  return { ...statuses, 'writes applied': applied, twice };
}

/** From 1 worker to 4 and back, and then a rolling deploy of the tool's next version. */
async function deploy(stage) {
  let old = [await stage.addWorker(WORKER)];
  const load = stage.load(32, 'lookup_0 refund');
  await sleep(SETTLE_MS);
  const added = await times(3, () => stage.addWorker(WORKER));
  await sleep(SETTLE_MS);
  await Promise.all(added.map((worker) => worker.stop('SIGTERM')));
  await sleep(SETTLE_MS);

  old = [...old, ...(await times(2, () => stage.addWorker(WORKER)))];
  for (const worker of old) {
    await stage.addWorker(WORKER, { version: 2 });
    await sleep(SETTLE_MS);
    await worker.stop('SIGTERM');
  }
  await sleep(SETTLE_MS);
  await load.stop();
  const byNext = [...stage.destination.writes.values()].filter(({ version }) => version === 2).length;
  return { ...judge(stage, load), 'by version 2': byNext };
}

async function scale(stage) {
  const [calls, windowMs] = [4, 20_000];
  await stage.addWorker('turn');
  await stage.addWorker('tool');
  const load = stage.load(32, Array(calls).fill('lookup_0').join(' '));
  async function callsPerSecond(): Promise<number> {
    await sleep(2 * SETTLE_MS);
    const before = load.statuses.answered;
    await sleep(windowMs);
    return tenths(((load.statuses.answered - before) * calls * 1_000) / windowMs);
  }
  const one = await callsPerSecond();
  await times(3, () => stage.addWorker('tool'));
  const four = await callsPerSecond();
  await load.stop();
  return { 'calls/s with 1 worker': one, 'with 4': four, ratio: Math.round((four / one) * 100) / 100 };
}

async function connections(stage) {
  const { name } = await stage.addWorker(`api,${WORKER}`);
  const load = stage.load(16, [...Array.from({ length: 49 }, (_, n) => `lookup_${n}`), 'refund'].join(' '));
  const observer = new pg.Client(stage.postgres.url);
  await observer.connect();
  let most = 0;
  for (let look = 0; look < 100; look++) {
    const { rowCount } = await observer.query('select from pg_stat_activity where application_name = $1', [name]);
    most = Math.max(most, rowCount ?? 0);
    await sleep(100);
  }
  await Promise.all([observer.end(), load.stop()]);
  return { 'most connections of a process with all roles': most, ...judge(stage, load) };
}

/** The seconds from the end of each fault until every run that was open then has ended. */
async function recovery(stage) {
  const [worker] = await times(2, () => stage.addWorker(WORKER));
  const load = stage.load(32, 'lookup_0 refund');
  const outage = (server) => server.halt().then(() => sleep(SETTLE_MS).then(server.resume));
  const faults = {
    none: async () => {},
    SIGTERM: async () => void worker.replace('SIGTERM'),
    SIGKILL: async () => void worker.replace('SIGKILL'),
    'Redis restarted empty': () => outage(stage.redis),
    'Postgres restarted': () => outage(stage.postgres),
  };
  const seconds = {};
  for (const [name, strike] of Object.entries(faults)) {
    await sleep(SETTLE_MS);
    await worker.ready();
    await strike();
    const struckAt = performance.now();
    await Promise.all([...load.open]);
    seconds[name] = tenths((performance.now() - struckAt) / 1_000);
  }
  await load.stop();
  // A worker that is killed between a write's intent and its sending leaves a doubt that no lookup can end.
  return { seconds, ...judge(stage, load, ['answered', 'unconfirmed']) };
}

export const fleetCases = {
  deploy: () => onStage({}, deploy),
  scale: () => onStage({ readMs: 500, settings: { toolConcurrency: 8 } }, scale),
  connections: () => onStage({ mode: 'postgres', reads: 49 }, connections),
  recovery: () => onStage({}, recovery),
};
