import type { AgentView } from '@readback/core';
import { type CallOptions, getAll } from './requests.ts';
import type { Settings } from './settings.ts';

export interface Agents {
  list(options?: CallOptions): Promise<AgentView[]>;
}

export function agents(settings: Settings): Agents {
  return { list: (options) => getAll(settings, '/v1/agents', options) };
}
