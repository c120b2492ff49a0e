// node run.ts [contender | path ...] [options]
import { readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { DURABLE_PEERS, newNamespace, printTable, scratchDatabase, startWorker, startWorld } from './harness.ts';
import { expectedWork, type Task, WORKLOADS, type Work } from './workloads.ts';
import type { Stats } from './world.ts';

const { values: args, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    workload: { type: 'string', default: 'support' },
    turns: { type: 'string', default: '50' },
    concurrency: { type: 'string', default: '64' },
    runs: { type: 'string', default: '100000' },
    seconds: { type: 'string', default: '10' },
    warmup: { type: 'string', default: '5' },
    rounds: { type: 'string', default: '3' },
    latency: { type: 'string', default: '0' },
    json: { type: 'string' },
  },
});
function number(name: keyof typeof args, min: number, max: number): number {
  const value = Number(args[name]);
  if (!(value >= min && value <= max)) throw new Error(`--${name} must be from ${min} to ${max}`);
  return value;
}
const workload = WORKLOADS.find((name) => name === args.workload);
if (!workload) throw new Error(`--workload must be one of ${WORKLOADS.join(', ')}`);
const settings = {
  workload,
  turns: number('turns', 1, 999),
  concurrency: number('concurrency', 1, 4096),
  runs: number('runs', 1, 1e6),
  seconds: number('seconds', 0.1, 60),
  warmup: number('warmup', 0.1, 60),
  rounds: number('rounds', 1, 20),
  modelLatencyMs: number('latency', 0, 5000),
};
const names = positionals.length ? positionals : ['memory', ...DURABLE_PEERS];

/** Busy time of the whole machine: user, nice, system, irq and softirq, in ticks of 10 ms. */
function machineCpuMs(): number {
  const [user, nice, system, , , irq, softirq] = readFileSync('/proc/stat', 'utf8')
    .split(/\s+/, 8)
    .slice(1)
    .map(Number);
  return 10 * (user + nice + system + irq + softirq);
}

/** Waits up to 5 s for earlier samples' background work to end. Returns the cores still busy. */
async function settle(): Promise<number> {
  for (let tries = 1; ; tries++) {
    const before = machineCpuMs();
    await sleep(250);
    const busy = (machineCpuMs() - before) / 250;
    if (busy <= 0.2 || tries === 20) return busy;
  }
}

function verify(stats: Stats, task: Task, runs: number): void {
  const seen = Object.keys(stats.runs).length;
  if (stats.rejected || seen !== runs)
    throw new Error(`${stats.rejected} requests rejected; saw ${seen} of ${runs} runs`);
  for (const [id, run] of Object.entries(stats.runs)) {
    for (const [field, expected] of Object.entries(expectedWork(task))) {
      const actual = run[field as keyof Work];
      if (actual !== expected) throw new Error(`run ${id} made ${actual} ${field}, expected ${expected}`);
    }
  }
}

const quantile = (values: number[], q: number) => values.toSorted((a, b) => a - b)[Math.ceil(q * values.length) - 1];
const median = (values: number[]) => quantile(values, 0.5);

async function sample(name: string) {
  const { workload, turns, concurrency, runs, seconds, warmup, modelLatencyMs } = settings;
  const namespace = newNamespace();
  const task = { id: namespace, workload, turns };
  await using cleanup = new AsyncDisposableStack();
  const db = cleanup.adopt(await scratchDatabase(namespace), async (db) => void (await db?.drop()));
  const backgroundCores = await settle();
  const worker = cleanup.adopt(await startWorker(name, { concurrency, namespace }, db?.url), (worker) => worker.stop());

  await world.reset({ modelLatencyMs });
  await worker.drive({ task: { ...task, id: `${namespace}-warm` }, runs: 1e6, seconds: warmup });
  await world.reset({ modelLatencyMs });
  const wal = (await db?.used()) ? db?.walBytes : undefined;
  const walBefore = await wal?.();
  const cpuBefore = machineCpuMs();
  const { elapsedMs, latencies, peakRssMb } = await worker.drive({ task, runs, seconds });
  const cpuMs = machineCpuMs() - cpuBefore;
  const walBytesPerRun = wal && ((await wal()) - walBefore!) / latencies.length;

  const stats = await world.stats();
  verify(stats, task, latencies.length);
  const runsPerSecond = (1000 * latencies.length) / elapsedMs;
  const gaps = Object.values(stats.runs).map((run) => run.gaps);
  return {
    runsPerSecond,
    cpuMsPerRun: cpuMs / latencies.length,
    walBytesPerRun,
    peakRssMb,
    backgroundCores,
    latencies,
    gaps,
  };
}
type Sample = Awaited<ReturnType<typeof sample>>;

function summarize(contender: string, samples: Sample[]) {
  const rates = samples.map((s) => s.runsPerSecond);
  const latencies = samples.flatMap((s) => s.latencies);
  const gaps = samples.flatMap((s) => s.gaps);
  const wal = samples.flatMap((s) => s.walBytesPerRun ?? []);
  return {
    contender,
    runs: latencies.length,
    runsPerSecond: median(rates),
    min: Math.min(...rates),
    max: Math.max(...rates),
    ...(settings.concurrency === 1 && { p50Ms: median(latencies), p99Ms: quantile(latencies, 0.99) }),
    gapP50Ms: median(gaps.flat()),
    ...(workload === 'long' && {
      first5GapMs: median(gaps.flatMap((run) => run.slice(0, 5))),
      last5GapMs: median(gaps.flatMap((run) => run.slice(-5))),
    }),
    cpuMsPerRun: median(samples.map((s) => s.cpuMsPerRun)),
    peakRssMb: Math.max(...samples.map((s) => s.peakRssMb)),
    walBytesPerRun: wal.length ? median(wal) : undefined,
    backgroundCores: Math.max(...samples.map((s) => s.backgroundCores)),
  };
}

const world = await startWorld();
const samples = new Map(names.map((name) => [name, [] as Sample[]]));
const failures: Record<string, string> = {};
for (let round = 0; round < settings.rounds; round++) {
  // Rotate the order so that no contender always goes first.
  for (const name of names.map((_, i) => names[(i + round) % names.length])) {
    if (failures[name]) continue;
    try {
      const result = await sample(name);
      samples.get(name)!.push(result);
      console.error(`round ${round + 1} ${name}: ${result.runsPerSecond.toFixed(1)} runs/s`);
    } catch (error) {
      failures[name] = String(error);
      console.error(`round ${round + 1} ${name} FAILED: ${error}`);
      process.exitCode = 1;
    }
  }
}
await world.stop();

const results = names.filter((name) => !failures[name]).map((name) => summarize(name, samples.get(name)!));
const knobs = Object.fromEntries(Object.entries(process.env).filter(([name]) => name.startsWith('BENCH_')));
const report = { settings, knobs, node: process.version, cores: cpus().length, results, failures };
printTable(results);
if (args.json) writeFileSync(args.json, JSON.stringify(report, null, 2));
else console.log(JSON.stringify(report));
