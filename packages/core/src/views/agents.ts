// What a caller may know of an agent.
import type { ReadyAgent } from '../definitions/catalogue.ts';

export interface AgentView {
  name: string;
  model: string;
  tools: { name: string; kind: 'read' | 'write'; description: string }[];
}

export function agentView({ name, snapshot, tools }: ReadyAgent): AgentView {
  return {
    name,
    model: snapshot.model,
    tools: Array.from(tools.values(), ({ definition: { name, kind, description } }) => ({ name, kind, description })),
  };
}
