// The part of the gate that needs no I/O: is this a tool of the run, and is its input fit?
import { ASK_USER } from '../definitions/agent.ts';
import { askUserInput, type ReadyAgent, type ReadyTool } from '../definitions/catalogue.ts';
import { needsOf } from '../definitions/tool.ts';
import { describeIssues, nestsDeeperThan } from '../json.ts';
import { LIMITS } from '../limits.ts';
import type { Proposal } from '../turn/record.ts';
import type { AgentSnapshot, ToolUse } from '../turn/reply.ts';
import type { Need } from './plan.ts';
import type { Settlement } from './settle.ts';

export type ParsedInput = { input: unknown } | { problem: string };

/** Works on a copy of the model's input, so that every attempt starts from the same value. */
export async function parseInput(tool: ReadyTool, input: unknown): Promise<ParsedInput> {
  if (nestsDeeperThan(input, LIMITS.nesting)) return { problem: `It nests deeper than ${LIMITS.nesting} levels.` };
  const text = JSON.stringify(input);
  if (text.length > LIMITS.toolInputChars) return { problem: `It is longer than ${LIMITS.toolInputChars} characters.` };
  try {
    const { data, error } = await tool.input.safeParseAsync(JSON.parse(text));
    return error ? { problem: describeIssues(error.issues) } : { input: data };
  } catch {
    return { problem: 'It could not be converted.' };
  }
}

/** `offered` is what the run was shown when it began. `agent` is the one in force now. */
export async function inspectCall(
  agent: ReadyAgent,
  offered: AgentSnapshot['tools'],
  use: ToolUse,
  imprecise: boolean,
): Promise<Proposal> {
  const tool = agent.tools.get(use.name);
  const proposal: Proposal = { use, kind: 'read', resource: null, needs: [] };
  const refused = (refusal: Settlement): Proposal => ({ ...proposal, refusal });
  if (!offered.some(({ name }) => name === use.name)) return refused({ reason: 'unknown_tool' });
  if (!tool) return refused(use.name === ASK_USER ? questionIn(use) : { reason: 'tool_withdrawn' });

  proposal.kind = tool.definition.kind;
  if (imprecise) return refused({ reason: 'bad_input', detail: 'A number has more digits than can be kept exactly.' });
  const parsed = await parseInput(tool, use.input);
  if ('problem' in parsed) {
    proposal.resource = resourceOfInvalid(tool, use.input);
    return refused({ reason: 'bad_input', detail: parsed.problem });
  }

  try {
    const resource = tool.definition.resource ? named(tool.definition.resource(parsed.input)) : null;
    const needs = needsOf(tool.definition).map((need): Need => {
      if (need.resource) return { tool: need.tool, resource: named(need.resource(parsed.input)) };
      return { tool: need.tool, resource: agent.tools.get(need.tool)?.definition.resource ? resource : null };
    });
    return { ...proposal, resource, needs };
  } catch {
    return refused({ reason: 'gate_error' });
  }
}

function named(resource: unknown): string {
  if (typeof resource !== 'string' && typeof resource !== 'number') throw new TypeError('a resource must be text');
  return String(resource);
}

/** The resource can be told if naming it reads nothing but fields that are valid as they stand. */
function resourceOfInvalid({ definition, input: schema }: ReadyTool, input: unknown): string | null {
  try {
    const issues = schema.safeParse(input).error?.issues ?? [];
    const guarded = new Proxy(structuredClone(input) as Record<string | symbol, unknown>, {
      get(fields, key): unknown {
        const field = (schema as { shape?: Record<string | symbol, ReadyTool['input']> }).shape?.[key];
        if (!field || issues.some(({ path }) => path[0] === key)) throw new TypeError('not a valid field');
        return field.parse(fields[key]);
      },
    });
    return definition.resource ? named(definition.resource(guarded)) : null;
  } catch {
    return null;
  }
}

function questionIn({ input }: ToolUse): Settlement {
  const { error } = askUserInput.safeParse(input);
  return error ? { reason: 'bad_input', detail: describeIssues(error.issues) } : { reason: 'asked_user' };
}
