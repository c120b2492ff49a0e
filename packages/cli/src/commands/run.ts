import { text } from 'node:stream/consumers';
import { type Config, type RunEvent, type RunView, SetupError } from '@readback/core';
import { runFile } from '../bulk/run-file.ts';
import { Progress } from '../render/progress.ts';
import { renderRun } from '../render/run.ts';
import type { Readback } from '../runtime/start.ts';
import { type ConfigFlags, loadConfig } from '../shell/config.ts';
import { needsAttention } from '../shell/exit.ts';
import { note, type OutputFlags, present } from '../shell/output.ts';
import { relyOn, WORKERS } from '../shell/session.ts';
import { type StorageFlags, storageFrom } from '../shell/storage.ts';
import { type TaskFlags, withDefaults } from '../shell/task.ts';

interface Flags extends ConfigFlags, StorageFlags, OutputFlags, TaskFlags {
  file?: string;
  followUp?: string;
  wait: boolean;
}

const PATIENCE_MS = 3_000;

export async function run(flags: Flags, argument?: string): Promise<void> {
  if (flags.file !== undefined) {
    if (argument !== undefined) throw new SetupError('There is both a message and --file, so leave one of them out.');
    return runFile(flags, flags.file);
  }
  const storage = storageFrom(flags);
  const config = await loadConfig(flags);
  const input = await readInput(argument);

  await relyOn(flags.wait ? WORKERS : [], config, storage, async (readback, signal) => {
    const after = flags.followUp === undefined ? 0 : (await readback.runs.openEvents(flags.followUp)).latestId;
    let run = await (flags.followUp === undefined
      ? submit(readback, config, flags, input)
      : followUp(readback, flags.followUp, flags, input));
    if (flags.wait) {
      await showLive(run, readback.runs.events(run.id, { after, signal }), !('embedded' in storage));
      run = await readback.runs.get(run.id, { waitMs: Infinity, signal });
    }
    present(flags, run, renderRun);
    if (signal.aborted) note(`The run was not cancelled. To do that: readback runs cancel ${run.id}`);
    if (run.status !== 'answered' && (flags.wait || run.status !== 'queued')) needsAttention();
  });
}

/** Returns once the run has ended or awaits a person. */
async function showLive(
  { id, status }: RunView,
  events: AsyncIterable<RunEvent>,
  needsWorkers: boolean,
): Promise<void> {
  const progress = new Progress();
  const patience = setTimeout(() => {
    if (status !== 'queued' || !needsWorkers) return;
    note(`Run ${id} is still queued: \`readback start\` must be running, with this DATABASE_URL and REDIS_URL.`);
  }, PATIENCE_MS);
  try {
    for await (const event of events) {
      process.stderr.write(progress.show(event));
      if (event.type !== 'run.status') continue;
      status = event.status;
      if (status === 'awaiting_approval' && event.statusMessage !== undefined) break;
    }
  } finally {
    clearTimeout(patience);
    process.stderr.write(progress.endLine());
  }
}

async function readInput(argument?: string): Promise<string> {
  if (argument === undefined) throw new SetupError('There is no message, so give one, or - to read it from stdin.');
  return argument === '-' ? (await text(process.stdin)).replaceAll('\r\n', '\n').trimEnd() : argument;
}

function submit(readback: Readback, config: Config, flags: Flags, input: string): Promise<RunView> {
  const { tenant, ...task } = withDefaults({ input }, flags, config);
  return readback.tenant(tenant).runs.submit(task, { idempotencyKey: flags.key });
}

async function followUp({ runs }: Readback, id: string, flags: Flags, input: string): Promise<RunView> {
  const { agent, tenant, actor } = await runs.get(id);
  const kept = { agent, tenant, actor: actor.id };
  for (const name of ['agent', 'tenant', 'actor'] as const) {
    if ((flags[name] ?? kept[name]) === kept[name]) continue;
    throw new SetupError(`A follow-up keeps its run's ${name}, which is "${kept[name]}", so leave out --${name}.`);
  }
  return runs.followUp(id, { input });
}
