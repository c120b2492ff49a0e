// The support agent over the test shop. A child process's config imports this too, so it does without vitest.
import {
  type Agent,
  type Config,
  Conflict,
  Denied,
  defineAgent,
  defineConfig,
  type ReadTool,
  Rejected,
  readTool,
  type Tool,
  type ToolContext,
  Unavailable,
  type WriteTool,
  writeTool,
} from 'readback';
import { z } from 'zod';
import type { Order, Refund, ShopRequest } from './shop.ts';

export interface Overrides {
  getOrder?: Partial<ReadTool>;
  issueRefund?: Partial<WriteTool>;
  /** Offered after the two above. */
  tools?: Tool[];
  agent?: Partial<Agent>;
  config?: Partial<Config>;
}

const REFUSALS: Record<number, new (message: string) => Error> = {
  403: Denied,
  409: Conflict,
  422: Rejected,
  503: Unavailable,
};

/** `issue_refund` needs `get_order`, asks for approval above 2,000 cents, and is never sent twice. */
export function shopTools(shopUrl: string, overrides: Overrides = {}) {
  async function ask<Answer>(path: ShopRequest['path'], fields: object, ctx: ToolContext): Promise<Answer> {
    const body = JSON.stringify({ ...fields, tenant: ctx.tenant, customer: ctx.actor.id });
    const response = await fetch(shopUrl + path, { method: 'POST', body, signal: ctx.signal });
    const answer = await response.json();
    if (!response.ok) throw new (REFUSALS[response.status] ?? Error)(`The shop answered ${response.status}.`);
    return answer as Answer;
  }
  const common = {
    resource: (input: { order_id: string }) => `order:${input.order_id}`,
    authorize: (input: { order_id: string }, ctx: ToolContext) => ask<boolean>('/owns', input, ctx),
    timeoutMs: 20_000,
  };

  const getOrder = readTool({
    ...common,
    name: 'get_order',
    description: 'Status and age of an order in the signed-in account.',
    input: z.object({ order_id: z.string().min(1) }),
    output: z.object({ order_id: z.string(), status: z.string(), age_days: z.number(), note: z.string().optional() }),
    run: (input, ctx) => ask<Order>('/order', input, ctx),
    ...(overrides.getOrder as object),
  });

  const issueRefund = writeTool({
    ...common,
    name: 'issue_refund',
    description: 'Refund part or all of a delivered order.',
    input: z.object({ order_id: z.string().min(1), cents: z.int().positive() }),
    output: z.object({ refund_id: z.string(), cents: z.int() }),
    needs: [getOrder],
    approval: (input) => input.cents > 2_000,
    execute: (input, ctx) => ask<Refund>('/refund', { ...input, key: ctx.idempotencyKey }, ctx),
    readBack: (input, ctx) => ask<Refund | null>('/find-refund', { ...input, key: ctx.idempotencyKey }, ctx),
    matches: (input, found) => (found.state === 'settled' ? found.cents === input.cents : found.state),
    ...(overrides.issueRefund as object),
  });
  return { getOrder, issueRefund };
}

export function supportConfig(shopUrl: string, anthropic: Config['anthropic'], overrides: Overrides = {}): Config {
  const agent = defineAgent({
    name: 'support',
    model: 'claude-sonnet-5-6',
    system: 'You help customers with their orders.',
    tools: [...Object.values(shopTools(shopUrl, overrides)), ...(overrides.tools ?? [])],
    ...overrides.agent,
  });
  return defineConfig({ agents: [agent], anthropic, backoffMs: 5, shutdownGraceMs: 200, ...overrides.config });
}
