// A run as a conversation in time: what was asked, each request to the model, and the calls that it led to.
import { type Call, type CallStatus, callId } from '../calls/call.ts';
import { NANO_PER_USD, type Usage } from '../run/budget.ts';
import type { InputMark, Mark, Spent, TurnMark } from '../run/marks.ts';
import type { Message, RunState } from '../run/state.ts';
import { replyText } from './events.ts';
import { isoTime } from './run.ts';
import type { TrailView } from './writes.ts';

/** What a caller sent, in a task or a follow-up. */
export interface InputTurn {
  kind: 'input';
  at: string;
  text: string;
  /** Its images and documents, which are not given. */
  attachments: number;
}

/** A call's course. Its arguments and result are in the run's `calls`, under the same id. */
export interface CallCourse {
  id: string;
  kind: 'read' | 'write';
  /** The calls whose results it relies on. */
  needs: string[];
  /** Each status that it has had, from when it was proposed. */
  phases: { status: CallStatus; at: string }[];
  trail: TrailView[];
}

/** One request to the model. */
export interface ModelTurn {
  kind: 'model';
  /** The `attempt` of its events. */
  attempt: number;
  /** `discarded`: the request failed or its reply could not be used, and nothing came of it. */
  outcome: 'under_way' | 'stored' | 'discarded';
  startedAt: string;
  endedAt: string | null;
  /** The model's own words. They prove nothing. */
  text: string;
  usage: Pick<Usage, 'inputTokens' | 'outputTokens' | 'cacheReadTokens' | 'cacheWriteTokens' | 'usd'>;
  calls: CallCourse[];
}

export type TurnView = InputTurn | ModelTurn;

const isTurnMark = (mark: Mark<string>): mark is TurnMark => mark.length !== 3;

const inputMarks = ({ origin, run }: RunState): InputMark[] => [[0, origin.createdAt, 0], ...(run.followUps ?? [])];

/** A reply's mark is on the earliest of its calls, so its calls run up to the next that has one. */
function markedTurns({ run, calls }: RunState): { mark: TurnMark; calls: Call[] }[] {
  const turns = run.marks.filter(isTurnMark).map((mark) => ({ mark, calls: [] as Call[] }));
  for (const call of calls) {
    const mark = call.marks.find(isTurnMark);
    if (mark) turns.push({ mark, calls: [] });
    turns.at(-1)?.calls.push(call);
  }
  return turns;
}

/** The indexes of the messages whose words `turnViews` gives. Tool results and Readback's own prompts are not among them. */
export function spokenMessages(state: RunState): number[] {
  if (state.run.erasedAt !== undefined) return [];
  return [
    ...inputMarks(state).map(([, , message]) => message),
    ...markedTurns(state).flatMap(({ mark }) => (mark[2] === 'reply' ? mark[6] : [])),
  ];
}

function inputTurn(at: number, message: Message | undefined): InputTurn {
  const content = message?.content ?? '';
  if (typeof content === 'string') return { kind: 'input', at: isoTime(at), text: content, attachments: 0 };
  const texts = content.filter(({ type }) => type === 'text').map(({ text }) => text);
  return { kind: 'input', at: isoTime(at), text: texts.join('\n\n'), attachments: content.length - texts.length };
}

function usageOf(spent: Spent): ModelTurn['usage'] {
  const [inputTokens = 0, outputTokens = 0, cacheReadTokens = 0, cacheWriteTokens = 0, cost = 0] = spent;
  const usd = cost === null ? null : cost / NANO_PER_USD;
  return { inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens, usd };
}

function callCourse(runId: string, { index, kind, needs, marks, trail }: Call): CallCourse {
  return {
    id: callId(runId, index),
    kind,
    needs: needs.map((need) => callId(runId, need)),
    phases: marks.flatMap((mark) => (isTurnMark(mark) ? [] : { status: mark[2], at: isoTime(mark[1]) })),
    trail: trail.map((entry) => ({ ...entry, at: isoTime(entry.at) })),
  };
}

function endedTurn(mark: TurnMark, reply: Message | undefined, calls: CallCourse[]): ModelTurn {
  const [, at, kind, attempt, tookMs, spent] = mark;
  return {
    kind: 'model',
    attempt,
    outcome: kind === 'reply' ? 'stored' : 'discarded',
    startedAt: isoTime(at - tookMs),
    endedAt: isoTime(at),
    text: reply ? replyText(reply) : '',
    usage: usageOf(spent),
    calls,
  };
}

function turnUnderWay({ run: { turn } }: RunState): ModelTurn | null {
  if (turn.step?.phase !== 'held') return null;
  return {
    kind: 'model',
    attempt: turn.attempt,
    outcome: 'under_way',
    startedAt: isoTime(turn.step.since),
    endedAt: null,
    text: '',
    usage: usageOf([]),
    calls: [],
  };
}

/** `messages` are those of `spokenMessages`, by index. One that is missing was erased, and gives no words. */
export function turnViews(state: RunState, messages: ReadonlyMap<number, Message | undefined>): TurnView[] {
  const inputs = inputMarks(state).map(([id, at, message]) => ({ id, view: inputTurn(at, messages.get(message)) }));
  const turns = markedTurns(state).map(({ mark, calls }) => {
    const reply = mark[2] === 'reply' ? messages.get(mark[6]) : undefined;
    const courses = calls.map((call) => callCourse(state.origin.id, call));
    return { id: mark[0], view: endedTurn(mark, reply, courses) };
  });
  const past = [...inputs, ...turns].sort((a, b) => a.id - b.id).map(({ view }) => view);
  const underWay = turnUnderWay(state);
  return underWay ? [...past, underWay] : past;
}
