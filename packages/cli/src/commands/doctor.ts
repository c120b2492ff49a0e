import { readyCatalogue } from '@readback/core';
import { examine } from '@readback/engine';
import { renderReport } from '../render/doctor.ts';
import { type ConfigFlags, loadConfig } from '../shell/config.ts';
import { needsAttention } from '../shell/exit.ts';
import { type OutputFlags, present } from '../shell/output.ts';
import { existingStorage, type StorageFlags } from '../shell/storage.ts';

export async function doctor(flags: ConfigFlags & StorageFlags & OutputFlags): Promise<void> {
  const storage = existingStorage(flags);
  // A config that merely lies in this folder need not be the one to be deployed, and may not even load here.
  const next = flags.config === undefined ? undefined : readyCatalogue(await loadConfig(flags));
  const report = await examine(storage, next);
  present(flags, report, renderReport);
  if (!report.ok) needsAttention();
}
