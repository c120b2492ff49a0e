import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { AgentView } from 'readback/client';
import { useSignedIn } from '../session/context.ts';

export function useAgents(): UseQueryResult<AgentView[]> {
  const { client } = useSignedIn();
  return useQuery({ queryKey: ['agents'], queryFn: ({ signal }) => client.agents.list({ signal }) });
}

export const toolNames = (agents: AgentView[] = []): string[] =>
  [...new Set(agents.flatMap(({ tools }) => tools.map(({ name }) => name)))].sort();
