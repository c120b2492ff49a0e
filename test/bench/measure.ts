// Loads, clocks and meters. The meters read /proc, so they need Linux.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

export const rounded = (value: number): number => Number(value.toPrecision(3));

export const median = (values: number[]): number => rounded(values.toSorted((a, b) => a - b)[values.length >> 1]);

export const times = <Value>(count: number, make: (n: number) => Promise<Value>): Promise<Value[]> =>
  Promise.all(Array.from({ length: count }, (_, n) => make(n)));

export async function msOf(work: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await work();
  return rounded(performance.now() - startedAt);
}

/** Takes a sample of each in turn, so that a slow spell of the machine falls on all alike. Gives the medians. */
export async function inTurns(rounds: number, samplers: Record<string, () => Promise<number>>) {
  const samples = Object.keys(samplers).map((name) => ({ name, values: [] }));
  for (let round = 0; round < rounds; round++) {
    for (const { name, values } of samples) values.push(await samplers[name]());
  }
  return Object.fromEntries(samples.map(({ name, values }) => [name, median(values)]));
}

/** Keeps runs in flight until it is stopped. */
export function keepInFlight(inFlight: number, run: () => Promise<{ status: string }>) {
  const statuses: Record<string, number> = {};
  const latencies: number[] = [];
  const open = new Set<Promise<number>>();
  let isOn = true;
  const lanes = times(inFlight, async () => {
    while (isOn) {
      const one = msOf(async () => {
        const { status } = await run();
        statuses[status] = (statuses[status] ?? 0) + 1;
      });
      open.add(one);
      latencies.push(await one);
      open.delete(one);
    }
  });
  async function stop(): Promise<void> {
    isOn = false;
    await lanes;
  }
  return { statuses, latencies, open, stop };
}

/** Runs a second with 64 in flight, all of which must be answered. */
export async function rateOf(run: () => Promise<{ status: string }>, forMs = 5_000): Promise<number> {
  const load = keepInFlight(64, run);
  const ms = await msOf(() => sleep(forMs).then(load.stop));
  if (load.statuses.answered !== load.latencies.length) throw new Error(`Runs ended as ${Object.keys(load.statuses)}.`);
  return rounded((load.latencies.length / ms) * 1_000);
}

export const rssMb = ({ pid }): number =>
  Math.round(Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024);

function cpuMs({ pid }): number {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return (Number(fields[11]) + Number(fields[12])) * 10;
}

/** Of one core, over 20 seconds, once start-up work has died down. */
export async function idlePercent(worker): Promise<number> {
  await sleep(15_000);
  const before = cpuMs(worker);
  await sleep(20_000);
  return rounded((cpuMs(worker) - before) / 200);
}
