import type { AgentView } from '@readback/core';
import { z } from 'zod';
import { describing } from './named.ts';
import { toolKind } from './run.ts';

export const agentSchema = describing<AgentView>()(
  'Agent',
  z.object({
    name: z.string(),
    model: z.string(),
    tools: z.array(z.object({ name: z.string(), kind: toolKind, description: z.string() })),
  }),
);
