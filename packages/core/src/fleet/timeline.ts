// All that happened in a run, in order. It holds no arguments, results or words.
import { type Call, callId } from '../calls/call.ts';
import type { Mark } from '../run/marks.ts';
import type { RunState } from '../run/state.ts';
import { isoTime } from '../views/run.ts';

export interface TimelineEntry {
  at: string;
  subject: 'run' | 'model' | 'call';
  callId: string | null;
  tool: string | null;
  /** A status, what became of a reply, or a try and its outcome, such as `send: timed_out`. */
  event: string;
  /** How long a try took. It is placed at its end. */
  tookMs: number | null;
}

export function runTimeline({ origin, run, calls }: RunState): TimelineEntry[] {
  type Placed = Omit<TimelineEntry, 'at'> & { at: number; order: number };
  const about = (call?: Call): Pick<Placed, 'subject' | 'callId' | 'tool'> =>
    call
      ? { subject: 'call', callId: callId(origin.id, call.index), tool: call.tool }
      : { subject: 'run', callId: null, tool: null };

  function fromMark(mark: Mark<string>, call?: Call): Placed {
    const [order, at, event] = mark;
    if (mark.length === 3) return { at, order, ...about(call), event, tookMs: null };
    return { at, order, ...about(), subject: 'model', event: event === 'reply' ? 'replied' : 'no reply', tookMs: null };
  }

  function fromTrail(call: Call): Placed[] {
    return call.trail.map(({ kind, at, ms, outcome, times }) => {
      const event = `${kind}: ${outcome}${times ? ` (${times} times)` : ''}`;
      // It comes before the change of status that it led to.
      return { at: at + ms, order: 0, ...about(call), event, tookMs: ms };
    });
  }

  return [
    ...run.marks.map((mark) => fromMark(mark)),
    ...calls.flatMap((call) => [...call.marks.map((mark) => fromMark(mark, call)), ...fromTrail(call)]),
  ]
    .sort((a, b) => a.at - b.at || a.order - b.order)
    .map(({ at, order: _, ...entry }) => ({ at: isoTime(at), ...entry }));
}
