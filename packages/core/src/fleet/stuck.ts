// The waiting runs, summed up for an operator.
import { RECONCILE_QUEUE } from '../run/steps.ts';
import { isoTime } from '../views/run.ts';
import type { Diagnosis, Waiter } from './diagnose.ts';
import type { PauseTarget } from './pauses.ts';
import type { BlockReason, WaitCause } from './waits.ts';

/** The runs of one tenant and agent that wait alike. */
export interface WaitGroup extends Waiter {
  diagnosis: Diagnosis;
  count: number;
  oldestSince: number;
  exampleRunId: string;
}

export interface StuckView {
  reason: BlockReason;
  /** `admission`, `turn`, `reconcile` or `tool.NAME`. */
  queue: string;
  tool: string | null;
  count: number;
  oldestSince: string;
  oldestAgeMs: number;
  exampleRunId: string;
  /** What to do about it. */
  advice: string;
}

/** Safe to paste into a shell, whatever a tenant is called. */
const shellWord = (text: string): string => (/^\w[\w.@:-]*$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);

export function resumeCommand(target: PauseTarget): string {
  if ('tool' in target) return `readback resume --tool ${shellWord(target.tool)}`;
  return 'tenant' in target ? `readback resume --tenant ${shellWord(target.tenant)}` : 'readback resume --writes';
}

function startCommand({ queue, call }: WaitCause): string {
  if (queue === RECONCILE_QUEUE) return 'readback start --roles reconciler';
  return call ? `readback start --roles tool --tools ${call.tool}` : 'readback start --roles turn';
}

function adviceOn(cause: WaitCause, { reason, pause, missing }: Diagnosis): string {
  const { call } = cause;
  if (pause) return `When it is safe: ${resumeCommand(pause)}`;
  if (missing && 'agent' in missing) return `Deploy a config that has the agent ${JSON.stringify(missing.agent)}.`;
  if (missing) return `Deploy a config that keeps version ${missing.version} of ${call?.tool} in \`previous\`.`;
  switch (reason) {
    case 'approval':
      return 'Have an approver decide: readback approvals';
    case 'no_worker':
      return `Start a worker: ${startCommand(cause)}`;
    case 'version_missing':
      return 'Some workers lack the agent or version, so finish the deploy: readback workers';
    case 'breaker':
      return "The tool's destination is failing. Calls go on by themselves once a probe succeeds.";
    case 'backoff':
      return `A try failed and will be made again. If this lasts, check ${call ? 'the destination' : "the model's API"}.`;
    case 'rate_limited':
      return call ? "Wait, or raise the tool's `rateLimit`." : "Wait, or raise the API's rate limit or `usdPerDay`.";
    case 'resource_locked':
      return 'An earlier write has the resource: readback operations --status unknown_outcome';
    case 'reconciling':
      return 'The destination is being asked: readback operations --status unknown_outcome';
    case 'paused':
    case 'backlog':
      return `If this grows, run readback doctor, then raise a limit or add a worker: ${startCommand(cause)}`;
    default:
      return reason satisfies never;
  }
}

/** One row for each reason, tool and remedy, with the longest wait at the top. */
export function stuckViews(groups: readonly WaitGroup[], now: number): StuckView[] {
  const views = new Map<string, StuckView>();
  for (const group of groups.toSorted((a, b) => a.oldestSince - b.oldestSince)) {
    const { cause, diagnosis, count, oldestSince, exampleRunId } = group;
    const advice = adviceOn(cause, diagnosis);
    const kind = { reason: diagnosis.reason, queue: cause.queue, tool: cause.call?.tool ?? null };
    const key = JSON.stringify([kind, advice]);
    const age = { oldestSince: isoTime(oldestSince), oldestAgeMs: Math.max(0, now - oldestSince) };
    const view = views.get(key) ?? { ...kind, count: 0, ...age, exampleRunId, advice };
    view.count += count;
    views.set(key, view);
  }
  return [...views.values()];
}
