import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { type Budget, budgetSchema } from '../run/budget.ts';
import type { ContextPolicy } from '../turn/reply.ts';
import { checkOptions, nameOption, refuse, repeatedIn, schemaOption } from './options.ts';
import { toJsonSchema } from './schemas.ts';
import { checkTool, needsOf, type Tool } from './tool.ts';

export interface Agent {
  name: string;
  model: string;
  system?: string;
  tools?: readonly Tool[];
  /** Per request. A task can narrow it. */
  budget?: Partial<Budget>;
  /** The final answer must be JSON of this shape. It is returned as `run.output`. */
  output?: z.core.$ZodType;
  /** Gives the model a tool that puts a question to the user, and ends the request as `needs_information`. */
  askUser?: boolean;
  /** Write tools without whose effect a request ends as `unmet`. */
  expect?: readonly (string | { name: string })[];
  /** Tools that the API runs itself, in the form that it takes. They pass no gate. */
  serverTools?: readonly object[];
  /** Has the API summarise a long history, or drop its old tool results. Facts and receipts stay in the ledger. */
  context?: ContextPolicy['strategy'] | ContextPolicy;
  /** Further Messages API parameters, such as `max_tokens`. `betas` becomes the header. */
  params?: Record<string, unknown>;
}

export const ASK_USER = 'ask_user';

const without = (advice: string): z.ZodType => z.never({ error: advice }).optional();
const noSampling = without('is refused by the API on every model. Remove it');

const strategy = z.enum(['compact', 'clear_tool_results']);
const contextPolicy = z
  .strictObject({ strategy, afterTokens: z.int().positive().optional() })
  .refine(
    ({ strategy, afterTokens = Infinity }) => strategy !== 'compact' || afterTokens >= LIMITS.leastCompactionTokens,
    {
      error: `must have afterTokens of at least ${LIMITS.leastCompactionTokens} to compact`,
    },
  );

const OPTIONS = z.strictObject({
  name: nameOption,
  model: z.string({ error: 'is required' }).min(1),
  system: z.string().optional(),
  tools: z.array(z.looseObject({}, 'must be what readTool() or writeTool() returned')).optional(),
  budget: budgetSchema.optional(),
  output: schemaOption('for the final answer').optional(),
  askUser: z.boolean().optional(),
  expect: z.array(z.union([z.string(), z.object({ name: z.string() })])).optional(),
  serverTools: z.array(z.looseObject({ type: z.string() })).optional(),
  context: z
    .union([strategy, contextPolicy], { error: "must be 'compact', 'clear_tool_results' or { strategy, afterTokens }" })
    .optional(),
  params: z
    .looseObject({
      max_tokens: z.int().positive().optional(),
      model: without('belongs on the agent itself'),
      system: without('belongs on the agent itself'),
      tools: without('belongs on the agent itself, as tools or serverTools'),
      messages: without('is set by Readback. Remove it'),
      stream: without('is set by Readback. Remove it'),
      tool_choice: z
        .looseObject({
          type: z.enum(['auto', 'none'], "must be 'auto' or 'none'. To require a write, list it in expect"),
        })
        .optional(),
      temperature: noSampling,
      top_p: noSampling,
      top_k: noSampling,
    })
    .optional(),
});

export const expectedTools = (agent: Agent): string[] =>
  (agent.expect ?? []).map((tool) => (typeof tool === 'string' ? tool : tool.name));

export function defineAgent(agent: Agent): Agent {
  checkOptions('Agent', OPTIONS, agent);
  const tools = agent.tools ?? [];
  tools.forEach(checkTool);
  if (agent.output) toJsonSchema('Agent', agent, agent.output);

  const offered = [...tools, ...(agent.serverTools ?? []), ...(agent.askUser ? [{ name: ASK_USER }] : [])];
  const repeated = repeatedIn(offered.flatMap((tool) => ('name' in tool ? [String(tool.name)] : [])));
  if (repeated) refuse('Agent', agent, `two tools are named "${repeated}". Rename one.`);

  const byName = new Map(tools.map((tool) => [tool.name, tool]));
  const checked = new Set<Tool>();
  for (const tool of tools) checkNeeds(agent, byName, checked, [], tool);

  const unfit = expectedTools(agent).find((name) => byName.get(name)?.kind !== 'write');
  if (unfit) refuse('Agent', agent, `expect names "${unfit}", which is not one of its write tools.`);
  return agent;
}

function checkNeeds(agent: Agent, tools: Map<string, Tool>, checked: Set<Tool>, path: string[], tool: Tool): void {
  if (checked.has(tool)) return;
  if (path.includes(tool.name)) {
    const circle = [...path.slice(path.indexOf(tool.name)), tool.name].join(' → ');
    refuse('Tool', tool, `its needs are circular (${circle}). Remove one of them.`);
  }
  for (const need of needsOf(tool)) {
    const needed = tools.get(need.tool);
    if (!needed)
      refuse(
        'Tool',
        tool,
        `it needs "${need.tool}". Add that to the tools of agent "${agent.name}", which has: ${[...tools.keys()].join(', ')}.`,
      );
    if (need.resource && !needed.resource) {
      refuse('Tool', tool, `its need of "${need.tool}" names a resource. Give that tool a resource too.`);
    }
    checkNeeds(agent, tools, checked, [...path, tool.name], needed);
  }
  checked.add(tool);
}
