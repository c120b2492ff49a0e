// A call's tries, and each question put to its destination.
import type { TrailView } from '@readback/core';
import type { ReactNode } from 'react';
import { clockTime, duration, fullTime, words } from './format.ts';
import type { Tone } from './status.tsx';

const KINDS: Record<TrailView['kind'], string> = { attempt: 'Tried', send: 'Sent', probe: 'Looked up' };

const OUTCOMES: Partial<Record<string, [string, Tone]>> = {
  'attempt returned': ['It answered', 'busy'],
  'send acknowledged': ['The destination acknowledged it', 'busy'],
  'send tool_error': ['No usable reply came', 'doubt'],
  'send timed_out': ['No reply came in time', 'doubt'],
  'send worker_lost': ['The worker stopped before a reply came', 'doubt'],
  'send handed_over': ['The worker stopped before a reply came', 'doubt'],
  'probe no_read_back': ['This tool has no way to ask', 'doubt'],
  'probe read_back': ['Found, and it matches', 'good'],
  'probe not_final': ['Found, and not final yet', 'busy'],
  'probe mismatch': ['Found, but it differs from what was asked', 'bad'],
  'probe failed_at_destination': ['Found, and it failed there', 'bad'],
  'probe absent': ['Not found, which does not prove that it will never land', 'doubt'],
  'probe tool_error': ['The destination could not be asked', 'doubt'],
  'probe timed_out': ['The destination did not answer in time', 'doubt'],
};

export function describeTry({ kind, outcome }: TrailView): { verb: string; outcome: string; tone: Tone } {
  const [sentence, tone] = OUTCOMES[`${kind} ${outcome}`] ?? [words(outcome), kind === 'probe' ? 'doubt' : 'bad'];
  return { verb: KINDS[kind], outcome: sentence, tone };
}

export function Trail({ entries }: { entries: TrailView[] }): ReactNode {
  return (
    <ol className="trail">
      {entries.map((entry) => {
        const { verb, outcome, tone } = describeTry(entry);
        return (
          <li key={`${entry.kind} ${entry.at} ${entry.outcome}`} data-tone={tone}>
            <span>
              <strong>{entry.times ? `${verb} ${entry.times} times` : verb}.</strong> {outcome}.
            </span>
            <span className="muted small">
              <time dateTime={entry.at} title={fullTime(entry.at)}>
                {clockTime(entry.at)}
              </time>{' '}
              · {duration(entry.ms)}
            </span>
          </li>
        );
      })}
    </ol>
  );
}
