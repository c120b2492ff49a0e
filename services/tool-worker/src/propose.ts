// Gathers all that the decision to send a write rests on. Nothing here has an effect.
import {
  businessKeyOf,
  cutText,
  type Failure,
  LIMITS,
  type Prepared,
  parseInput,
  type ReadyTool,
  resourceKey,
  screenWrite,
  storedText,
  type WriteProposal,
  type WriteTerms,
  type WriteTool,
} from '@readback/core';
import { contextOf, type Engine, type Lease, type Subject, warnIfSilent } from '@readback/engine';
import { check, failed, failureFrom, gatekeepers, isFailure, passGate } from './gate.ts';

type Write = ReadyTool<WriteTool>;

export interface Proposed {
  kind: 'proposed';
  proposal: WriteProposal;
  input: unknown;
}

const DEFAULT_RECONCILE_FOR_MS = 60_000;
const DEFAULT_APPROVAL_EXPIRES_MS = 24 * 3_600_000;

function termsOf({ definition, timeoutMs }: Write): WriteTerms {
  return {
    timeoutMs,
    dedupesForMs: definition.dedupesForMs ?? null,
    reconcileForMs: definition.reconcileForMs ?? DEFAULT_RECONCILE_FOR_MS,
    readsBack: definition.readBack !== undefined,
  };
}

/** `isBusy` says that the write will have to wait, whatever the ledger says. */
export async function propose(
  engine: Engine,
  lease: Lease,
  tool: Write,
  current: Write,
  isBusy: boolean,
): Promise<Proposed | Failure> {
  const { state, call } = lease;
  const business = await askBusinessKey(engine, lease, tool);
  if (isFailure(business)) return business;
  const keys = {
    resourceKey: resourceKey(state.origin, call),
    businessKey: business.key === null ? null : businessKeyOf(state.origin, call, business.key),
  };
  const neighbours = await lease.patiently(() => engine.neighbours(keys));
  const gate = gatekeepers(engine.catalogue, tool);
  const proposal = { gate, terms: termsOf(tool), businessKey: business.key, neighbours, readiness: null };

  // The gate is asked before a wait, which would show a stranger that the object exists, and after it.
  const screening = screenWrite(state, call, neighbours);
  if (screening.kind === 'wait' && call.gate)
    return { kind: 'proposed', proposal: { ...proposal, gate: null }, input: undefined };

  const subject = { state, call, neighbours };
  const verdict = await passGate(engine, lease, subject, tool, current);
  if (isFailure(verdict)) return verdict;
  const { input } = verdict;
  if (screening.kind !== 'clear' || isBusy) return { kind: 'proposed', proposal, input };

  let prepared: Prepared;
  try {
    prepared = call.prepared ?? (await prepare(lease, tool, subject, input));
  } catch (err) {
    return failureFrom(engine, lease, err);
  }
  const rule = await askForApproval(engine, lease, tool, current, { ...subject, prepared }, input);
  if (isFailure(rule)) return rule;

  const { repeatable = false, approvalExpiresMs = DEFAULT_APPROVAL_EXPIRES_MS } = tool.definition;
  const readiness = { prepared, wantsApproval: rule.kind === 'wanted', repeatable, approvalExpiresMs };
  return { kind: 'proposed', proposal: { ...proposal, readiness }, input };
}

async function askBusinessKey(
  engine: Engine,
  lease: Lease,
  tool: Write,
): Promise<{ kind: 'key'; key: string | null } | Failure> {
  if (!tool.definition.businessKey) return { kind: 'key', key: null };
  return check(engine, lease, tool, async (bounds) => {
    const parsed = await parseInput(tool, lease.call.input);
    if ('problem' in parsed) return failed('bad_input', parsed.problem);
    const key: unknown = await tool.definition.businessKey?.(parsed.input, contextOf(lease, bounds));
    if (typeof key !== 'string' || key === '') throw new TypeError('businessKey must return text');
    return { kind: 'key', key } as const;
  });
}

async function prepare(lease: Lease, tool: Write, subject: Subject, input: unknown): Promise<Prepared> {
  if (!tool.definition.prepare) return { summary: null, data: null };
  const { summary, data } =
    (await lease.within(tool.timeoutMs, (bounds) => tool.definition.prepare?.(input, contextOf(subject, bounds)))) ??
    {};
  const text = storedText(data);
  if (text.length > LIMITS.storedOutputChars) throw new RangeError('the data of prepare is too large');
  return { summary: summary ? cutText(String(summary), LIMITS.sentenceChars) : null, data: JSON.parse(text) };
}

/** A person is asked unless both the version that sends the write and the current one say that there is no need. */
async function askForApproval(
  engine: Engine,
  lease: Lease,
  tool: Write,
  current: Write,
  subject: Subject,
  input: unknown,
): Promise<{ kind: 'wanted' | 'waived' } | Failure> {
  if (subject.call.approval?.status === 'approved') return { kind: 'wanted' };
  for (const { definition } of new Set([tool, current])) {
    const { approval = true } = definition;
    if (approval === false) continue;
    if (approval === true) return { kind: 'wanted' };
    const rule = await check(engine, lease, tool, async (bounds) => {
      const said = await approval(input, contextOf(subject, bounds));
      warnIfSilent(engine, subject, 'approval', said);
      return { kind: said === false ? 'waived' : 'wanted' } as const;
    });
    if (rule.kind !== 'waived') return rule;
  }
  return { kind: 'waived' };
}
