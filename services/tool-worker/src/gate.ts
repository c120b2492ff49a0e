// The part of the gate that runs the user's code, and what a throw from that code means.
import {
  type Catalogue,
  type Failure,
  type FailureReason,
  type Gatekeepers,
  parseInput,
  type ReadyTool,
  toolErrorKind,
} from '@readback/core';
import {
  contextOf,
  type Engine,
  type Lease,
  LeaseLost,
  logFields,
  type Subject,
  TimedOut,
  warnIfSilent,
} from '@readback/engine';

export const failed = (reason: FailureReason, detail?: string): Failure => ({ kind: 'failed', reason, detail });

export const isFailure = (outcome: { kind: string }): outcome is Failure => outcome.kind === 'failed';

export function gatekeepers({ config }: Catalogue, { version, definition, sensitive }: ReadyTool): Gatekeepers {
  return {
    toolVersion: version,
    toolOwner: definition.owner ?? null,
    policyVersion: config.policyVersion ?? null,
    sensitive,
  };
}

/** Runs a check. If it throws or hangs, the call is neither allowed nor denied. */
export function check<Outcome>(
  { log }: Engine,
  lease: Lease,
  tool: ReadyTool,
  work: Parameters<typeof lease.within<Outcome>>[1],
): Promise<Outcome | Failure> {
  return lease.within(tool.timeoutMs, work).catch((err) => {
    if (err instanceof LeaseLost) throw err;
    log.warn({ err, ...logFields(lease) }, 'the gate could not be checked');
    return failed('gate_error');
  });
}

/** A call that is held to an earlier version of its tool must satisfy the current version too. */
export function passGate(
  engine: Engine,
  lease: Lease,
  subject: Subject,
  tool: ReadyTool,
  current: ReadyTool = tool,
): Promise<{ kind: 'allowed'; input: unknown } | Failure> {
  const { call, state } = subject;
  return check(engine, lease, tool, async (bounds) => {
    const parsed = await parseInput(tool, call.input);
    if ('problem' in parsed) return failed('bad_input', parsed.problem);
    const { input } = parsed;
    const ctx = contextOf(subject, bounds);
    const refuses = (callback: string, said: unknown): boolean => {
      warnIfSilent(engine, subject, callback, said);
      return said !== true;
    };
    if (refuses('authorize', await tool.definition.authorize(input, ctx))) return failed('not_allowed');

    if (current !== tool) {
      const reparsed = await parseInput(current, call.input);
      const allowed = await current.definition.authorize('input' in reparsed ? reparsed.input : input, ctx);
      if (allowed !== true) return failed('not_allowed');
    }

    const { config } = engine.catalogue;
    const asked = { tool: call.tool, kind: call.kind, agent: state.origin.agent, resource: call.resource, input };
    if (config.policy && refuses('policy', await config.policy(asked, ctx))) return failed('not_allowed');
    return { kind: 'allowed', input } as const;
  });
}

/** The messages of `Rejected` and `Conflict` are written for the model. No other error's text reaches it. */
export function failureFrom({ log }: Engine, lease: Lease, err: unknown): Failure {
  if (err instanceof LeaseLost) throw err;
  const kind = toolErrorKind(err);
  if (kind === 'rejected' || kind === 'conflict') return failed(kind, String((err as Error).message));
  if (kind === 'denied') return failed('denied_by_tool');
  log.warn({ err, ...logFields(lease) }, 'a tool failed');
  return failed(kind ?? (err instanceof TimedOut ? 'timed_out' : 'tool_error'));
}
