import {
  counted,
  type Paused,
  type PauseView,
  pauseName,
  type Resumed,
  resumeCommand,
  type StuckView,
  type WorkerTool,
  type WorkerView,
} from '@readback/core';
import { section, table } from '../shell/output.ts';
import { colour, plain } from '../terminal.ts';
import { ago, between, span } from './time.ts';

/** The groups come with the longest wait at the top, and so do their reasons. */
export function renderStuck(groups: StuckView[]): string[] {
  if (groups.length === 0) return ['No run is waiting.'];
  const reasons = [...new Set(groups.map(({ reason }) => reason))];
  const blocks = reasons.flatMap((reason) => {
    const alike = groups.filter((group) => group.reason === reason);
    const total = alike.reduce((sum, { count }) => sum + count, 0);
    const lines = alike.flatMap(({ queue, tool, count, oldestAgeMs, exampleRunId, advice }) => {
      const place = tool && !queue.endsWith(`.${tool}`) ? `${queue} (${tool})` : queue;
      return [
        `  ${place}: ${counted(count, 'run')}, waiting up to ${span(oldestAgeMs)}, such as ${exampleRunId}`,
        `    ${advice}`,
      ];
    });
    return [colour('bold', `${reason}: ${counted(total, 'run')}`), ...lines.map(plain), ''];
  });
  return [...blocks, `List them: readback runs --reason ${reasons.length === 1 ? reasons[0] : 'REASON'}`];
}

interface ToolRow extends Omit<WorkerTool, 'takesCalls'> {
  takers: number;
}

/** A row for each version in use, so that a deploy that is half done shows as two. */
function toolRows(workers: WorkerView[]): ToolRow[] {
  const rows = new Map<string, ToolRow>();
  for (const { takesCalls, ...tool } of workers.flatMap(({ tools }) => tools)) {
    const key = JSON.stringify([tool.name, tool.version, tool.previous]);
    rows.set(key, { ...tool, takers: (rows.get(key)?.takers ?? 0) + Number(takesCalls) });
  }
  return [...rows.values()].sort((a, b) => a.name.localeCompare(b.name));
}

const MOST_TOOLS_NAMED = 6;

function takenTools({ tools }: WorkerView): string | null {
  const taken = tools.filter(({ takesCalls }) => takesCalls).map(({ name, version }) => `${name}@${version}`);
  const more = taken.length > MOST_TOOLS_NAMED ? ` and ${taken.length - MOST_TOOLS_NAMED} more` : '';
  return taken.slice(0, MOST_TOOLS_NAMED).join(', ') + more || null;
}

export function renderWorkers(workers: WorkerView[]): string[] {
  if (workers.length === 0) return ['No worker is live. Start one: readback start'];
  const tools = table(toolRows(workers), {
    TOOL: (tool) => tool.name,
    VERSION: (tool) => tool.version,
    PREVIOUS: (tool) => tool.previous.join(', ') || null,
    WORKERS: (tool) => tool.takers || 'NONE',
  });
  return [
    ...table(workers, {
      HOST: (worker) => worker.host,
      PID: (worker) => worker.pid,
      ROLES: (worker) => worker.roles.join(','),
      READBACK: (worker) => worker.version,
      UP: (worker) => between(worker.startedAt, worker.seenAt),
      SEEN: (worker) => ago(worker.seenAt),
      TOOLS: takenTools,
    }),
    ...section('Tools', tools),
  ];
}

function pauseTable(pauses: PauseView[]): string[] {
  return table(pauses, {
    PAUSED: ({ target }) => pauseName(target),
    SINCE: ({ since }) => `${since} (${ago(since)})`,
    REASON: ({ reason }) => reason,
  });
}

export const renderPauses = (pauses: PauseView[]): string[] =>
  pauses.length === 0 ? ['Nothing is paused.'] : pauseTable(pauses);

export function renderPaused({ target, since, warning }: Paused): string[] {
  const lines = [
    `Paused: ${pauseName(target)}, since ${since}.`,
    'Steps under way will finish, and read-backs go on.',
    `To end it: ${resumeCommand(target)}`,
  ];
  return [...lines.map(plain), ...(warning ? [colour('yellow', plain(`Warning: ${warning}`))] : [])];
}

export function renderResumed({ target, resumed, stillPaused }: Resumed): string[] {
  const outcome = resumed
    ? `Resumed: ${pauseName(target)}.`
    : `Nothing changed: there was no pause of ${pauseName(target)}.`;
  return [plain(outcome), ...section('Still in force', pauseTable(stillPaused))];
}
