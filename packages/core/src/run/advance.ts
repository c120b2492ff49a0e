// What follows from any change to a run: calls start, results join, the next turn is queued or the run ends.
import { appendResults } from '../calls/attachments.ts';
import { type Call, isSettled } from '../calls/call.ts';
import { readiness } from '../calls/plan.ts';
import { queueCall, settle } from '../calls/settle.ts';
import { ASK_USER } from '../definitions/agent.ts';
import { type Notice, noticesOf } from '../webhooks/notices.ts';
import { stopResending } from '../writes/doubt.ts';
import { spentForTurn } from './budget.ts';
import { checkClock } from './clock.ts';
import { type Circumstances, Draft, type Transition, TURN } from './draft.ts';
import { outOfBudget } from './endings.ts';
import { markChanges } from './marks.ts';
import { sweepTime } from './schedule.ts';
import { hasEnded, type RunState } from './state.ts';
import { runStatus } from './status.ts';
import { enqueue, RECONCILE_QUEUE, TURN_QUEUE } from './steps.ts';

/** Applies a transition and all that follows from it. `state` is left as it was. */
export function decide<Result>(
  state: RunState,
  transition: Transition<Result>,
  circumstances: Circumstances,
): { draft: Draft; result: Result; notices: Notice[] } {
  const draft = new Draft(state, circumstances);
  const result = transition(draft);
  if (!draft.changed) return { draft, result, notices: [] };
  advance(draft);
  markChanges(draft, state);
  const notices = noticesOf(state, draft);
  draft.editRun().noticeCount += notices.length;
  return { draft, result, notices };
}

function advance(draft: Draft): void {
  const run = draft.editRun();
  checkClock(draft);
  if (!run.request.ending) startReadyCalls(draft);
  else windDown(draft);
  join(draft);
  queueNextTurn(draft);

  run.request.workingSince = isWorking(draft) ? draft.now : null;
  run.request.endedAt = hasEnded(run) ? (run.request.endedAt ?? draft.now) : undefined;
  run.status = runStatus(draft);
  run.sweepAt = sweepTime(draft);
  run.updatedAt = draft.now;
}

/** Every transition asks this several times, so it copies nothing. */
function someOfTurn({ run, calls }: RunState, test: (call: Call) => boolean): boolean {
  for (let index = run.joinFrom ?? calls.length; index < calls.length; index++) {
    if (test(calls[index] as Call)) return true;
  }
  return false;
}

const isOpen = (call: Call): boolean => !isSettled(call.status);
const isWaiting = (call: Call): boolean => call.status === 'waiting';
const isRunning = (call: Call): boolean =>
  call.step?.phase === 'held' && call.step.queue !== RECONCILE_QUEUE && isOpen(call);

const isWorking = (state: RunState): boolean => state.run.turn.step?.phase === 'held' || someOfTurn(state, isRunning);

function startReadyCalls(draft: Draft): void {
  const { joinFrom } = draft.run;
  if (joinFrom === null || !someOfTurn(draft, isWaiting)) return;
  // A call waits only on calls of lower rank, so one pass in rank order carries a skip all the way down.
  const waiting = draft.calls.slice(joinFrom).filter(isWaiting);
  for (const call of waiting.sort((a, b) => a.rank - b.rank)) {
    const verdict = readiness(call, draft.calls, joinFrom);
    if (verdict.kind === 'ready') queueCall(draft, call.index);
    else if (verdict.kind === 'skip') settle(draft, call.index, verdict);
  }
}

/** Settles what was never sent. A write that may have been is left to reach its true outcome. */
function windDown(draft: Draft): void {
  draft.editRun().turn.step = null;
  for (const call of draft.calls.slice(draft.run.joinFrom ?? Infinity).filter(isOpen)) {
    if (call.operation?.sending) continue;
    if (!call.operation?.doubt) settle(draft, call.index, { reason: 'run_stopped' });
    else if (call.step?.queue !== RECONCILE_QUEUE) stopResending(draft, call.index);
  }
}

function join(draft: Draft): void {
  const run = draft.editRun();
  if (run.joinFrom === null || someOfTurn(draft, isOpen)) return;
  appendResults(draft, run.joinFrom);
  const questions = draft.calls.slice(run.joinFrom).filter((call) => call.reason === 'asked_user');
  run.joinFrom = null;
  if (questions.length === 0 || run.request.ending) return;
  const text = questions.map(({ input }) => (input as { question: string }).question).join('\n');
  run.request.answer = { text, stopSequence: null, output: null };
  run.request.ending = { reason: ASK_USER, status: null };
}

function queueNextTurn(draft: Draft): void {
  const { request, turn, joinFrom } = draft.editRun();
  if (request.ending || request.waitingSince !== undefined) return;
  if (joinFrom !== null || turn.step?.phase === 'held') return;
  const spent = spentForTurn(request.budget, request.usage);
  if (spent) {
    request.ending = outOfBudget(spent);
    turn.step = null;
  } else if (!turn.step) {
    enqueue(draft, TURN, TURN_QUEUE);
  }
}
