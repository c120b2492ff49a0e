// A run's turns as bars in time.
import type { CallCourse, ModelTurn } from '@readback/core';
import type { CallStatus, TurnView } from 'readback/client';
import { duration, words } from '../../ui/format.ts';
import type { Tone } from '../../ui/status.tsx';
import { describeTry } from '../../ui/trail.tsx';
import type { Span } from './scale.ts';

export interface Bar {
  from: number;
  to: number;
  kind: 'model' | 'work' | 'probe' | 'wait';
  tone: Tone;
  title: string;
}

const WAITS: Partial<Record<CallStatus, Tone>> = {
  waiting: 'neutral',
  queued: 'neutral',
  awaiting_approval: 'warn',
  unknown_outcome: 'doubt',
};

const bar = (from: number, to: number, kind: Bar['kind'], tone: Tone, what: string): Bar => ({
  from,
  to: Math.max(from, to),
  kind,
  tone,
  title: `${what} (${duration(to - from)})`,
});

export function modelBar({ startedAt, endedAt, outcome }: ModelTurn, now: number): Bar {
  const tone = outcome === 'discarded' ? 'bad' : 'neutral';
  return bar(Date.parse(startedAt), endedAt ? Date.parse(endedAt) : now, 'model', tone, 'Asking the model');
}

/** Waits come from its statuses, and work from its trail, which lacks the try that is under way. */
export function callBars({ phases, trail }: CallCourse, now: number): Bar[] {
  const waits = phases.flatMap(({ status, at }, index) => {
    const next = phases[index + 1];
    const span = [Date.parse(at), next ? Date.parse(next.at) : now] as const;
    if (status === 'running') return bar(...span, next ? 'wait' : 'work', 'busy', 'Running');
    return WAITS[status] ? bar(...span, 'wait', WAITS[status], words(status)) : [];
  });
  const tries = trail.map((entry) => {
    const { verb, outcome, tone } = describeTry(entry);
    const from = Date.parse(entry.at);
    return bar(from, from + entry.ms, entry.kind === 'probe' ? 'probe' : 'work', tone, `${verb}. ${outcome}`);
  });
  return [...waits, ...tries];
}

/** From the earliest moment that is drawn to the latest, and the times at which work was being done. */
export function extentOf(turns: TurnView[], now: number): { whole: Span; busy: Span[] } {
  const spans = turns.flatMap((turn): Pick<Bar, 'from' | 'to' | 'kind'>[] => {
    const instant = (at: string): Pick<Bar, 'from' | 'to' | 'kind'> => ({
      from: Date.parse(at),
      to: Date.parse(at),
      kind: 'wait',
    });
    if (turn.kind === 'input') return [instant(turn.at)];
    const ofCalls = turn.calls.flatMap((call) => [...callBars(call, now), ...call.phases.map(({ at }) => instant(at))]);
    return [modelBar(turn, now), ...ofCalls];
  });
  const start = spans.reduce((least, { from }) => Math.min(least, from), spans[0]?.from ?? now);
  const end = spans.reduce((most, { to }) => Math.max(most, to), start);
  return { whole: [start, end], busy: spans.filter(({ kind }) => kind !== 'wait').map(({ from, to }) => [from, to]) };
}
