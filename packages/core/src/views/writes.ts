// Approvals, operations and the audit trail, as callers see them.
import { type Call, type CallStatus, callId, type TrailEntry } from '../calls/call.ts';
import type { PriorWrite } from '../definitions/context.ts';
import { cutText, type Json } from '../json.ts';
import { LIMITS } from '../limits.ts';
import type { RunState } from '../run/state.ts';
import { type Approval, type Decider, operationOf } from '../writes/operation.ts';
import { isoTime, outputOf } from './run.ts';

export interface Decision {
  actor: { id: string };
  keyId: string | null;
  reason: string | null;
  at: string;
}

/** What approvals, operations and audit entries all say about their call. */
interface Subject {
  runId: string;
  callId: string;
  tenant: string;
  actor: { id: string };
  tool: string;
  toolVersion: string | null;
  toolOwner: string | null;
  resource: string | null;
}

export interface ApprovalView extends Subject {
  id: string;
  status: Approval['status'];
  input: Json;
  summary: string;
  /** The results that the write relies on. */
  facts: { tool: string; input: Json; output: Json }[];
  /** An identical write in this run may have been applied already. */
  possibleDuplicate: boolean;
  requestedAt: string;
  expiresAt: string;
  decision: Decision | null;
}

export type TrailView = Omit<TrailEntry, 'at'> & { at: string };

export interface OperationView extends Subject {
  id: string;
  status: CallStatus;
  reason: string | null;
  input: Json;
  summary: string | null;
  idempotencyKey: string;
  businessKey: string | null;
  /** Times that it was handed to `execute`. */
  attempts: number;
  sentAt: string;
  /** The latest attempt may be under way until then. */
  attemptEndsAt: string;
  /** What was read back. */
  output: Json;
  outputProblem: string | null;
  trail: TrailView[];
  nextProbeAt: string | null;
  resolution: (Decision & { outcome: 'applied' | 'not_applied' }) | null;
}

/** Holds no arguments and no results. */
export interface AuditEntry extends Subject {
  /** Which of the run's requests made the call. */
  requestId: string;
  /** The API's id for the model request that proposed it. */
  modelRequestId: string | null;
  policyVersion: string | null;
  inputDigest: string;
  operationId: string | null;
  repeatOf: string | null;
  approval: { id: string; status: Approval['status']; decision: Decision | null } | null;
  resolution: OperationView['resolution'];
  trail: TrailView[];
  status: CallStatus;
  reason: string | null;
  proposedAt: string;
  /** From the proposal until it reached this status. Null while it is open. */
  latencyMs: number | null;
}

function subject({ origin }: RunState, call: Call): Subject {
  return {
    runId: origin.id,
    callId: callId(origin.id, call.index),
    tenant: origin.tenant,
    actor: { id: origin.actor.id },
    tool: call.tool,
    toolVersion: call.gate?.toolVersion ?? null,
    toolOwner: call.gate?.toolOwner ?? null,
    resource: call.resource,
  };
}

function decision({ actorId, keyId, reason, at }: Decider): Decision {
  return { actor: { id: actorId }, keyId, reason, at: isoTime(at) };
}

const trail = (call: Call): TrailView[] => call.trail.map((entry) => ({ ...entry, at: isoTime(entry.at) }));

function resolution({ operation }: Call): OperationView['resolution'] {
  return operation?.resolution ? { ...decision(operation.resolution), outcome: operation.resolution.outcome } : null;
}

export function approvalView(state: RunState, call: Call): ApprovalView {
  const { approval } = call;
  if (!approval) throw new Error(`call ${call.index} has no approval`);
  const facts = call.needs.flatMap((index) => state.calls[index] ?? []);
  return {
    id: approval.id,
    ...subject(state, call),
    status: approval.status,
    input: call.input,
    summary: call.prepared?.summary ?? cutText(`${call.tool} ${JSON.stringify(call.input)}`, LIMITS.sentenceChars),
    facts: facts.map((fact) => ({ tool: fact.tool, input: fact.input, output: outputOf(fact) })),
    possibleDuplicate: approval.possibleDuplicate,
    requestedAt: isoTime(approval.requestedAt),
    expiresAt: isoTime(approval.expiresAt),
    decision: approval.decidedBy ? decision(approval.decidedBy) : null,
  };
}

export function operationView(state: RunState, call: Call): OperationView {
  const operation = operationOf(call);
  return {
    id: operation.id,
    ...subject(state, call),
    status: call.status,
    reason: call.reason ?? null,
    input: call.input,
    summary: call.prepared?.summary ?? null,
    idempotencyKey: operation.idempotencyKey,
    businessKey: operation.business?.key ?? null,
    attempts: operation.sends,
    sentAt: isoTime(operation.firstSentAt),
    attemptEndsAt: isoTime(operation.attemptEndsAt),
    output: outputOf(call),
    outputProblem: call.outputProblem ?? null,
    trail: trail(call),
    nextProbeAt: call.probeAt === undefined ? null : isoTime(call.probeAt),
    resolution: resolution(call),
  };
}

export function auditTrail(state: RunState): AuditEntry[] {
  return state.calls.map((call) => {
    const { approval, repeatOf, settledAt } = call;
    return {
      ...subject(state, call),
      requestId: `${state.origin.id}/${call.request}`,
      modelRequestId: call.modelRequestId,
      policyVersion: call.gate?.policyVersion ?? null,
      inputDigest: call.inputDigest,
      operationId: call.operation?.id ?? repeatOf?.operationId ?? null,
      repeatOf: repeatOf ? callId(repeatOf.runId, repeatOf.call) : null,
      approval: approval
        ? {
            id: approval.id,
            status: approval.status,
            decision: approval.decidedBy ? decision(approval.decidedBy) : null,
          }
        : null,
      resolution: resolution(call),
      trail: trail(call),
      status: call.status,
      reason: call.reason ?? null,
      proposedAt: isoTime(call.proposedAt),
      latencyMs: settledAt === undefined ? null : settledAt - call.proposedAt,
    };
  });
}

export function priorWrite(runId: string, call: Call): PriorWrite {
  const { id, firstSentAt } = operationOf(call);
  const { tool, input, status } = call;
  return { operationId: id, runId, tool, input, status, output: outputOf(call), sentAt: isoTime(firstSentAt) };
}
