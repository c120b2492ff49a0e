import {
  type Claim,
  type Clearance,
  callId,
  claimStep,
  type Draft,
  type Hint,
  headStartMs,
  holds,
  TURN,
  takeHeadStart,
} from '@readback/core';
import { isUnreachable } from '@readback/ledger';
import { validate as isUuid } from 'uuid';
import type { Engine } from '../engine.ts';
import { observeStep } from '../observe/requests.ts';
import { flushSpans } from '../observe/spans.ts';
import { NoSuchRun } from '../store/committer.ts';
import { bounded } from './bounded.ts';
import type { Guard, Pass } from './guard.ts';
import { Lease, LeaseLost } from './lease.ts';

export interface Service {
  /** Takes nothing new, and resolves once what it had is finished or handed over. */
  stop(): Promise<void>;
}

export interface WorkerOptions<Given extends Pass> {
  queue: string;
  concurrency: number;
  guard: Guard<Given>;
  claim?(draft: Draft, step: number, clearance: Clearance): Claim | null;
  /** Ends by committing the step's outcome. If it throws instead, the lease runs out and counts as a failure. */
  work(lease: Lease, pass: Given): Promise<void>;
}

const HAND_OVER_MS = 2_000;

export function startWorker<Given extends Pass>(engine: Engine, options: WorkerOptions<Given>): Service {
  const { queue, concurrency, guard, work } = options;
  const { claim = (draft, step, clearance) => claimStep(draft, step, queue, clearance) } = options;
  const waiting = new Map<string, number>();
  /** The steps that began before their claims were stored, and the versions on which they did. */
  const ahead = new Map<string, { lease: Lease; version: number }>();
  const leases = new Set<Lease>();
  const running = new Set<Promise<void>>();
  let stopping = false;

  /** Undefined for a step that is waiting here already: the sweep takes a long wait for a lost job. */
  async function clear([runId, version, step]: Hint): Promise<{ pass: Given; version: number } | undefined> {
    if (!guard.permits) return { pass: await guard.clear(runId), version };
    const key = `${runId}.${step}`;
    const known = waiting.get(key);
    waiting.set(key, Math.max(version, known ?? 0));
    if (known !== undefined) return undefined;
    try {
      return { pass: await guard.clear(runId), version: waiting.get(key) ?? version };
    } finally {
      waiting.delete(key);
    }
  }

  /** Undefined if the step's claim has to be stored beforehand. */
  function beginAtOnce([runId, version, step]: Hint, pass: Given): Lease | undefined {
    const run = engine.runs.justCommitted(runId, headStartMs(engine.catalogue.settings));
    if (!run || run.version < version || stopping) return undefined;
    const taken = takeHeadStart(run, step, (draft) => claim(draft, step, pass), engine.committer.circumstances());
    return taken
      ? new Lease(engine, { ...taken.state, version: run.version }, taken.start.claim, taken.start)
      : undefined;
  }

  async function claimStored([runId, version, step]: Hint, pass: Given): Promise<Lease | undefined> {
    const { result, run } = await engine.committer.apply(runId, (draft) => claim(draft, step, pass), version);
    // A cancel can share the claim's commit.
    return result && holds(run, result) ? new Lease(engine, run, result) : undefined;
  }

  async function take(hint: Hint): Promise<void> {
    const [runId, , step] = hint;
    if (!isUuid(runId)) return;
    const key = `${runId}.${step}`;
    let lease: Lease | undefined;
    let cleared: Awaited<ReturnType<typeof clear>>;
    try {
      cleared = await clear(hint);
      if (!cleared) return;
      const { pass, version } = cleared;
      // The ledger cannot turn away a repeated job for a step whose claim it does not have yet.
      if (version <= (ahead.get(key)?.version ?? -1)) return;
      lease = beginAtOnce([runId, version, step], pass);
      if (lease) ahead.set(key, { lease, version: lease.state.version });
      lease ??= await claimStored([runId, version, step], pass);
      if (!lease) return;
      const held = lease;
      leases.add(lease);
      await (stopping ? lease.giveBack() : observeStep(engine, held, queue, () => work(held, pass)));
    } catch (err) {
      if (err instanceof LeaseLost || err instanceof NoSuchRun) return;
      // The sweep finds the step again.
      const fields = { err, runId, callId: step === TURN ? undefined : callId(runId, step), queue };
      engine.log[isUnreachable(err) ? 'debug' : 'error'](fields, 'a step was dropped');
    } finally {
      lease?.release();
      if (lease) leases.delete(lease);
      if (ahead.get(key)?.lease === lease) ahead.delete(key);
      await cleared?.pass.release();
    }
  }

  const consumer = engine.queues.consume(queue, {
    concurrency,
    handle(hint) {
      const step = take(hint).finally(() => running.delete(step));
      running.add(step);
      return step;
    },
  });

  async function drain(): Promise<void> {
    await consumer.close();
    while (running.size > 0) await Promise.all(running);
  }

  return {
    async stop() {
      stopping = true;
      guard.permits?.stopWaiting();
      for (const lease of leases) lease.isStopping = true;
      await bounded(engine.catalogue.settings.shutdownGraceMs, drain).result.catch(() => {});
      if (leases.size > 0) engine.log.warn({ queue, steps: leases.size }, 'handing over unfinished steps');
      const handOvers = Array.from(leases, (lease) => lease.giveBack());
      // What cannot be handed over is taken over when its lease runs out.
      await bounded(HAND_OVER_MS, () => Promise.allSettled([...handOvers, ...running])).result.catch(() => {});
      await Promise.all([guard.permits?.close(), flushSpans()]);
    },
  };
}
