// What a caller may know of an agent.

export interface AgentView {
  name: string;
  model: string;
  tools: { name: string; kind: 'read' | 'write'; description: string }[];
}
