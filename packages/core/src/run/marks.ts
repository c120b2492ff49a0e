// Events are numbered marks on the run or call that they concern, so they are stored with no row of their own.
import type { CallStatus } from '../calls/call.ts';
import { nanoUsd, type Usage } from './budget.ts';
import type { Draft } from './draft.ts';
import type { RunState, RunStatus } from './state.ts';

/** Empty when nothing was used. The cost is null for a model with no known price. */
export type Spent =
  readonly [] | readonly [input: number, output: number, cacheRead: number, cacheWrite: number, nanoUsd: number | null];

/** The end of a request to the model. */
export type TurnMark =
  | readonly [id: number, at: number, kind: 'reply', attempt: number, tookMs: number, spent: Spent, message: number]
  | readonly [id: number, at: number, kind: 'discarded', attempt: number, tookMs: number, spent: Spent];

export type Mark<Status> = readonly [id: number, at: number, status: Status] | TurnMark;

/** Where a caller's input stands among the run's events, and in its history. */
export type InputMark = readonly [id: number, at: number, message: number];

export type RunMark = Mark<RunStatus>;
export type CallMark = Mark<CallStatus>;

function spentBetween(before: Usage, after: Usage): Spent {
  const spent: Spent = [
    after.inputTokens - before.inputTokens,
    after.outputTokens - before.outputTokens,
    after.cacheReadTokens - before.cacheReadTokens,
    after.cacheWriteTokens - before.cacheWriteTokens,
    // Rounding the sums, and not their difference, keeps the error from adding up over the turns.
    after.usd === null ? null : nanoUsd(after.usd) - nanoUsd(before.usd ?? 0),
  ];
  return spent.every((amount) => amount === 0) ? [] : spent;
}

export function markChanges(draft: Draft, before: RunState): void {
  const run = draft.editRun();
  const { now } = draft;

  const { step, attempt } = before.run.turn;
  if (step?.phase === 'held' && run.turn.step?.phase !== 'held') {
    const reply = draft.messages.findIndex(({ role }) => role === 'assistant');
    const id = ++run.eventCount;
    // A reply's mark goes on a call where there is one, so that the run's own row does not grow with its turns.
    const owner = draft.calls.length > before.calls.length ? draft.editCall(before.calls.length) : run;
    // The claim may have been timed by another process, whose estimate of the ledger's clock ran ahead.
    const tookMs = Math.max(0, now - step.since);
    const spent = spentBetween(before.run.request.usage, run.request.usage);
    const mark: TurnMark =
      reply < 0
        ? [id, now, 'discarded', attempt, tookMs, spent]
        : [id, now, 'reply', attempt, tookMs, spent, before.run.messageCount + reply];
    Object.assign(owner, { marks: [...owner.marks, mark] });
  }

  if (draft.calls !== before.calls) {
    for (const call of draft.calls) {
      const old = before.calls[call.index];
      if (call === old || call.status === old?.status) continue;
      // A read may have begun before its claim is stored.
      const at = call.kind === 'read' && call.step?.phase === 'held' ? call.step.since : now;
      draft.editCall(call.index).marks = [...call.marks, [++run.eventCount, at, call.status]];
    }
  }

  const isNewRequest = run.request.number !== before.run.request.number;
  if (run.status !== before.run.status || isNewRequest) {
    run.marks = [...run.marks, [++run.eventCount, now, run.status]];
  }
  if (isNewRequest && run.request.number > 1) {
    run.followUps = [...(run.followUps ?? []), [run.eventCount, now, before.run.messageCount]];
  }
}
