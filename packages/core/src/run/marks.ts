// Events are numbered marks on the run or call that they concern, so they are stored with no row of their own.
import type { CallStatus } from '../calls/call.ts';
import type { Draft } from './draft.ts';
import type { RunState, RunStatus } from './state.ts';

export type Mark<Status> =
  | readonly [id: number, at: number, status: Status]
  | readonly [id: number, at: number, kind: 'reply', attempt: number, message: number]
  | readonly [id: number, at: number, kind: 'discarded', attempt: number];

export type RunMark = Mark<RunStatus>;
export type CallMark = Mark<CallStatus>;

export function markChanges(draft: Draft, before: RunState): void {
  const run = draft.editRun();
  const { now } = draft;

  const { step, attempt } = before.run.turn;
  if (step?.phase === 'held' && run.turn.step?.phase !== 'held') {
    const reply = draft.messages.findIndex(({ role }) => role === 'assistant');
    const id = ++run.eventCount;
    // A reply's mark goes on a call where there is one, so that the run's own row does not grow with its turns.
    const owner = draft.calls.length > before.calls.length ? draft.editCall(before.calls.length) : run;
    const mark: Mark<never> =
      reply < 0 ? [id, now, 'discarded', attempt] : [id, now, 'reply', attempt, before.run.messageCount + reply];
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

  if (run.status !== before.run.status || run.request.number !== before.run.request.number) {
    run.marks = [...run.marks, [++run.eventCount, now, run.status]];
  }
}
