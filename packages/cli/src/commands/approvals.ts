import type { Actor } from '@readback/core';
import type { ApprovalFilter } from '@readback/engine';
import { APPROVAL_COLUMNS, renderApproval } from '../render/writes.ts';
import { type ConfigFlags, loadConfig } from '../shell/config.ts';
import { note, type OutputFlags, present, presentPage } from '../shell/output.ts';
import { ask, relyOn, WORKERS } from '../shell/session.ts';
import { existingStorage, type StorageFlags } from '../shell/storage.ts';

type Flags = StorageFlags & OutputFlags;
type DecisionFlags = Flags & ConfigFlags & { actor: string; claims?: Actor['claims']; reason?: string };

export async function list(flags: Flags & ApprovalFilter): Promise<void> {
  const { run, status, tenant, limit, cursor } = flags;
  const filter = { run, status, tenant, limit, cursor };
  const page = await ask(existingStorage(flags), ({ approvals }) => approvals.list(filter));
  presentPage(flags, page, APPROVAL_COLUMNS, 'No approvals.');
}

export async function show(flags: Flags, id: string): Promise<void> {
  present(flags, await ask(existingStorage(flags), ({ approvals }) => approvals.get(id)), renderApproval);
}

export const approve = (flags: DecisionFlags, id: string): Promise<void> => decide(flags, id, 'approve');

export const deny = (flags: DecisionFlags, id: string): Promise<void> => decide(flags, id, 'deny');

async function decide(flags: DecisionFlags, id: string, decision: 'approve' | 'deny'): Promise<void> {
  const storage = existingStorage(flags);
  await relyOn(WORKERS, await loadConfig(flags), storage, async ({ approvals, runs }, signal) => {
    const actor = { id: flags.actor, claims: flags.claims };
    const approval = await approvals.decide(id, { decision, actor, reason: flags.reason });
    present(flags, approval, renderApproval);
    if (!('embedded' in storage)) return;
    const run = await runs.get(approval.runId, { waitMs: Infinity, signal });
    note(`The run is ${run.status}. ${run.statusMessage}`);
  });
}
