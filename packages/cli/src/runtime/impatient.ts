import type { Agent } from '@readback/core';

/** The same agents, with writes that are left in doubt for no longer than this. For tests and the demo. */
export function impatient(agents: readonly Agent[], reconcileForMs: number): Agent[] {
  const tools = agents.flatMap((agent) => agent.tools ?? []);
  // Agents that share a tool must still share one object.
  const changed = new Map(tools.map((tool) => [tool, tool.kind === 'write' ? { ...tool, reconcileForMs } : tool]));
  return agents.map((agent) => ({ ...agent, tools: agent.tools?.map((tool) => changed.get(tool) ?? tool) }));
}
