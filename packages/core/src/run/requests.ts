// What a caller can do to a run.
import { RequestRefused } from '../errors.ts';
import { admit, appendMessage, type HistorySize, NO_HISTORY } from '../turn/history.ts';
import type { Attachment } from '../turn/media.ts';
import { addUsage, type Budget, NO_USAGE, narrowBudget } from './budget.ts';
import type { Draft } from './draft.ts';
import { spoilsHistory, stoppedBy } from './endings.ts';
import { hasEnded, type Origin, type Request, type RunState } from './state.ts';

export interface Ask {
  input: string | (Attachment | { type: 'text'; text: string })[];
  budget?: Partial<Budget>;
  expect: string[];
  deadline: number | null;
  priority?: number;
  trace?: string;
  /** It has to be admitted before it starts. */
  waits?: boolean;
  /** The API key that brought the input, if one did. */
  keyId: string | null;
  /** The API takes no document with citations beside one. */
  hasOutputSchema?: boolean;
}

export const FRESH_TURN = {
  failures: 0,
  unusableReplies: 0,
  throttled: 0,
  doublings: 0,
  promptTokens: 0,
  shrinking: false,
} as const;

function newRequest(number: number, firstCall: number, budget: Budget): Request {
  return {
    number,
    firstCall,
    budget,
    expect: [],
    deadline: null,
    usage: NO_USAGE,
    started: false,
    workMs: 0,
    workingSince: null,
    promptedForSilence: false,
    promptedForOutput: false,
    ending: null,
    answer: null,
  };
}

/** The state to which a run's opening `beginRequest` is applied. It is never stored. */
export function blankRun(origin: Origin): RunState {
  return {
    origin,
    calls: [],
    run: {
      status: 'queued',
      request: newRequest(0, 0, origin.budget),
      turn: { step: null, attempt: 0, ...FRESH_TURN },
      joinFrom: null,
      messageCount: 0,
      containerId: null,
      serverCallOpen: false,
      earlierUsage: null,
      inputKeys: [],
      eventCount: 0,
      noticeCount: 0,
      marks: [],
      sweepAt: null,
      updatedAt: origin.createdAt,
    },
  };
}

/** Checks sizes and counts. Whether a caller's bytes are what they claim to be is left to the API. */
function admitInput(before: HistorySize, { input, hasOutputSchema }: Ask): HistorySize {
  let size = hasOutputSchema ? { ...before, cited: false } : before;
  const isText = typeof input === 'string';
  for (const [at, block] of (isText ? [{ type: 'text' as const, text: input }] : input).entries()) {
    const next = admit(size, block);
    if ('problem' in next)
      throw new RequestRefused('invalid_request', `input${isText ? '' : `.${at}`}: ${next.problem}`);
    size = next;
  }
  return size;
}

export function beginRequest(draft: Draft, ask: Ask): void {
  const { input, budget, expect, deadline, priority, trace, waits, keyId } = ask;
  const admitted = admitInput(draft.run.history ?? NO_HISTORY, ask);
  const run = draft.editRun();
  const request = newRequest(run.request.number + 1, draft.calls.length, narrowBudget(draft.origin.budget, budget));
  run.request = { ...request, expect, deadline, priority, trace, waitingSince: waits ? draft.now : undefined };
  Object.assign(run.turn, FRESH_TURN);
  if (keyId !== null && !run.inputKeys.includes(keyId)) run.inputKeys = [...run.inputKeys, keyId];
  appendMessage(draft, { role: 'user', content: input }, admitted);
}

export function followUp(draft: Draft, ask: Ask): void {
  const { request, earlierUsage, serverCallOpen, erasedAt } = draft.run;
  if (erasedAt !== undefined) {
    throw new RequestRefused(
      'wrong_state',
      "This run's content was erased, so it cannot be continued. Start a new run.",
    );
  }
  if (!hasEnded(draft.run)) {
    throw new RequestRefused('wrong_state', 'This run is still open. Wait for it to end, or cancel it first.');
  }
  if (serverCallOpen || (request.ending && spoilsHistory(request.ending))) {
    throw new RequestRefused('wrong_state', 'The model cannot continue this conversation. Start a new run.');
  }
  draft.editRun().earlierUsage = addUsage(earlierUsage ?? NO_USAGE, request.usage);
  beginRequest(draft, ask);
}

/** Does nothing to a request that is already ending. */
export function cancelRequest(draft: Draft): void {
  if (!draft.run.request.ending) draft.editRun().request.ending = stoppedBy('cancelled');
}
