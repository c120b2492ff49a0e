// Whether the work has someone to do it, and what holds it up.
import type { PauseTarget } from '../fleet/pauses.ts';
import { resumeCommand, type StuckView } from '../fleet/stuck.ts';
import { type Abilities, takesCallsOf } from '../fleet/workers.ts';
import type { PauseView } from '../views/pauses.ts';
import { type CheckResult, checked, counted } from './check.ts';

/** Runs can be submitted without the `api` role, and a config with no tools needs no `tool` role. */
const NEEDED_ROLES = ['turn', 'reconciler'];

export function judgeWorkers(workers: readonly Abilities[]): CheckResult {
  if (workers.length === 0) return checked('fail', 'No worker is live.', 'Start one: readback start');
  const roles = [...new Set(workers.flatMap((worker) => worker.roles))].sort();
  const counts = roles.map((role) => `${role} ${workers.filter((worker) => worker.roles.includes(role)).length}`);
  const live = `${workers.length} live (${counts.join(', ')})`;
  const missing = NEEDED_ROLES.filter((role) => !roles.includes(role));
  if (missing.length === 0) return checked('ok', `${live}.`);
  const advice = `Start one: readback start --roles ${missing.join(',')}`;
  return checked('fail', `${live}, and none with the role ${missing.join(' or ')}.`, advice);
}

/** A tool is known from a live worker's config, from a run that waits for it, or from the config to be deployed. */
export function judgeTools(workers: readonly Abilities[], waits: readonly StuckView[], planned: string[]): CheckResult {
  const hasNoWorker = (name: string): boolean => !workers.some((worker) => takesCallsOf(worker, name));
  const awaited = waits.flatMap(({ tool }) => tool ?? []);
  const known = [...new Set([...workers.flatMap(({ tools }) => tools.map(({ name }) => name)), ...awaited])].sort();
  const idle = known.filter(hasNoWorker);
  if (idle.length > 0) {
    const advice = `Start one: readback start --roles tool --tools ${idle.join(',')}`;
    return checked('fail', `No worker takes calls of ${idle.join(', ')}.`, advice);
  }
  const added = planned.filter(hasNoWorker);
  if (added.length > 0)
    return checked('warn', `No worker takes calls of ${added.join(', ')} yet, so the deploy must start one.`);
  if (workers.length === 0) return checked('skipped', 'No worker is live to tell which tools there are.');
  return checked('ok', `Every tool has a worker (${counted(known.length, 'tool')}).`);
}

export function pauseName(target: PauseTarget): string {
  if ('tool' in target) return `tool ${target.tool}`;
  return 'tenant' in target ? `tenant ${target.tenant}` : 'all writes';
}

export function judgePauses(pauses: readonly PauseView[]): CheckResult {
  if (pauses.length === 0) return checked('ok', 'Nothing is paused.');
  const details = pauses.flatMap(({ target, since, reason }) => [
    `${pauseName(target)}, since ${since}${reason ? `: ${reason}` : ''}`,
    `  When it is safe: ${resumeCommand(target)}`,
  ]);
  return checked('warn', `${counted(pauses.length, 'pause')} in force.`, ...details);
}

/** A rolling deploy passes through `version_missing`, and any busy fleet has a short backlog. */
const LONG_WAIT_MS = 60_000;

function gravity({ reason, oldestAgeMs }: StuckView): CheckResult['status'] {
  if (reason === 'no_worker') return 'fail';
  if (reason === 'version_missing') return oldestAgeMs < LONG_WAIT_MS ? 'warn' : 'fail';
  if (reason === 'breaker' || reason === 'paused') return 'warn';
  return reason === 'approval' || oldestAgeMs < LONG_WAIT_MS ? 'ok' : 'warn';
}

export function judgeWaits(waits: readonly StuckView[]): CheckResult {
  if (waits.length === 0) return checked('ok', 'No run is waiting.');
  const byReason = new Map<string, number>();
  for (const { reason, count } of waits) byReason.set(reason, (byReason.get(reason) ?? 0) + count);
  const summary = `Runs that wait: ${Array.from(byReason, ([reason, count]) => `${reason} ${count}`).join(', ')}.`;
  const status = (['fail', 'warn'] as const).find((grave) => waits.some((wait) => gravity(wait) === grave));
  return status ? checked(status, summary, 'See why: readback runs --stuck') : checked('ok', summary);
}

export function judgeWrites(counts: Record<'unknown_outcome' | 'unconfirmed', number>): CheckResult {
  const statuses = (['unconfirmed', 'unknown_outcome'] as const).filter((status) => counts[status] > 0);
  if (statuses.length === 0) return checked('ok', 'No write is in doubt.');
  const summary = `Writes in doubt: ${statuses.map((status) => `${status} ${counts[status]}`).join(', ')}.`;
  return checked('warn', summary, ...statuses.map((status) => `See them: readback operations --status ${status}`));
}
