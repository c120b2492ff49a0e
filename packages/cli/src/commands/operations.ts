import { isProvisional } from '@readback/core';
import { operationFilterSchema, type Resolution } from '@readback/engine';
import { OPERATION_COLUMNS, renderOperation } from '../render/writes.ts';
import { type ConfigFlags, loadConfig, NO_CONFIG } from '../shell/config.ts';
import { flagsIn } from '../shell/flags.ts';
import { note, type OutputFlags, present, presentPage } from '../shell/output.ts';
import { ask, relyOn } from '../shell/session.ts';
import { existingStorage, type StorageFlags } from '../shell/storage.ts';

type Flags = StorageFlags & OutputFlags;
type ResolveFlags = Flags & Omit<Resolution, 'actor'> & { actor: string };

export async function list(flags: Flags & { toolVersion?: string }): Promise<void> {
  const filter = { ...flagsIn(operationFilterSchema, flags), version: flags.toolVersion };
  const page = await ask(existingStorage(flags), ({ operations }) => operations.list(filter));
  presentPage(flags, page, OPERATION_COLUMNS, 'No operations.');
}

export async function show(flags: Flags, id: string): Promise<void> {
  present(flags, await ask(existingStorage(flags), ({ operations }) => operations.get(id)), renderOperation);
}

export async function resolve(flags: ResolveFlags, id: string): Promise<void> {
  const resolution = { outcome: flags.outcome, actor: { id: flags.actor }, reason: flags.reason };
  const operation = await ask(existingStorage(flags), ({ operations }) => operations.resolve(id, resolution));
  present(flags, operation, renderOperation);
}

export async function recheck(flags: Flags & ConfigFlags & { wait: number }, id: string): Promise<void> {
  const storage = existingStorage(flags);
  const config = 'embedded' in storage ? await loadConfig(flags) : NO_CONFIG;
  await relyOn(['reconciler'], config, storage, async ({ operations }, signal) => {
    const before = await operations.get(id);
    const after = await operations.recheck(id, { waitMs: flags.wait * 1000, signal });
    present(flags, after, renderOperation);
    if (!isProvisional(before.status)) {
      note(`The write is ${before.status}, so there was nothing to ask again.`);
    } else if (JSON.stringify(after.trail) === JSON.stringify(before.trail)) {
      note('There is no new finding yet. One takes a tool with `readBack`, and a process with the reconciler role.');
    }
  });
}
