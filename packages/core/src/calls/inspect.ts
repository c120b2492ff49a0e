// The part of the gate that needs no I/O: is this a tool of the run, and is its input fit?
import { ASK_USER } from '../definitions/agent.ts';
import { askUserInput, type ReadyAgent, type ReadyTool } from '../definitions/catalogue.ts';
import { needsOf } from '../definitions/tool.ts';
import { describeIssues, isRecord, nestsDeeperThan } from '../json.ts';
import { LIMITS } from '../limits.ts';
import { isCalledFromCode } from '../turn/judge.ts';
import type { Proposal } from '../turn/record.ts';
import type { AgentSnapshot, ToolUse } from '../turn/reply.ts';
import type { Need } from './plan.ts';
import type { Settlement } from './settle.ts';

export type ParsedInput = { input: unknown } | { problem: string };

function formProblem(input: unknown): string | null {
  if (nestsDeeperThan(input, LIMITS.nesting)) return `It nests deeper than ${LIMITS.nesting} levels.`;
  const text = JSON.stringify(input);
  if (text.length > LIMITS.toolInputChars) return `It is longer than ${LIMITS.toolInputChars} characters.`;
  // Where any key is allowed, zod drops this one unseen or, in older versions, makes its value the prototype.
  return /[{,]"__proto__":/.test(text) ? 'No field may be named "__proto__".' : null;
}

/** Works on a copy of the model's input, so that every attempt starts from the same value. */
export async function parseInput(tool: ReadyTool, input: unknown): Promise<ParsedInput> {
  const problem = formProblem(input);
  if (problem) return { problem };
  try {
    const { data, error } = await tool.input.safeParseAsync(JSON.parse(JSON.stringify(input)));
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
  // A name that is no tool's may have been meant for any of them.
  const { sensitive } = tool ?? (use.name === ASK_USER ? { sensitive: undefined } : agent);
  const proposal: Proposal = { use, kind: 'read', resource: null, needs: [], sensitive };
  const refused = (refusal: Settlement): Proposal => ({ ...proposal, refusal });
  if (!offered.some(({ name }) => name === use.name)) return refused({ reason: 'unknown_tool' });
  if (!tool) return refused(use.name === ASK_USER ? questionIn(use) : { reason: 'tool_withdrawn' });

  proposal.kind = tool.definition.kind;
  if (tool.definition.rateLimit) proposal.hasRateLimit = true;
  if (isCalledFromCode(use) && tool.definition.kind === 'write' && tool.definition.approval !== false) {
    return refused({ reason: 'called_from_code' });
  }
  if (imprecise) return refused({ reason: 'bad_input', detail: 'A number has more digits than can be kept exactly.' });
  const parsed = await parseInput(tool, use.input);
  if ('problem' in parsed) {
    proposal.resource = await resourceOfInvalid(tool, use.input);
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
async function resourceOfInvalid({ definition, input: schema }: ReadyTool, input: unknown): Promise<string | null> {
  const { shape } = schema as { shape?: Record<string, ReadyTool['input']> };
  if (!definition.resource || !shape || !isRecord(input) || formProblem(input)) return null;
  try {
    const sent = structuredClone(input);
    const valid = new Map<string | symbol, unknown>();
    for (const [key, field] of Object.entries(shape)) {
      const parsed = await field.safeParseAsync(sent[key]).catch(() => null);
      if (parsed?.success) valid.set(key, parsed.data);
    }
    const guarded = new Proxy(Object.fromEntries(valid), {
      get(_fields, key): unknown {
        if (!valid.has(key)) throw new TypeError('not a valid field');
        return valid.get(key);
      },
    });
    return named(definition.resource(guarded));
  } catch {
    return null;
  }
}

function questionIn({ input }: ToolUse): Settlement {
  const { error } = askUserInput.safeParse(input);
  return error ? { reason: 'bad_input', detail: describeIssues(error.issues) } : { reason: 'asked_user' };
}
