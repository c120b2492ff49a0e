// A pause is a hold with no end. A step that it covers waits in a queue named after it, which has no jobs.
import type { Call } from '../calls/call.ts';
import type { Holds } from '../run/holds.ts';
import type { RunState, Work } from '../run/state.ts';

export type PauseTarget = { tool: string } | { tenant: string } | { writes: true };

/** The last instant of the year 9999. */
export const NO_END = 253_402_300_799_999;

const WRITES = 'pause:writes';
const TOOL = 'pause:tool:';
const TENANT = 'pause:tenant:';

export function pauseScope(target: PauseTarget): string {
  if ('tool' in target) return TOOL + target.tool;
  return 'tenant' in target ? TENANT + target.tenant : WRITES;
}

export function pauseTarget(scope: string): PauseTarget {
  if (scope.startsWith(TOOL)) return { tool: scope.slice(TOOL.length) };
  return scope.startsWith(TENANT) ? { tenant: scope.slice(TENANT.length) } : { writes: true };
}

/** The scope of a pause that covers this call, or with no call the tenant's turns. */
export function pauseOver(
  holds: Holds | undefined,
  tenant: string,
  call?: Pick<Call, 'tool' | 'kind'>,
): string | undefined {
  if (!holds?.size) return undefined;
  const scopes = [TENANT + tenant, call?.kind === 'write' && WRITES, call && TOOL + call.tool];
  return scopes.find((scope): scope is string => typeof scope === 'string' && holds.has(scope));
}

const pausedIn = ({ step }: Readonly<Work>): string | undefined =>
  step?.phase === 'queued' && step.reason === 'paused' ? step.queue : undefined;

/** Keeps the list within an index entry. Any others are listed once these have ended. */
const MOST_SCOPES = 16;

/** The scopes of the pauses for whose end the run's steps wait. */
export function pausesAwaited({ run, calls }: RunState): string[] {
  const scopes = [run.turn, ...calls.slice(run.joinFrom ?? calls.length)].flatMap((work) => pausedIn(work) ?? []);
  return scopes.length < 2 ? scopes : [...new Set(scopes)].sort().slice(0, MOST_SCOPES);
}
