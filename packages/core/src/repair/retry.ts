// Going on after an outage. It is the same request, so its budgets, its deadline and the rule on repeats still hold.
import { RequestRefused } from '../errors.ts';
import { spentForTurn } from '../run/budget.ts';
import type { Draft } from '../run/draft.ts';
import type { StopName } from '../run/endings.ts';
import { FRESH_TURN } from '../run/requests.ts';
import { hasEnded, type RunState, type RunStatus } from '../run/state.ts';
import { appendMessage } from '../turn/history.ts';

export const RETRIED_STATUSES = ['service_unavailable', 'failed'] as const satisfies RunStatus[];

/** The failures that say nothing against the run itself. */
const MENDABLE: readonly string[] = ['bad_credentials', 'unknown_model'] satisfies StopName[];

const OBSTACLES = {
  open: 'This run is still open, so there is nothing to retry.',
  erased: "This run's content was erased, so it cannot be retried. Start a new run.",
  in_doubt: 'A write of this run is unconfirmed. Resolve or recheck that operation before a retry.',
  no_outage: 'This run did not end through an outage, so a retry would not help.',
  deadline: "This run's deadline has passed. Send a follow-up if the work is still wanted.",
  budget: "This run's budget is spent. Send a follow-up if the work is still wanted.",
  history: 'The model cannot continue this conversation. Start a new run.',
} as const;

export type RetryObstacle = keyof typeof OBSTACLES;

export interface Retried {
  dryRun: boolean;
  /** In a dry run, how many would be. */
  retried: number;
  /** Those that match and cannot be retried, counted by why. `changed` ones moved on in the meantime. */
  skipped: Partial<Record<RetryObstacle | 'changed', number>>;
}

const NOTICE =
  'This is an automatic notice, and not a message or an answer from the user. A service that could not be reached ' +
  'earlier may be back. Try again the calls that failed for that reason, and finish the request. Do not repeat a ' +
  'change that was already made.';

/** Otherwise the history already ends where the model is to reply. */
const modelFinished = ({ run }: RunState): boolean => run.request.ending?.status === null;

export function retryObstacle(state: RunState, now: number): RetryObstacle | null {
  const { status, request, erasedAt, serverCallOpen } = state.run;
  if (!hasEnded(state.run)) return 'open';
  if (erasedAt !== undefined) return 'erased';
  if (status === 'unconfirmed') return 'in_doubt';
  if (status !== 'service_unavailable' && !MENDABLE.includes(request.ending?.reason ?? '')) return 'no_outage';
  if (request.deadline !== null && now >= request.deadline) return 'deadline';
  if (spentForTurn(request.budget, request.usage) || request.workMs >= request.budget.seconds * 1000) return 'budget';
  return serverCallOpen && modelFinished(state) ? 'history' : null;
}

export function requireRetryable(state: RunState, now: number): void {
  const obstacle = retryObstacle(state, now);
  if (!obstacle) return;
  const { status, request } = state.run;
  const ended = obstacle === 'no_outage' ? ` It is ${status} (${request.ending?.reason}).` : '';
  throw new RequestRefused('wrong_state', OBSTACLES[obstacle] + ended);
}

/** `waits` says that it has to be admitted again. */
export function retryRequest(draft: Draft, waits: boolean): void {
  requireRetryable(draft, draft.now);
  if (modelFinished(draft)) appendMessage(draft, { role: 'user', content: NOTICE });
  const run = draft.editRun();
  Object.assign(run.turn, FRESH_TURN);
  run.request = {
    ...run.request,
    ending: null,
    answer: null,
    started: false,
    promptedForSilence: false,
    promptedForOutput: false,
    // Admission is what binds a run to its agent.
    waitingSince: waits || draft.origin.unbound ? draft.now : undefined,
  };
}
