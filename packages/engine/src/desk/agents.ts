import { type AgentView, agentView } from '@readback/core';
import type { Engine } from '../engine.ts';

/** Those of this process's config, which are the ones that it takes tasks for. */
export async function listAgents({ catalogue }: Engine): Promise<AgentView[]> {
  return Array.from(catalogue.agents.values(), agentView);
}
