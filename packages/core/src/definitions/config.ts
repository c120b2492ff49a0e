import { z } from 'zod';
import { KNOWN_PRICES, type Price } from '../run/prices.ts';
import { type Agent, defineAgent } from './agent.ts';
import type { Awaitable, ToolContext } from './context.ts';
import { type IntakeQueue, intakeSchema } from './intake.ts';
import { checkOptions, functionOption, refuse, repeatedIn } from './options.ts';
import { checkSchedules, type Schedule, schedulesSchema } from './schedules.ts';
import { duration, type Settings, settingsSchema } from './settings.ts';
import { type Limits, limitsSchema, limitsSpend } from './sharing.ts';
import type { Tool } from './tool.ts';
import { type Webhook, webhooksSchema } from './webhooks.ts';

export interface PolicyCall {
  tool: string;
  kind: 'read' | 'write';
  agent: string;
  resource: string | null;
  /** Parsed by the tool's schema. */
  input: unknown;
}

export interface Config<Client = object> extends Partial<Settings> {
  agents: readonly Agent[];
  /** Options for the Anthropic SDK, or a ready client. */
  anthropic?: Client;
  /** Asked about every call, after the tool's `authorize`. Anything but `true` denies. */
  policy?(call: PolicyCall, ctx: ToolContext): Awaitable<boolean>;
  /** Recorded in each call's audit trail. */
  policyVersion?: string;
  /** By model name. Adds to the built-in prices, or replaces them. */
  prices?: Record<string, Price>;
  limits?: Limits;
  intake?: readonly IntakeQueue[];
  schedules?: readonly Schedule[];
  webhooks?: readonly Webhook[];
  /** Erases an ended run's content once the run has not changed for this long. Off by default. */
  retention?: { contentMs: number };
}

const rate = z.number().nonnegative();

const OPTIONS = z.strictObject({
  ...settingsSchema.shape,
  agents: z.array(z.looseObject({}, 'must be what defineAgent() returned'), {
    error: 'is required: list what defineAgent() returned',
  }),
  anthropic: z.custom((value) => value instanceof Object, 'must be SDK options or a client').optional(),
  policy: functionOption().optional(),
  policyVersion: z.string().optional(),
  limits: limitsSchema.optional(),
  intake: intakeSchema.optional(),
  schedules: schedulesSchema.optional(),
  webhooks: webhooksSchema.optional(),
  retention: z.strictObject({ contentMs: duration }).optional(),
  prices: z
    .record(
      z.string(),
      z.strictObject({
        input: rate,
        output: rate,
        cacheRead: rate,
        longPrompt: z.strictObject({ overTokens: rate, factor: rate }).optional(),
      }),
    )
    .optional(),
});

export const pricesOf = (config: Config): Map<string, Price> =>
  new Map(Object.entries({ ...KNOWN_PRICES, ...config.prices }));

export function checkConfig(config: Config): void {
  checkOptions('Config', OPTIONS, config);
  config.agents.forEach(defineAgent);
  const repeated = repeatedIn(config.agents.map((agent) => agent.name));
  if (repeated) refuse('Config', null, `two agents are named "${repeated}". Rename one.`);
  checkSchedules(config);

  const prices = pricesOf(config);
  const tools = new Map<string, Tool>();
  for (const agent of config.agents) {
    if (typeof agent.budget?.usd === 'number' && !prices.has(agent.model)) {
      refuse('Agent', agent, `it has a dollar budget, but "${agent.model}" has no known price. Add it to prices.`);
    }
    if (limitsSpend(config.limits) && !prices.has(agent.model)) {
      refuse('Agent', agent, `limits has usdPerDay, but "${agent.model}" has no known price. Add it to prices.`);
    }
    for (const tool of agent.tools ?? []) {
      if ((tools.get(tool.name) ?? tool) !== tool) {
        refuse('Tool', tool, 'two agents have different tools of this name. Share one, or rename one.');
      }
      tools.set(tool.name, tool);
    }
  }
}
