// A config, checked and made ready for use.
import { z } from 'zod';
import { digestText } from '../json.ts';
import { type Budget, DEFAULT_BUDGET } from '../run/budget.ts';
import type { Price } from '../run/prices.ts';
import { unitePaths } from '../sensitive/fields.ts';
import { snapshotProblems } from '../turn/check-snapshot.ts';
import type { AgentSnapshot } from '../turn/reply.ts';
import { type Agent, ASK_USER, expectedTools } from './agent.ts';
import { type Config, checkConfig, pricesOf } from './config.ts';
import { refuse } from './options.ts';
import { inputJsonSchema, shapingSchema, strictSchema, toJsonSchema } from './schemas.ts';
import { type Settings, settingsSchema } from './settings.ts';
import { type Tool, versionOf } from './tool.ts';

export interface ReadyTool<Definition extends Tool = Tool> {
  definition: Definition;
  version: string;
  timeoutMs: number;
  input: z.ZodType;
  output: z.ZodType;
  sensitive: readonly string[] | undefined;
  previous: ReadyTool<Definition>[];
}

/** A snapshot is stored under the digest of its text. */
export interface StoredSnapshot {
  id: string;
  text: string;
}

export interface ReadyAgent {
  name: string;
  tools: ReadonlyMap<string, ReadyTool>;
  /** The sensitive paths of all its tools. */
  sensitive: readonly string[] | undefined;
  budget: Budget;
  expect: string[];
  output: z.ZodType | null;
  snapshot: AgentSnapshot;
  stored: StoredSnapshot;
}

export interface Catalogue {
  config: Config;
  settings: Settings;
  agents: ReadonlyMap<string, ReadyAgent>;
  tools: ReadonlyMap<string, ReadyTool>;
  prices: ReadonlyMap<string, Price>;
}

const DEFAULT_TIMEOUT_MS = 30_000;
const DEFAULT_MAX_TOKENS = 16_000;

export const askUserInput = z.strictObject({ question: z.string().trim().min(1) });

const ASK_USER_TOOL = {
  name: ASK_USER,
  description: 'Ask the user for something that you need and cannot look up. Their answer is the next message.',
  input_schema: inputJsonSchema({ name: ASK_USER, input: askUserInput }),
};

export function readyCatalogue(config: Config): Catalogue {
  checkConfig(config);
  const definitions = new Set(config.agents.flatMap((agent) => agent.tools ?? []));
  const tools = new Map([...definitions].map((tool) => [tool.name, readyTool(tool)]));
  return {
    config,
    settings: settingsSchema.parse(config),
    agents: new Map(config.agents.map((agent) => [agent.name, readyAgent(agent, tools)])),
    tools,
    prices: pricesOf(config),
  };
}

export function readyTool<Definition extends Tool>(definition: Definition): ReadyTool<Definition> {
  return {
    definition,
    version: versionOf(definition),
    timeoutMs: definition.timeoutMs ?? DEFAULT_TIMEOUT_MS,
    input: strictSchema(definition.input),
    output: shapingSchema(definition.output),
    sensitive: unitePaths(definition.sensitive),
    previous: ((definition.previous ?? []) as Definition[]).map(readyTool),
  };
}

function readyAgent(agent: Agent, all: Catalogue['tools']): ReadyAgent {
  const tools = agent.tools ?? [];
  const { max_tokens: maxTokens = DEFAULT_MAX_TOKENS, ...params } = agent.params ?? {};
  const offered = tools.map((tool) => ({
    name: tool.name,
    description: tool.description,
    input_schema: inputJsonSchema(tool),
    ...(tool.strict && { strict: true }),
  }));
  const snapshot: AgentSnapshot = {
    model: agent.model,
    system: agent.system?.toWellFormed() ?? null,
    tools: agent.askUser ? [...offered, ASK_USER_TOOL] : offered,
    serverTools: [...(agent.serverTools ?? [])],
    outputSchema: agent.output ? toJsonSchema('Agent', agent, agent.output) : null,
    params,
    maxTokens: Number(maxTokens),
    context: typeof agent.context === 'string' ? { strategy: agent.context } : agent.context,
  };
  const [problem] = snapshotProblems(snapshot);
  if (problem) refuse('Agent', agent, problem);
  const limits = Object.entries(agent.budget ?? {}).filter(([, limit]) => limit !== undefined);
  return {
    name: agent.name,
    tools: new Map([...all].filter(([, tool]) => tools.includes(tool.definition))),
    sensitive: unitePaths(...tools.map((tool) => tool.sensitive)),
    budget: { ...DEFAULT_BUDGET, ...Object.fromEntries(limits) },
    expect: expectedTools(agent),
    output: agent.output ? shapingSchema(agent.output) : null,
    snapshot,
    stored: storeSnapshot(snapshot),
  };
}

export function storeSnapshot(snapshot: AgentSnapshot): StoredSnapshot {
  const text = JSON.stringify(snapshot);
  return { id: digestText(text), text };
}

export function toolAtVersion<T extends Tool>(
  tool: ReadyTool<T>,
  version: string | undefined,
): ReadyTool<T> | undefined {
  return version === undefined || version === tool.version
    ? tool
    : tool.previous.find((old) => old.version === version);
}

export const isWrite = (tool: ReadyTool): tool is ReadyTool<Extract<Tool, { kind: 'write' }>> =>
  tool.definition.kind === 'write';
