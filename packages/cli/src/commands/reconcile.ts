import { SetupError } from '@readback/core';
import type { ReconcileReport } from '@readback/engine';
import { type ConfigFlags, loadConfig } from '../shell/config.ts';
import { needsAttention } from '../shell/exit.ts';
import { type OutputFlags, present, table } from '../shell/output.ts';
import { aborted } from '../shell/serve.ts';
import { relyOn } from '../shell/session.ts';
import { existingStorage, type StorageFlags } from '../shell/storage.ts';

const inDoubt = ({ after }: ReconcileReport): number => after.unknown_outcome + after.unconfirmed;

function render(report: ReconcileReport): string[] {
  const counts = table(['unknown_outcome', 'unconfirmed', 'accepted'] as const, {
    STATUS: (status) => status,
    BEFORE: (status) => report.before[status],
    AFTER: (status) => report.after[status],
  });
  const doubt = inDoubt(report);
  return [
    ...counts,
    '',
    doubt === 0 ? 'No write is in doubt.' : `Still in doubt: ${doubt}. See \`readback operations\`.`,
  ];
}

export async function reconcile(flags: ConfigFlags & StorageFlags & OutputFlags & { wait: number }): Promise<void> {
  const storage = existingStorage(flags);
  const report = await relyOn([], await loadConfig(flags), storage, (readback, stopping) =>
    Promise.race([readback.reconcile({ waitMs: flags.wait * 1000 }), aborted(stopping)]),
  );
  if (!report) throw new SetupError('It was stopped before every write had been asked about, so run it again.');
  present(flags, report, render);
  if (inDoubt(report) > 0) needsAttention();
}
