// What callers send, and the one validation that it passes whichever way it came in.
import { z } from 'zod';
import { type Catalogue, type ReadyAgent, type StoredSnapshot, storeSnapshot } from '../definitions/catalogue.ts';
import { needsOf } from '../definitions/tool.ts';
import { RequestRefused } from '../errors.ts';
import { cleanText, describeIssues, mapStrings, nestsDeeperThan } from '../json.ts';
import { LIMITS } from '../limits.ts';
import { mediaSchema, words } from '../turn/media.ts';
import type { AgentSnapshot } from '../turn/reply.ts';
import { budgetSchema } from './budget.ts';
import type { Ask } from './requests.ts';

export const identifier = words.max(LIMITS.identifierChars);

const data = z.record(z.string(), z.json()).refine((value) => JSON.stringify(value).length <= LIMITS.metadataChars, {
  error: `must be at most ${LIMITS.metadataChars} characters of JSON`,
});

export const actorSchema = z.strictObject({ id: identifier, claims: data.optional() });

const block = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('text'), text: words }),
  ...mediaSchema.options,
]);

export const followUpSchema = z.strictObject({
  input: z.union([words, z.array(block).min(1)], {
    error: 'must be text, or a list of text, inline image and inline document blocks',
  }),
  budget: budgetSchema.optional(),
  expect: z.array(z.string()).optional(),
  deadline: z.iso.datetime({ offset: true }).optional(),
  priority: z.int().min(-1_000).max(1_000).optional(),
});

export const taskSchema = followUpSchema.extend({
  agent: identifier,
  actor: actorSchema,
  tools: z.array(z.string()).optional(),
  metadata: data.optional(),
});

/** Whose task it is. That never comes from the task itself. */
export const scopeSchema = z.object({ tenant: identifier, idempotencyKey: identifier.optional() });

export type Task = z.input<typeof taskSchema>;
export type FollowUp = z.input<typeof followUpSchema>;

export const invalidRequest = (message: string): RequestRefused => new RequestRefused('invalid_request', message);

/** Zod leaves such a key out of what it returns, without a word. */
function hasProtoKey(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return Object.hasOwn(value, '__proto__') || Object.values(value).some(hasProtoKey);
}

/** Text is made well-formed before it is checked. */
export function parseRequest<Schema extends z.ZodType>(schema: Schema, body: unknown): z.output<Schema> {
  if (nestsDeeperThan(body, LIMITS.nesting))
    throw invalidRequest(`The request nests deeper than ${LIMITS.nesting} levels.`);
  if (hasProtoKey(body)) throw invalidRequest('A key named "__proto__" cannot be kept, so give it another name.');
  const { data, error } = schema.safeParse(mapStrings(body, cleanText));
  if (error) throw invalidRequest(describeIssues(error.issues));
  return data as z.output<Schema>;
}

export function agentNamed({ agents }: Catalogue, name: string): ReadyAgent {
  const agent = agents.get(name);
  if (agent) return agent;
  const known = [...agents.keys()].join(', ') || 'none';
  throw invalidRequest(
    `agent: there is no agent named ${JSON.stringify(name.slice(0, 64))}. The config has: ${known}.`,
  );
}

/** The agent as a run that may use just these tools sees it. */
export function narrowAgent(agent: ReadyAgent, tools?: string[]): { snapshot: AgentSnapshot; stored: StoredSnapshot } {
  if (!tools) return agent;
  for (const name of tools) {
    const tool = agent.tools.get(name);
    if (!tool)
      throw invalidRequest(`tools: agent "${agent.name}" has no tool named ${JSON.stringify(name.slice(0, 64))}.`);
    const missing = needsOf(tool.definition).find((need) => !tools.includes(need.tool));
    if (missing) throw invalidRequest(`tools: "${name}" needs "${missing.tool}", so list that too.`);
  }
  const kept = agent.snapshot.tools.filter(({ name }) => tools.includes(name) || !agent.tools.has(name));
  const snapshot = { ...agent.snapshot, tools: kept };
  return { snapshot, stored: storeSnapshot(snapshot) };
}

export function askOf(message: z.output<typeof followUpSchema>, keyId: string | null): Ask {
  const { input, budget, expect = [], deadline, priority } = message;
  return { input, budget, expect, deadline: deadline === undefined ? null : Date.parse(deadline), priority, keyId };
}

/** Checks the message against its agent, and adds what that agent expects. */
export function toAsk(
  catalogue: Catalogue,
  agent: ReadyAgent,
  snapshot: AgentSnapshot,
  message: z.output<typeof followUpSchema>,
  keyId: string | null,
): Ask {
  const { budget, expect = [] } = message;
  const isOffered = (tool: string): boolean => snapshot.tools.some(({ name }) => name === tool);
  const unfit = expect.find((name) => !isOffered(name) || agent.tools.get(name)?.definition.kind !== 'write');
  if (unfit !== undefined)
    throw invalidRequest(`expect: ${JSON.stringify(unfit.slice(0, 64))} is no write tool of this run.`);
  if (typeof budget?.usd === 'number' && !catalogue.prices.has(snapshot.model)) {
    throw invalidRequest(`budget.usd: model "${snapshot.model}" has no known price. Add it to the config's prices.`);
  }
  return {
    ...askOf(message, keyId),
    expect: [...new Set([...agent.expect.filter(isOffered), ...expect])],
    hasOutputSchema: snapshot.outputSchema !== null,
  };
}
