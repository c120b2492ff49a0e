import type { RunFilter } from '@readback/engine';
import { RUN_COLUMNS, renderAudit, renderRun } from '../render/run.ts';
import { type OutputFlags, present, presentPage } from '../shell/output.ts';
import { ask } from '../shell/session.ts';
import { existingStorage, type StorageFlags } from '../shell/storage.ts';

type Flags = StorageFlags & OutputFlags;

export async function list(flags: Flags & RunFilter): Promise<void> {
  const { status, agent, tenant, limit, cursor } = flags;
  const page = await ask(existingStorage(flags), ({ runs }) => runs.list({ status, agent, tenant, limit, cursor }));
  presentPage(flags, page, RUN_COLUMNS, 'No runs.');
}

export async function show(flags: Flags, id: string): Promise<void> {
  present(flags, await ask(existingStorage(flags), ({ runs }) => runs.get(id)), renderRun);
}

export async function audit(flags: Flags, id: string): Promise<void> {
  const data = await ask(existingStorage(flags), ({ runs }) => runs.audit(id));
  present(flags, { data }, () => renderAudit(data));
}

export async function cancel(flags: Flags, id: string): Promise<void> {
  present(flags, await ask(existingStorage(flags), ({ runs }) => runs.cancel(id)), renderRun);
}
