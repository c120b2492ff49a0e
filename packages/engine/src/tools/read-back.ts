import {
  type Finding,
  type Logger,
  type Match,
  parseInput,
  type ReadyTool,
  shapeResult,
  type WriteTool,
} from '@readback/core';
import { TimedOut } from '../work/bounded.ts';
import { type Lease, LeaseLost } from '../work/lease.ts';
import { contextOf, type Subject } from './context.ts';

const toMatch = (said: unknown): Match => (said === 'pending' || said === 'failed' ? said : said === true);

/** Asks the destination about a write. It passes no gate: what happened has to be learned, whoever may write now. */
export async function readBack(
  lease: Lease,
  tool: ReadyTool<WriteTool>,
  subject: Subject,
  log: Logger,
): Promise<Finding> {
  const { definition } = tool;
  if (!definition.readBack) return { kind: 'no_read_back' };
  try {
    return await lease.within(tool.timeoutMs, async (bounds): Promise<Finding> => {
      const parsed = await parseInput(tool, subject.call.input);
      if ('problem' in parsed) return { kind: 'unreadable', why: 'bad_input' };
      const ctx = contextOf(subject, bounds);
      const found = await definition.readBack?.(parsed.input, ctx);
      if (found === null || found === undefined) return { kind: 'absent' };
      const match = toMatch(await definition.matches?.(parsed.input, found, ctx));
      return { kind: 'found', match, ...(await shapeResult(tool, found)) };
    });
  } catch (err) {
    if (err instanceof LeaseLost) throw err;
    log.warn({ err, ...logFields(subject) }, 'a read-back failed');
    return { kind: 'unreadable', why: err instanceof TimedOut ? 'timed_out' : 'tool_error' };
  }
}

export function logFields({ state, call }: Pick<Subject, 'state' | 'call'>): Record<string, unknown> {
  return { runId: state.origin.id, call: call.index, tool: call.tool, operationId: call.operation?.id };
}
