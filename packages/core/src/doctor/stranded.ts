// The open work that no worker could finish once every process runs a new config.
import { type Call, isProvisional, isSettled } from '../calls/call.ts';
import { type Catalogue, isWrite, toolAtVersion } from '../definitions/catalogue.ts';
import { hasEnded, type RunState } from '../run/state.ts';
import { pinnedVersion } from '../writes/operation.ts';
import { type CheckResult, checked, counted } from './check.ts';

/** `version` is set when no other version of the tool will do. */
export type Lack = { agent: string } | { tool: string; version: string | null };

export interface Stranded {
  lacks: Lack;
  runs: number;
  exampleRunId: string;
}

function needsItsTool({ status, operation, repeatOf }: Call): boolean {
  // A repeat follows the ledger, and with no `readBack` a settled write is left to a person.
  if (repeatOf) return false;
  return !isSettled(status) || (isProvisional(status) && operation?.terms.readsBack === true);
}

function lackOf(catalogue: Catalogue, call: Call): Lack[] {
  const tool = catalogue.tools.get(call.tool);
  const version = pinnedVersion(call);
  const isServed = tool && (version === undefined || (isWrite(tool) && toolAtVersion(tool, version)));
  return isServed ? [] : [{ tool: call.tool, version: version ?? null }];
}

/** A tool that the model may yet call is not among them: it would be told that the tool was withdrawn. */
export function lacksOf(catalogue: Catalogue, { origin, run, calls }: RunState): Lack[] {
  const agents = hasEnded(run) || catalogue.agents.has(origin.agent) ? [] : [{ agent: origin.agent }];
  const tools = calls.filter(needsItsTool).flatMap((call) => lackOf(catalogue, call));
  return [...agents, ...new Map(tools.map((lack) => [JSON.stringify(lack), lack])).values()];
}

/** One entry for each lack, with the most runs at the top. */
export function sumStranded(entries: readonly Stranded[]): Stranded[] {
  const sums = new Map<string, Stranded>();
  for (const entry of entries) {
    const key = JSON.stringify(entry.lacks);
    const sum = sums.get(key);
    sums.set(key, sum ? { ...sum, runs: sum.runs + entry.runs } : entry);
  }
  return [...sums.values()].sort((a, b) => b.runs - a.runs);
}

function remedy(lack: Lack): string {
  if ('agent' in lack) return `the agent ${lack.agent}`;
  if (lack.version === null) return `the tool ${lack.tool}`;
  return `version ${lack.version} of ${lack.tool} (\`previous\` will do)`;
}

export function judgeDeploy(stranded: readonly Stranded[]): CheckResult {
  if (stranded.length === 0) return checked('ok', 'The config has all that the open work needs.');
  const details = stranded.map(
    ({ lacks, runs, exampleRunId }) => `Keep ${remedy(lacks)} for ${counted(runs, 'run')}, such as ${exampleRunId}`,
  );
  return checked('fail', 'The config would strand open work. Let that finish, or:', ...details);
}
