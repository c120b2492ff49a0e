// What this process did. Queries add these up across the fleet.
import {
  CALL_STATUSES,
  type Catalogue,
  ENDED_RUN_STATUSES,
  hasEnded,
  isSettled,
  type ModelOutcome,
} from '@readback/core';
import { Counter, Gauge, Histogram, type Registry } from 'prom-client';
import type { Decision } from '../store/decision.ts';

export type ToolPhase = 'execute' | 'read_back';

export interface ProcessMeters {
  countCommit(decision: Decision): void;
  countRunning(queue: string, change: 1 | -1): void;
  countAttempt(tool: string, phase: ToolPhase, outcome: string, ms: number): void;
  /** `usd` is null for a model with no known price. */
  countModelRequest(model: string, outcome: ModelOutcome, usd: number | null, ms: number): void;
}

/** Stands for a name that a model or a caller made up, since each label value costs a series. */
const NOT_IN_CONFIG = '(unknown)';

const TOOL_SECONDS = [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60];
const MODEL_SECONDS = [0.5, 1, 2, 4, 8, 15, 30, 60, 120, 300];

const TOKEN_TYPES = [
  ['input', 'inputTokens'],
  ['output', 'outputTokens'],
  ['cache_read', 'cacheReadTokens'],
  ['cache_write', 'cacheWriteTokens'],
] as const;

export function processMeters({ agents, tools, prices }: Catalogue, registry: Registry): ProcessMeters {
  const named = (name: string, help: string, labelNames: string[]) => {
    return { name: `readback_${name}`, help, labelNames, registers: [registry] };
  };
  const runs = new Counter(named('runs_ended_total', 'Requests that ended.', ['agent', 'status']));
  const calls = new Counter(named('calls_total', 'Calls that were settled.', ['tool', 'status']));
  const running = new Gauge(named('steps_running', 'Steps that this process holds.', ['queue']));
  const attempts = new Counter(
    named('tool_attempts_total', "Times that a tool's code was run.", ['tool', 'phase', 'outcome']),
  );
  const toolSeconds = new Histogram({
    ...named('tool_duration_seconds', "How long a tool's code took.", ['tool', 'phase']),
    buckets: TOOL_SECONDS,
  });
  const requests = new Counter(named('model_requests_total', 'Requests to the model.', ['model', 'outcome']));
  const modelSeconds = new Histogram({
    ...named('model_duration_seconds', 'How long a request to the model took.', ['model']),
    buckets: MODEL_SECONDS,
  });
  const tokens = new Counter(named('tokens_total', 'Tokens that were billed.', ['model', 'type']));
  const dollars = new Counter(named('cost_usd_total', 'What the model cost, where its price is known.', ['model']));

  // Prometheus sees no increase in a series that begins above zero.
  for (const agent of agents.keys()) for (const status of ENDED_RUN_STATUSES) runs.inc({ agent, status }, 0);
  for (const tool of tools.keys()) for (const status of CALL_STATUSES.filter(isSettled)) calls.inc({ tool, status }, 0);
  for (const { snapshot } of agents.values()) {
    const { model } = snapshot;
    for (const [type] of TOKEN_TYPES) tokens.inc({ model, type }, 0);
    if (prices.has(model)) dollars.inc({ model }, 0);
  }

  return {
    countCommit({ before, after, notices }) {
      for (const { index, tool, status } of after.calls === before.calls ? [] : after.calls) {
        if (status === before.calls[index]?.status || !isSettled(status)) continue;
        calls.inc({ tool: tools.has(tool) ? tool : NOT_IN_CONFIG, status });
      }
      for (const { type, state } of notices) {
        const isRetold = hasEnded(before.run) && before.run.request.number === state.run.request.number;
        if (type !== 'run.ended' || isRetold) continue;
        const { agent } = state.origin;
        runs.inc({ agent: agents.has(agent) ? agent : NOT_IN_CONFIG, status: state.run.status });
      }
    },
    countRunning: (queue, change) => running.inc({ queue }, change),
    countAttempt(tool, phase, outcome, ms) {
      attempts.inc({ tool, phase, outcome });
      toolSeconds.observe({ tool, phase }, ms / 1000);
    },
    countModelRequest(model, outcome, usd, ms) {
      requests.inc({ model, outcome: outcome.kind === 'reply' ? 'replied' : outcome.reason });
      modelSeconds.observe({ model }, ms / 1000);
      for (const [type, field] of TOKEN_TYPES) tokens.inc({ model, type }, outcome.usage[field]);
      if (usd !== null) dollars.inc({ model }, usd);
    },
  };
}
