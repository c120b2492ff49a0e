// A turn worker's report: the model's reply, or why there is none.
import type { Call } from '../calls/call.ts';
import { type Need, planTurn } from '../calls/plan.ts';
import { type Settlement, settle } from '../calls/settle.ts';
import { digest, type Json } from '../json.ts';
import { LIMITS } from '../limits.ts';
import { addUsage, spentForCalls, type Usage } from '../run/budget.ts';
import { type Draft, TURN } from '../run/draft.ts';
import { outOfBudget, type StopName, stoppedBy } from '../run/endings.ts';
import { FRESH_TURN } from '../run/requests.ts';
import { backoffMs, enqueue, TURN_QUEUE } from '../run/steps.ts';
import { appendMessage } from './history.ts';
import { type Amendment, leavesServerCallOpen, proseOf, type Verdict } from './judge.ts';
import type { Block, PassingFailure, Reply, ToolUse } from './reply.ts';

/** A `tool_use` block after the part of the gate that needs no I/O. */
export interface Proposal {
  use: ToolUse;
  kind: Call['kind'];
  resource: string | null;
  needs: Need[];
  hasRateLimit?: true;
  sensitive?: Call['sensitive'];
  refusal?: Settlement;
}

/** How a final answer fared against the agent's `output` schema. */
export type Contract = { output: Json } | { problem: string };

interface Kept {
  reply: Reply;
  content: Block[];
  /** A server call of an earlier reply has no result in this one either. */
  stillOpen?: boolean;
}

export type TurnReport = { requestId?: string | null } & (
  | (Kept & { kind: 'calls'; proposals: Proposal[] })
  | (Kept & { kind: 'answer'; contract: Contract })
  | (Kept & { kind: 'pause' })
  | Extract<Verdict, { kind: 'discard' | 'stop' }>
  | { kind: 'retry'; reason: PassingFailure; retryAfterMs: number | null }
  | Amendment
);

const MAX_BACKOFF_MS = 30_000;

export function recordTurn(draft: Draft, report: TurnReport, spent: Partial<Usage>): void {
  const { request, turn } = draft.editRun();
  request.usage = addUsage(request.usage, spent);
  request.modelRequestId = report.requestId;
  turn.step = null;
  switch (report.kind) {
    case 'calls':
      storeReply(draft, report, { turns: 1, toolCalls: report.proposals.length });
      addCalls(draft, report);
      request.paused = undefined;
      return;
    case 'answer':
      storeReply(draft, report, { turns: 1 });
      takeAnswer(draft, report);
      request.paused = undefined;
      return;
    case 'pause':
      storeReply(draft, report, { pauses: 1 });
      request.paused = proseOf(report.reply.content, request.paused);
      return;
    case 'discard':
      turn.promptTokens = (spent.inputTokens ?? 0) + (spent.cacheReadTokens ?? 0) + (spent.cacheWriteTokens ?? 0);
      discardReply(draft, report.reason);
      return;
    case 'amend':
      if (report.change === 'shrink_context') turn.shrinking = true;
      else draft.editRun().containerId = null;
      return;
    case 'stop':
      request.ending = report.ending;
      return;
    case 'retry':
      retryTurn(draft, report.reason, report.retryAfterMs);
      return;
    default:
      report satisfies never;
  }
}

function storeReply(draft: Draft, { reply, content, stillOpen }: Kept, used: Partial<Usage>): void {
  const run = draft.editRun();
  appendMessage(draft, { role: 'assistant', content });
  run.request.usage = addUsage(run.request.usage, used);
  run.containerId = reply.containerId ?? run.containerId;
  run.serverCallOpen = stillOpen || leavesServerCallOpen(content);
  Object.assign(run.turn, FRESH_TURN);
}

function addCalls(draft: Draft, { proposals, requestId = null }: Extract<TurnReport, { kind: 'calls' }>): void {
  const run = draft.editRun();
  const named = proposals.map(({ use, resource, needs }) => ({ tool: use.name, resource, needs }));
  const placements = planTurn(draft.calls, named);
  run.joinFrom = draft.calls.length;

  proposals.forEach(({ use, kind, resource, hasRateLimit, sensitive, refusal }, at) => {
    const index = draft.calls.length;
    const { rank = index, needs = [], skip } = placements[at] ?? {};
    draft.addCall({
      index,
      rank,
      request: run.request.number,
      toolUseId: use.id,
      tool: use.name,
      kind,
      input: use.input as Json,
      inputDigest: digest(use.input),
      resource,
      needs,
      hasRateLimit,
      sensitive,
      status: 'waiting',
      step: null,
      attempt: 0,
      failures: 0,
      proposedAt: draft.now,
      modelRequestId: requestId,
      trail: [],
      marks: [],
      // Calls of one shape are several times quicker to copy and to scan.
      gate: undefined,
      settledAt: undefined,
      reason: undefined,
      detail: undefined,
      output: undefined,
      outputProblem: undefined,
      pendingReview: undefined,
      attachments: undefined,
      attachmentProblem: undefined,
      prepared: undefined,
      approval: undefined,
      operation: undefined,
      repeatOf: undefined,
      probeAt: undefined,
    });
    // The API would refuse the user's answer.
    const cannotAsk = refusal?.reason === 'asked_user' && run.serverCallOpen;
    const settlement: Settlement | undefined = cannotAsk ? { reason: 'server_call_open' } : (refusal ?? skip);
    if (settlement) settle(draft, index, settlement);
  });

  const spent = spentForCalls(run.request.budget, run.request.usage);
  if (spent) run.request.ending = outOfBudget(spent);
}

function takeAnswer(draft: Draft, { reply, contract }: Extract<TurnReport, { kind: 'answer' }>): void {
  const { request } = draft.editRun();
  if ('output' in contract) {
    request.answer = {
      ...proseOf(reply.content, request.paused),
      stopSequence: reply.stopSequence,
      output: contract.output,
    };
    request.ending = { reason: reply.stopReason ?? 'end_turn', status: null };
  } else if (request.promptedForOutput || draft.run.serverCallOpen) {
    request.ending = stoppedBy('output_contract', contract.problem);
  } else {
    request.promptedForOutput = true;
    prompt(draft, `That answer does not fit the required JSON format. ${contract.problem} Send the corrected JSON.`);
  }
}

function discardReply(draft: Draft, reason: StopName): void {
  const { request, turn } = draft.editRun();
  const silentAgain = reason === 'empty_reply' && request.promptedForSilence;
  if (silentAgain || ++turn.unusableReplies >= LIMITS.unusableReplies) {
    request.ending = stoppedBy(reason);
  } else if (reason === 'max_tokens') {
    turn.doublings++;
  } else if (reason === 'empty_reply') {
    request.promptedForSilence = true;
    prompt(draft, 'Your last reply was empty. Please continue.');
  }
}

function prompt(draft: Draft, text: string): void {
  if (!draft.run.serverCallOpen) appendMessage(draft, { role: 'user', content: text });
}

export function retryTurn(draft: Draft, reason: PassingFailure | 'worker_lost', retryAfterMs?: number | null): void {
  const { request, turn } = draft.editRun();
  const throttled = reason === 'rate_limited';
  const tries = throttled ? ++turn.throttled : ++turn.failures;
  if (tries >= (throttled ? LIMITS.throttledRequests : draft.settings.modelAttempts)) {
    request.ending ??= stoppedBy(reason);
    return;
  }
  const delayMs = Math.ceil(Math.min(retryAfterMs ?? 0, LIMITS.retryAfterMs)) + backoffMs(draft, tries, MAX_BACKOFF_MS);
  enqueue(draft, TURN, TURN_QUEUE, { reason: throttled ? 'rate_limited' : 'backoff', delayMs });
}
