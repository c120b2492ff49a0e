// Finds the steps whose job, worker or time is gone. It runs on a process timer, since a queue may itself be gone.
import {
  isAdmissionOverdue,
  pauseScope,
  QUEUE_ORDER_SLACK_MS,
  queuedSteps,
  sweepRun,
  type Watermarks,
} from '@readback/core';
import { findPassedRuns, findResumedRuns, findResumes, findRunsToSweep } from '@readback/ledger';
import type { Engine } from '../engine.ts';
import { startFoldingOutcomes } from '../fleet/fold-outcomes.ts';
import { repeat } from './repeat.ts';
import type { Service } from './worker.ts';

const PAGE = 500;
const MAX_INTERVAL_MS = 500;

interface Contact {
  /** When the earliest question that the ledger has not answered was asked. */
  silentSince: number | null;
  /** The ledger's time when it last answered after a silence. */
  resumedAt: number;
}

/** Outcomes are folded beside it, since every process with a role sweeps. */
export function startSweep(engine: Engine): Service {
  const intervalMs = Math.min(MAX_INTERVAL_MS, engine.catalogue.settings.leaseMs / 4);
  const contact: Contact = { silentSince: null, resumedAt: 0 };
  const loops = [
    repeat(engine.log, 'sweep', intervalMs, async () => ((await sweepOnce(engine, contact)) ? 0 : intervalMs)),
    startFoldingOutcomes(engine),
  ];
  return { stop: async () => void (await Promise.all(loops.map((loop) => loop.stop()))) };
}

/** Says whether there may be more. Any number of processes can sweep at once: the versions let one of them win. */
async function sweepOnce(engine: Engine, contact: Contact): Promise<boolean> {
  const { leaseMs } = engine.catalogue.settings;
  const { ledger, runs, committer } = engine;
  const askedAt = performance.now();
  contact.silentSince ??= askedAt;
  const due = await findRunsToSweep(ledger, PAGE);
  runs.observe(due, askedAt);
  if (performance.now() - contact.silentSince > leaseMs / 3) contact.resumedAt = due.now;
  contact.silentSince = null;
  const graceUntil = Math.max(due.serverStartedAt, contact.resumedAt) + leaseMs;
  const ended = due.awaitedPauses.filter((scopes) => scopes.some((scope) => !runs.holds.parsed.has(scope)));
  const resumed = ended.length > 0 ? await findResumedRuns(ledger, ended, PAGE) : [];
  if (due.runIds.length === 0 && due.parkedQueues.length === 0 && resumed.length === 0) return false;

  const watermarks = await watermarksOf(engine, due.parkedQueues);
  const passedBefore = due.parkedQueues.flatMap((queue): [string, number][] => {
    const at = Math.min(due.now, (watermarks.get(queue) ?? Infinity) - QUEUE_ORDER_SLACK_MS);
    return at === -Infinity ? [] : [[queue, at]];
  });
  const passed = passedBefore.length > 0 ? await findPassedRuns(ledger, new Map(passedBefore), PAGE) : [];

  const states = await Promise.all(Array.from(new Set([...due.runIds, ...passed, ...resumed]), runs.load));
  const found = states.filter((state) => state !== undefined);
  const queues = new Set(found.flatMap(queuedSteps).map(({ queue }) => queue));
  const others = await watermarksOf(
    engine,
    [...queues].filter((queue) => !due.parkedQueues.includes(queue)),
  );
  const all = new Map([...watermarks, ...others]);
  const overdue = found.filter((state) => isAdmissionOverdue(state, runs.clock.now() + leaseMs));
  const scopes = overdue.map(({ origin: { tenant } }) => pauseScope({ tenant }));
  const resumes = scopes.length > 0 ? await findResumes(ledger, scopes) : undefined;

  const outcomes = await Promise.allSettled(
    found.map(({ origin: { id, tenant }, version }) => {
      const resumedAt = resumes?.get(pauseScope({ tenant }));
      return committer.apply(id, (draft) => sweepRun(draft, all, graceUntil, resumedAt), version);
    }),
  );
  const failure = outcomes.find((outcome) => outcome.status === 'rejected');
  if (failure) throw failure.reason;
  return due.runIds.length === PAGE || passed.length >= PAGE || resumed.length === PAGE;
}

/** While the queues cannot be asked, every step counts as behind a backlog. It is looked at when they are back. */
function watermarksOf({ queues }: Engine, names: string[]): Promise<Watermarks> {
  return queues.oldestWaiting(names).catch(() => new Map(names.map((name) => [name, -Infinity])));
}
