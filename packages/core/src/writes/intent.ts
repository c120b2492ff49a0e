// The last decision before a write is sent, and the record of how the sending went.
import type { Call, Gatekeepers } from '../calls/call.ts';
import type { Failure, Shaped } from '../calls/outcome.ts';
import { afterFailure, postpone } from '../calls/record.ts';
import { addToTrail, queueCall, settle } from '../calls/settle.ts';
import type { Json } from '../json.ts';
import { checkClock } from '../run/clock.ts';
import type { Draft } from '../run/draft.ts';
import { pauseOn } from '../run/steps.ts';
import { unitePaths } from '../sensitive/fields.ts';
import { openApproval } from './approval.ts';
import { afterFinding, afterUnclearSend, enterDoubt, maySendAgain, stopResending, withholdResend } from './doubt.ts';
import { type Finding, operationOf, type Prepared, type WriteTerms } from './operation.ts';
import { type Neighbours, type Screening, screenWrite } from './screen.ts';

export interface WriteProposal {
  /** Null when the worker saw that the write has to wait, and so did not ask the gate. */
  gate: Gatekeepers | null;
  terms: WriteTerms;
  businessKey: string | null;
  neighbours: Neighbours;
  /** Null when the worker saw that the write would not go ahead, and so did not prepare it. */
  readiness: { prepared: Prepared; wantsApproval: boolean; repeatable: boolean; approvalExpiresMs: number } | null;
}

/** `send` means that the intent is in the draft: once that is committed, the worker may send. */
export function proposeWrite(draft: Draft, index: number, proposal: WriteProposal): 'send' | 'hold' {
  // This worker's intent is in already: the commit went through, and its acknowledgement was lost.
  if (draft.call(index).operation?.sending) return 'send';
  checkClock(draft);
  if (draft.run.request.ending) return 'hold';
  // Nothing of the proposal is kept, as another version of the tool may be deployed before the pause ends.
  if (pauseOn(draft, index)) {
    if (draft.call(index).operation?.doubt) withholdResend(draft, index);
    else queueCall(draft, index);
    return 'hold';
  }

  const { gate, neighbours, readiness } = proposal;
  const call = draft.editCall(index);
  if (gate) call.gate = gate;
  const screening: Screening = gate ? screenWrite(draft, call, neighbours) : { kind: 'wait' };
  if (screening.kind === 'repeat') {
    repeat(draft, call, screening.runId, screening.first);
  } else if (screening.kind === 'conflict') {
    settle(draft, index, { reason: screening.reason });
  } else if (screening.kind === 'wait' || !readiness) {
    postpone(draft, index, 'resource_locked');
  } else {
    call.prepared = readiness.prepared;
    const possibleDuplicate = screening.possibleDuplicate && !readiness.repeatable;
    const unapproved = (readiness.wantsApproval || possibleDuplicate) && call.approval?.status !== 'approved';
    if (call.operation?.doubt && (unapproved || !maySendAgain(draft, call.operation))) stopResending(draft, index);
    else if (unapproved) openApproval(draft, index, possibleDuplicate, readiness.approvalExpiresMs);
    else return recordIntent(draft, call, proposal, screening.reuseKey);
  }
  return 'hold';
}

function repeat(draft: Draft, call: Call, runId: string, first: Call): void {
  const { id: operationId, idempotencyKey } = first.operation ?? {};
  call.repeatOf = { runId, call: first.index, operationId, idempotencyKey };
  followOriginal(draft, call.index, first);
}

/** Gives a repeat the outcome that its original has now. */
export function followOriginal(draft: Draft, index: number, first: Call): void {
  const call = draft.editCall(index);
  call.repeatOf &&= { ...call.repeatOf, resolvedBy: first.operation?.resolution?.actorId };
  // The output that it takes over stays as sensitive as it was.
  call.sensitive = unitePaths(call.sensitive, first.sensitive, first.gate?.sensitive);
  settle(draft, index, { ...first, reason: first.reason ?? 'no_finding' });
}

function recordIntent(draft: Draft, call: Call, proposal: WriteProposal, reuseKey: string | undefined): 'send' {
  const { terms, businessKey, neighbours } = proposal;
  const id = call.operation?.id ?? draft.circumstances.newId();
  call.operation ??= {
    id,
    idempotencyKey: reuseKey ?? id,
    resourceSeq: (neighbours.onResource[0]?.seq ?? 0) + 1,
    business: businessKey === null ? undefined : { key: businessKey, seq: (neighbours.withBusinessKey?.seq ?? 0) + 1 },
    terms,
    sends: 0,
    firstSentAt: draft.now,
    attemptEndsAt: draft.now,
  };
  const { operation } = call;
  // Attempts known to have sent nothing do not start the destination's memory of the key.
  if (!operation.doubt) operation.firstSentAt = draft.now;
  operation.sends++;
  operation.sending = { at: draft.now };
  operation.attemptEndsAt = draft.now + operation.terms.timeoutMs;
  call.status = 'running';
  return 'send';
}

export type SendOutcome =
  | ({ kind: 'acknowledged' } & Shaped)
  | { kind: 'read_back'; response: Json; finding: Finding; answeredAt?: number }
  | Failure;

export function recordSend(draft: Draft, index: number, outcome: SendOutcome): void {
  if (outcome.kind === 'failed' && (outcome.reason === 'timed_out' || outcome.reason === 'tool_error')) {
    afterUnclearSend(draft, index, outcome.reason);
    return;
  }

  const answeredAt = outcome.kind === 'read_back' ? outcome.answeredAt : undefined;
  addToTrail(draft, index, 'send', outcome.kind === 'failed' ? outcome.reason : 'acknowledged', answeredAt);
  const operation = operationOf(draft.editCall(index));
  operation.sending = undefined;
  switch (outcome.kind) {
    case 'failed':
      afterFailure(draft, index, outcome);
      return;
    case 'acknowledged':
      settle(draft, index, { ...outcome, reason: 'acknowledged' });
      return;
    case 'read_back':
      operation.response = outcome.response;
      enterDoubt(draft, index).mayResend = false;
      afterFinding(draft, index, outcome.finding);
      return;
    default:
      outcome satisfies never;
  }
}
