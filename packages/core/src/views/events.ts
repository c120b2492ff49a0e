// A run's marks as the events that callers see.
import { type CallStatus, callId } from '../calls/call.ts';
import type { Mark } from '../run/marks.ts';
import { statusMessage } from '../run/sentences.ts';
import type { Message, RunState, RunStatus } from '../run/state.ts';
import { type Effects, runEffects } from '../run/status.ts';
import { isoTime } from './run.ts';

/** Ids count up from 1 within a run, with no gaps. */
type Stored<Fields> = { id: number; at: string } & Fields;

export type StoredEvent =
  /** `statusMessage` and `effects` come with the status that the run has now, and not with an earlier one. */
  | Stored<{ type: 'run.status'; status: RunStatus; statusMessage?: string; effects?: Effects }>
  | Stored<{ type: 'call.status'; callId: string; tool: string; status: CallStatus }>
  /** The whole text of the reply. It replaces the deltas of its attempt, and is empty once the run is erased. */
  | Stored<{ type: 'reply.stored'; attempt: number; text: string }>
  /** It retracts the deltas of its attempt. */
  | Stored<{ type: 'reply.discarded'; attempt: number }>;

/** The model's words as they arrive. `offset` counts the UTF-16 code units of this attempt that precede them. */
export interface TextDelta {
  type: 'text.delta';
  attempt: number;
  offset: number;
  text: string;
}

export type RunEvent = StoredEvent | TextDelta;

/** A reply's text is in the history, at the index `message`. */
export type MarkedEvent =
  Exclude<StoredEvent, { type: 'reply.stored' }> | Stored<{ type: 'reply.stored'; attempt: number; message: number }>;

export function eventsAfter(state: RunState, after: number): MarkedEvent[] {
  const { origin, run, calls } = state;
  const events: MarkedEvent[] = [];

  function collect<Status>(
    marks: readonly Mark<Status>[],
    show: (stamp: Stored<object>, status: Status) => MarkedEvent,
  ): void {
    for (const mark of marks.slice(marks.findLastIndex(([id]) => id <= after) + 1)) {
      const stamp = { id: mark[0], at: isoTime(mark[1]) };
      events[stamp.id - after - 1] =
        mark.length === 3
          ? show(stamp, mark[2])
          : mark.length === 7
            ? { type: 'reply.stored', ...stamp, attempt: mark[3], message: mark[6] }
            : { type: 'reply.discarded', ...stamp, attempt: mark[3] };
    }
  }

  const current = run.marks.findLast((mark) => mark.length === 3)?.[0];
  collect(run.marks, (stamp, status) => ({
    type: 'run.status',
    ...stamp,
    status,
    ...(stamp.id === current && { statusMessage: statusMessage(state), effects: runEffects(calls) }),
  }));
  for (const { index, tool, marks } of calls) {
    if ((marks.at(-1)?.[0] ?? 0) <= after) continue;
    collect(marks, (stamp, status) => ({
      type: 'call.status',
      ...stamp,
      callId: callId(origin.id, index),
      tool,
      status,
    }));
  }
  return events;
}

export function replyText({ content }: Message): string {
  return typeof content === 'string'
    ? content
    : content.map((block) => (block.type === 'text' ? block.text : '')).join('');
}

/** As much of one attempt's text as has arrived. */
export interface PartialReply {
  attempt: number;
  text: string;
}

/** How much of one attempt's text somebody has. */
export interface TextPosition {
  attempt: number;
  offset: number;
}

/** Pieces may be lost or repeated on the way, so one counts for as much as it continues the text with no gap. */
export function extendReply(reply: PartialReply, piece: PartialReply & TextPosition): PartialReply {
  if (piece.attempt < reply.attempt) return reply;
  const known = piece.attempt === reply.attempt ? reply.text : '';
  if (piece.offset > known.length) return reply;
  return { attempt: piece.attempt, text: known + piece.text.slice(known.length - piece.offset) };
}

/**
 * All that a reader lacks of the reply under way, once it has every stored event of `state`.
 * An attempt gets its mark when it stops holding the turn, so no delta can follow that mark.
 */
export function nextDelta({ run: { turn } }: RunState, reply: PartialReply, seen: TextPosition): TextDelta | null {
  const { attempt } = reply;
  if (turn.step?.phase !== 'held' || turn.attempt !== attempt) return null;
  const offset = seen.attempt === attempt ? seen.offset : 0;
  // Half a surrogate pair waits for its other half.
  const text = reply.text.slice(offset).replace(/[\ud800-\udbff]$/, '');
  return text ? { type: 'text.delta', attempt, offset, text } : null;
}
