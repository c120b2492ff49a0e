// Which paths are sensitive for a call: all that were when it was made or run, and all that are now.
import type { Call } from '../calls/call.ts';
import { type Catalogue, toolAtVersion } from '../definitions/catalogue.ts';
import type { RunState } from '../run/state.ts';
import { type Paths, unitePaths } from './fields.ts';

/** The config of the process that shows a run. It may know less than the one that ran it, or more. */
export type ServingConfig = Pick<Catalogue, 'tools' | 'agents'>;

export function pathsOf({ origin }: RunState, call: Call, config?: ServingConfig): Paths | undefined {
  const tool = config?.tools.get(call.tool);
  const version = tool && toolAtVersion(tool, call.gate?.toolVersion);
  const meant = call.reason === 'unknown_tool' ? config?.agents.get(origin.agent)?.sensitive : undefined;
  return unitePaths(call.sensitive, call.gate?.sensitive, tool?.sensitive, version?.sensitive, meant);
}

export const hasSensitiveCall = (state: RunState, config?: ServingConfig): boolean =>
  state.calls.some((call) => pathsOf(state, call, config));
