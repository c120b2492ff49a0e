import { parseRequest } from '@readback/core';
import { runFilterSchema, stuckFilterSchema } from '@readback/engine';
import { renderStuck } from '../render/fleet.ts';
import { RUN_COLUMNS, renderAudit, renderRun } from '../render/run.ts';
import { flagsIn } from '../shell/flags.ts';
import { type OutputFlags, present, presentPage } from '../shell/output.ts';
import { ask } from '../shell/session.ts';
import { existingStorage, type StorageFlags } from '../shell/storage.ts';

type Flags = StorageFlags & OutputFlags;

async function stuck(flags: Flags): Promise<void> {
  const { reason } = parseRequest(runFilterSchema, flagsIn(runFilterSchema, flags));
  const groups = await ask(existingStorage(flags), ({ fleet }) => fleet.stuck(flagsIn(stuckFilterSchema, flags)));
  const data = groups.filter((group) => reason === undefined || group.reason === reason);
  present(flags, { data }, () => renderStuck(data));
}

export async function list(flags: Flags & { stuck?: boolean }): Promise<void> {
  if (flags.stuck) return stuck(flags);
  const page = await ask(existingStorage(flags), ({ runs }) => runs.list(flagsIn(runFilterSchema, flags)));
  presentPage(flags, page, RUN_COLUMNS, 'No runs.');
}

export async function show(flags: Flags, id: string): Promise<void> {
  const run = await ask(existingStorage(flags), async ({ runs }) => ({
    ...(await runs.get(id)),
    timeline: await runs.timeline(id),
  }));
  present(flags, run, renderRun);
}

export async function audit(flags: Flags, id: string): Promise<void> {
  const data = await ask(existingStorage(flags), ({ runs }) => runs.audit(id));
  present(flags, { data }, () => renderAudit(data));
}

export async function cancel(flags: Flags, id: string): Promise<void> {
  present(flags, await ask(existingStorage(flags), ({ runs }) => runs.cancel(id)), renderRun);
}
