import { toolErrorKind } from '@readback/core';
import type { Engine } from '../engine.ts';
import { TimedOut } from '../work/bounded.ts';
import { type Lease, LeaseLost } from '../work/lease.ts';
import { metricsOf } from './metrics.ts';
import type { ToolPhase } from './process-meters.ts';
import { inSpan, startSpan } from './spans.ts';

function outcomeOfThrow(error: unknown): string {
  if (error instanceof LeaseLost) return 'lease_lost';
  return toolErrorKind(error) ?? (error instanceof TimedOut ? 'timed_out' : 'tool_error');
}

/** Times and traces one run of a tool's own code. `outcomeOf` must give one of a fixed few words. */
export function observeTool<Value>(
  engine: Engine,
  { state, call }: Lease,
  phase: ToolPhase,
  work: () => Promise<Value>,
  outcomeOf: (value: Value) => string = () => 'returned',
): Promise<Value> {
  const executes = phase === 'execute';
  const attributes = {
    'gen_ai.operation.name': executes ? 'execute_tool' : undefined,
    'gen_ai.conversation.id': state.origin.id,
    'gen_ai.agent.name': state.origin.agent,
    'gen_ai.tool.name': call.tool,
    'gen_ai.tool.type': 'function',
    'gen_ai.tool.call.id': call.toolUseId,
    'readback.operation.id': call.operation?.id,
  };
  const span = startSpan(`${executes ? 'execute_tool' : 'read_back'} ${call.tool}`, { attributes });
  const metrics = metricsOf(engine);
  if (!span && !metrics) return work();

  const startedAt = performance.now();
  function record(outcome: string): void {
    span?.setAttribute('readback.outcome', outcome);
    metrics?.countAttempt(call.tool, phase, outcome, performance.now() - startedAt);
  }
  async function recorded(): Promise<Value> {
    try {
      const value = await work();
      record(outcomeOf(value));
      return value;
    } catch (error) {
      record(outcomeOfThrow(error));
      throw error;
    }
  }
  return inSpan(span, recorded, outcomeOfThrow);
}
