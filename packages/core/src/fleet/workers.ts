// What a process tells the registry of itself.
import type { Catalogue } from '../definitions/catalogue.ts';

export interface WorkerTool {
  name: string;
  version: string;
  previous: string[];
  /** It takes this tool's calls. Otherwise its config merely has the tool, which is enough to read a write back. */
  takesCalls: boolean;
}

export interface Abilities {
  roles: string[];
  agents: string[];
  tools: WorkerTool[];
}

export interface WorkerView extends Abilities {
  id: string;
  host: string;
  pid: number;
  /** Readback's own. */
  version: string;
  startedAt: string;
  /** Its latest heartbeat. */
  seenAt: string;
}

/** `taken` narrows the tools that the `tool` role runs. */
export function abilitiesOf(catalogue: Catalogue, roles: readonly string[], taken?: readonly string[]): Abilities {
  return {
    roles: [...roles],
    agents: [...catalogue.agents.keys()],
    tools: Array.from(catalogue.tools, ([name, { version, previous }]) => ({
      name,
      version,
      previous: previous.map((old) => old.version),
      takesCalls: roles.includes('tool') && (taken?.includes(name) ?? true),
    })),
  };
}

/** With no version, any will do. */
export function hasTool({ tools }: Abilities, name: string, version?: string): boolean {
  const tool = tools.find((each) => each.name === name);
  return tool !== undefined && (version === undefined || tool.version === version || tool.previous.includes(version));
}

export const takesCallsOf = ({ tools }: Abilities, name: string): boolean =>
  tools.some((tool) => tool.name === name && tool.takesCalls);
