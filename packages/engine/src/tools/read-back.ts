import {
  callId,
  type Finding,
  type Match,
  noAnswer,
  parseInput,
  type ReadyTool,
  recordFound,
  type Shaped,
  shapeResult,
  unfitOutput,
  type WriteTool,
} from '@readback/core';
import type { Engine } from '../engine.ts';
import { observeTool } from '../observe/tools.ts';
import { TimedOut } from '../work/bounded.ts';
import { type Lease, LeaseLost } from '../work/lease.ts';
import { contextOf, type Subject } from './context.ts';

const toMatch = (said: unknown): Match => (said === 'pending' || said === 'failed' ? said : said === true);

/** Asks the destination about a write. It passes no gate: what happened has to be learned, whoever may write now. */
export async function readBack(
  engine: Engine,
  lease: Lease,
  tool: ReadyTool<WriteTool>,
  subject: Subject,
): Promise<Finding> {
  const { definition } = tool;
  if (!definition.readBack) return { kind: 'no_read_back' };
  const ask = (): Promise<Finding> =>
    lease.within(tool.timeoutMs, async (bounds): Promise<Finding> => {
      const parsed = await parseInput(tool, subject.call.input);
      if ('problem' in parsed) return { kind: 'unreadable', why: 'bad_input' };
      const ctx = contextOf(subject, bounds);
      const found = recordFound(await definition.readBack?.(parsed.input, ctx));
      if (found === null) return { kind: 'absent' };
      const said = await definition.matches?.(parsed.input, found, ctx);
      warnIfSilent(engine, subject, 'matches', said);
      return { kind: 'found', match: toMatch(said), ...(await keptOf(engine, subject, tool, found)) };
    });
  try {
    return await observeTool(engine, lease, 'read_back', ask, ({ kind }) => kind);
  } catch (err) {
    if (err instanceof LeaseLost) throw err;
    engine.log.warn({ err, ...logFields(subject) }, 'a read-back failed');
    return { kind: 'unreadable', why: err instanceof TimedOut ? 'timed_out' : 'tool_error' };
  }
}

export function logFields({ state, call }: Pick<Subject, 'state' | 'call'>): Record<string, unknown> {
  const runId = state.origin.id;
  return { runId, callId: callId(runId, call.index), tool: call.tool, operationId: call.operation?.id };
}

type About = Pick<Subject, 'state' | 'call'>;

/** A callback that forgets to return is taken in the safe sense, which its author could not tell from a real answer. */
export function warnIfSilent({ log }: Engine, about: About, callback: string, said: unknown): void {
  if (said === undefined) log.warn({ err: noAnswer(callback), ...logFields(about) }, 'a callback gave no answer');
}

export async function keptOf({ log }: Engine, about: About, tool: ReadyTool, returned: unknown): Promise<Shaped> {
  const shaped = await shapeResult(tool, returned);
  if (shaped.output === undefined) {
    log.warn(
      { err: unfitOutput(shaped.outputProblem ?? ''), ...logFields(about) },
      'a result did not fit its output schema',
    );
  }
  return shaped;
}
