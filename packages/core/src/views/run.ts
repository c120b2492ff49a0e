// A run as callers see it.
import { type Call, type CallStatus, callId, succeeded } from '../calls/call.ts';
import { callMessage } from '../calls/results.ts';
import { diagnose, type Fleet } from '../fleet/diagnose.ts';
import { NO_END } from '../fleet/pauses.ts';
import { type BlockReason, waitOf } from '../fleet/waits.ts';
import type { Json } from '../json.ts';
import { addUsage, NO_USAGE, type Usage } from '../run/budget.ts';
import { statusMessage } from '../run/sentences.ts';
import type { RunState, RunStatus } from '../run/state.ts';
import { type Effects, runEffects } from '../run/status.ts';
import type { Prose } from '../turn/reply.ts';

export interface CallView {
  id: string;
  toolUseId: string;
  tool: string;
  /** As the model sent it. */
  input: Json;
  status: CallStatus;
  /** A code for why it settled as it did, and the sentence that the model was given. */
  reason: string | null;
  message: string | null;
  output: Json;
  outputProblem: string | null;
  operationId: string | null;
  approvalId: string | null;
  /** It shares the outcome of an earlier call, and sent nothing. */
  repeat: boolean;
}

export interface Receipt {
  operationId: string;
  tool: string;
  idempotencyKey: string;
  output: Json;
  /** `read_back` is the one that Readback saw for itself. */
  basis: 'read_back' | 'person';
  /** The person who resolved it. */
  resolvedBy: string | null;
  at: string;
}

export interface BlockedOn {
  reason: BlockReason;
  since: string;
  /** When the wait is given up. Null for a pause, which lasts until it is resumed. */
  until: string | null;
  callId: string | null;
  tool: string | null;
}

export interface RunView {
  id: string;
  tenant: string;
  agent: string;
  actor: { id: string };
  status: RunStatus;
  statusMessage: string;
  effects: Effects;
  blockedOn: BlockedOn | null;
  /** The model's own words. They prove nothing. */
  text: string | null;
  /** The passages of `text` that cite a source, each with its citations in the API's form. */
  citations: Prose['citations'];
  output: Json;
  stopReason: string | null;
  stopSequence: string | null;
  /** The API's or the schema's complaint, when that ended the request. */
  stopDetail: string | null;
  /** The API's id of the latest request to the model. */
  modelRequestId: string | null;
  calls: CallView[];
  receipts: Receipt[];
  /** Of all the run's requests together. */
  usage: Usage;
  metadata: Record<string, Json>;
  idempotencyKey: string | null;
  createdAt: string;
  updatedAt: string;
  /** Set once its content has been erased. */
  erasedAt: string | null;
}

export const isoTime = (ms: number): string => new Date(ms).toISOString();

export const outputOf = (call: Call): Json => (call.output === undefined ? null : JSON.parse(call.output));

/** With no `fleet`, `blockedOn` gives the reason that the run itself last recorded. */
export function runView(state: RunState, fleet?: Fleet): RunView {
  const { origin, run, calls } = state;
  const { answer, ending, usage } = run.request;
  return {
    id: origin.id,
    tenant: origin.tenant,
    agent: origin.agent,
    actor: { id: origin.actor.id },
    status: run.status,
    statusMessage: statusMessage(state),
    effects: runEffects(calls),
    blockedOn: blockedOn(state, fleet),
    text: answer?.text ?? null,
    citations: answer?.citations ?? [],
    output: answer?.output ?? null,
    stopReason: ending?.reason ?? null,
    stopSequence: answer?.stopSequence ?? null,
    stopDetail: ending?.detail ?? null,
    modelRequestId: run.request.modelRequestId ?? null,
    calls: calls.map((call) => callView(origin.id, call)),
    receipts: receipts(calls),
    usage: addUsage(run.earlierUsage ?? NO_USAGE, usage),
    metadata: origin.metadata,
    idempotencyKey: origin.idempotencyKey,
    createdAt: isoTime(origin.createdAt),
    updatedAt: isoTime(run.updatedAt),
    erasedAt: run.erasedAt === undefined ? null : isoTime(run.erasedAt),
  };
}

function callView(runId: string, call: Call): CallView {
  return {
    id: callId(runId, call.index),
    toolUseId: call.toolUseId,
    tool: call.tool,
    input: call.input,
    status: call.status,
    // Which guard denied a call would tell whether the object exists.
    reason: call.reason === 'denied_by_tool' ? 'not_allowed' : (call.reason ?? null),
    message: callMessage(call),
    output: outputOf(call),
    outputProblem: [call.outputProblem, call.attachmentProblem].filter(Boolean).join(' ') || null,
    operationId: call.operation?.id ?? call.repeatOf?.operationId ?? null,
    approvalId: call.approval?.id ?? null,
    repeat: call.repeatOf !== undefined,
  };
}

/** One for each operation that was seen to apply. A bare acknowledgement is none. */
function receipts(calls: RunState['calls']): Receipt[] {
  const byOperation = new Map<string, Receipt>();
  for (const call of calls) {
    const operationId = call.operation?.id ?? call.repeatOf?.operationId;
    const idempotencyKey = (call.operation ?? call.repeatOf)?.idempotencyKey;
    if (!operationId || !idempotencyKey || byOperation.has(operationId)) continue;
    if (!succeeded(call) || call.reason === 'acknowledged') continue;
    byOperation.set(operationId, {
      operationId,
      tool: call.tool,
      idempotencyKey,
      output: outputOf(call),
      basis: call.status === 'verified' ? 'read_back' : 'person',
      resolvedBy: call.operation?.resolution?.actorId ?? call.repeatOf?.resolvedBy ?? null,
      at: isoTime(call.settledAt ?? call.proposedAt),
    });
  }
  return [...byOperation.values()];
}

function blockedOn(state: RunState, fleet: Fleet | undefined): BlockedOn | null {
  const wait = waitOf(state);
  if (!wait) return null;
  const { cause, since, until, call } = wait;
  const { id, tenant, agent } = state.origin;
  const { reason } = fleet ? diagnose({ tenant, agent, cause }, fleet) : cause;
  return {
    reason,
    since: isoTime(since),
    until: reason === 'paused' || until === NO_END ? null : isoTime(until),
    callId: call ? callId(id, call.index) : null,
    tool: call?.tool ?? null,
  };
}
