// `readback run --file`.
import { addAbortSignal } from 'node:stream';
import { RequestRefused, type RunStatus, SetupError } from '@readback/core';
import type { Readback } from '../runtime/start.ts';
import { type ConfigFlags, loadConfig } from '../shell/config.ts';
import { needsAttention } from '../shell/exit.ts';
import { note, type OutputFlags } from '../shell/output.ts';
import { relyOn, WORKERS } from '../shell/session.ts';
import { type StorageFlags, storageFrom } from '../shell/storage.ts';
import type { TaskFlags } from '../shell/task.ts';
import { inOrder } from './in-order.ts';
import { openSource, readLines } from './lines.ts';
import { Report } from './report.ts';
import { lineSubmitter } from './submitter.ts';

interface Flags extends ConfigFlags, StorageFlags, OutputFlags, TaskFlags {
  wait: boolean;
}

const GO_ON = 'Run the same command again to go on: no task will be doubled.';

export async function runFile(flags: Flags, path: string): Promise<void> {
  const storage = storageFrom(flags);
  const config = await loadConfig(flags);
  const { stream, size } = await openSource(path);
  const runsThem = flags.wait && 'embedded' in storage;

  await relyOn(runsThem ? WORKERS : [], config, storage, async (readback, signal) => {
    const report = new Report(flags, size);
    const runIds = new Set<string>();
    try {
      const lines = readLines(addAbortSignal(signal, stream));
      await inOrder(lines, lineSubmitter(readback, config, flags), (result, { end }) => {
        if (runsThem && 'runId' in result) runIds.add(result.runId);
        return report.add(result, end);
      }).finally(() => report.finish());
    } catch (cause) {
      if (signal.aborted) throw new SetupError(`Stopped before the end of the file. ${GO_ON}`, { cause });
      throw cause instanceof RequestRefused ? new SetupError(`${cause.message} ${GO_ON}`, { cause }) : cause;
    }
    if (report.lines === 0) note('The file holds no tasks.');
    if (report.counts.refused > 0) needsAttention();
    if (runIds.size > 0) report.say(await awaitRuns(readback, runIds, signal));
  });
}

/** Waits until each run has ended or awaits a person, and says how many have each status. */
async function awaitRuns({ runs }: Readback, ids: Set<string>, signal: AbortSignal): Promise<string> {
  const counts = new Map<RunStatus, number>();
  for (const id of ids) {
    const { status } = await runs.get(id, { waitMs: Infinity, signal });
    if (signal.aborted) throw new SetupError(`Stopped with every task stored, but not every run ended. ${GO_ON}`);
    counts.set(status, (counts.get(status) ?? 0) + 1);
    if (status !== 'answered') needsAttention();
  }
  return `Runs: ${Array.from(counts, ([status, count]) => `${count} ${status}`).join(', ')}.`;
}
