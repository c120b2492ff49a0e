import { type Agent, defineAgent } from 'readback';
import { returnsTools } from './tools.ts';

export function returnsAgent(shopUrl: string): Agent {
  return defineAgent({
    name: 'returns',
    model: 'claude-sonnet-5-6',
    system: [
      'You handle returns for the signed-in customer of a shop.',
      'Look the order up, then check whether it can be returned. Refund it if it is eligible and the customer asks.',
      'If it needs review, say so and promise nothing. Answer in one or two plain sentences.',
    ].join(' '),
    tools: returnsTools(shopUrl),
    budget: { turns: 8, toolCalls: 12, usd: 0.25, seconds: 120 },
  });
}
