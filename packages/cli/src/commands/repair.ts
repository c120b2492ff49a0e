import { invalidRequest } from '@readback/core';
import { type ActionFilter, type Explained, retryFilterSchema } from '@readback/engine';
import { ACTION_COLUMNS, renderRetried } from '../render/repair.ts';
import { renderRun } from '../render/run.ts';
import { flagsIn } from '../shell/flags.ts';
import { note, type OutputFlags, present, presentPage } from '../shell/output.ts';
import { ask } from '../shell/session.ts';
import { existingStorage, type StorageFlags } from '../shell/storage.ts';

type Flags = StorageFlags & OutputFlags;

export async function retry(flags: Flags & { dryRun?: boolean; note?: string }, id?: string): Promise<void> {
  const { dryRun, note: reason } = flags;
  const filter = flagsIn(retryFilterSchema, flags);
  const hasFilter = Object.keys(filter).length > 0;
  if (id === undefined ? !hasFilter : hasFilter || dryRun) {
    throw invalidRequest(
      "Give either a run's id, or a filter such as --status service_unavailable with an optional --dry-run.",
    );
  }
  const storage = existingStorage(flags);
  if (id === undefined) {
    present(flags, await ask(storage, ({ runs }) => runs.retryAll(filter, { dryRun, reason })), renderRetried);
  } else {
    present(flags, await ask(storage, ({ runs }) => runs.retry(id, { reason })), renderRun);
  }
  if ('embedded' in storage && !dryRun) note('Retried runs go on while `readback dev` is running.');
}

export async function erase(flags: Flags & Explained, id: string): Promise<void> {
  const run = await ask(existingStorage(flags), ({ runs }) => runs.erase(id, { reason: flags.reason }));
  present(flags, run, () => [`The content of run ${run.id} was erased at ${run.erasedAt}.`]);
}

export async function actions(flags: Flags & ActionFilter): Promise<void> {
  const { action, run, key, actor, tenant, limit, cursor } = flags;
  const filter = { action, run, key, actor, tenant, limit, cursor };
  const page = await ask(existingStorage(flags), (desk) => desk.actions.list(filter));
  presentPage(flags, page, ACTION_COLUMNS, 'No actions.');
}
