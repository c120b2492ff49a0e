// The steps of a timeline.
import { Collapsible } from '@base-ui/react/collapsible';
import type { CallCourse, InputTurn, ModelTurn } from '@readback/core';
import { ChevronRight, Sparkles, User } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import type { CallView } from 'readback/client';
import { counted, duration, roughCount, tokensOf, usd } from '../../ui/format.ts';
import { Facts } from '../../ui/layout.tsx';
import { Badge, CALL_TONES, Status } from '../../ui/status.tsx';
import { Code, LongText, Text, Value } from '../../ui/text.tsx';
import { Trail } from '../../ui/trail.tsx';
import { type Bar, callBars, modelBar } from './bars.ts';
import type { Scale } from './scale.ts';

interface Timed {
  scale: Scale;
  now: number;
}

const PREVIEW_CHARS = 120;

function Track({ bars, scale }: { bars: Bar[]; scale: Scale }): ReactNode {
  const between = ({ from, to }: { from: number; to: number }): CSSProperties => ({
    left: `${scale.place(from) * 100}%`,
    width: `${(scale.place(to) - scale.place(from)) * 100}%`,
  });
  return (
    <span className="track" aria-hidden>
      {scale.folds.map((fold) => (
        <span key={fold.from} className="bar" data-kind="fold" style={between(fold)} />
      ))}
      {bars.map((bar, at) => (
        <span
          key={at}
          className="bar"
          data-kind={bar.kind}
          data-tone={bar.tone}
          title={bar.title}
          style={between(bar)}
        />
      ))}
    </span>
  );
}

export function InputRow({ turn: { text, attachments } }: { turn: InputTurn }): ReactNode {
  return (
    <li className="said input">
      <span className="speaker">
        <User /> Asked
      </span>
      <p className="prose">
        <LongText>{text}</LongText>{' '}
        {attachments > 0 && <span className="muted">({counted(attachments, 'attachment')})</span>}
      </p>
    </li>
  );
}

export function ModelRow({ turn, number, scale, now }: Timed & { turn: ModelTurn; number: number }): ReactNode {
  const { outcome, usage, text } = turn;
  const bar = modelBar(turn, now);
  return (
    <li className="turn">
      <div className="step">
        <span className="label">
          <Sparkles />
          <strong>{outcome === 'discarded' ? 'No usable reply' : `Turn ${number}`}</strong>
          {outcome === 'under_way' ? (
            <Badge tone="busy">Under way</Badge>
          ) : (
            <span className="muted small end">
              {roughCount(tokensOf(usage))} tokens · {usd(usage.usd)}
            </span>
          )}
        </span>
        <Track bars={[bar]} scale={scale} />
        <span className="took">{duration(bar.to - bar.from)}</span>
      </div>
      {text && (
        <div className="said model">
          <span className="speaker">The model says</span>
          <p className="prose">
            <LongText>{text}</LongText>
          </p>
        </div>
      )}
    </li>
  );
}

interface CallProps extends Timed {
  course: CallCourse;
  calls: Map<string, CallView & { number: number }>;
}

function gist({ input }: CallView): string {
  const parts = input && typeof input === 'object' ? Object.values(input) : [input];
  return parts
    .map((part) => (typeof part === 'string' ? part : JSON.stringify(part)).slice(0, PREVIEW_CHARS))
    .join(', ')
    .slice(0, PREVIEW_CHARS);
}

export function CallRow({ course, calls, scale, now }: CallProps): ReactNode {
  const call = calls.get(course.id);
  // The run and its turns are read apart, so one may be a moment ahead.
  if (!call) return null;
  const { tool, status, number, input, output, message, outputProblem } = call;
  const { trail } = course;
  const bars = callBars(course, now);
  const needs = course.needs.flatMap((id) => calls.get(id) ?? []);
  const times = (isProbe: boolean): number =>
    trail.reduce((sum, { kind, times = 1 }) => sum + ((kind === 'probe') === isProbe ? times : 0), 0);
  const notes = [
    course.kind === 'write' && 'write',
    needs.length > 0 && `needs ${needs.map((need) => `#${need.number}`).join(', ')}`,
    times(false) > 1 && counted(times(false), 'attempt'),
    times(true) > 0 && counted(times(true), 'read-back'),
    call.repeat && 'a repeat, not sent',
  ].filter(Boolean);
  const tookMs = Math.max(...bars.map(({ to }) => to)) - Math.min(...bars.map(({ from }) => from));

  return (
    <Collapsible.Root render={<li className="call" />}>
      <Collapsible.Trigger className="step">
        <span className="label">
          <ChevronRight className="chevron" />
          <span className="name">
            <span className="clip">
              <span className="muted">#{number}</span> <Code>{tool}</Code>
            </span>
            <span className="muted small clip">
              {notes.map((note) => `${note} · `)}
              <Text>{gist(call)}</Text>
            </span>
          </span>
          <Status of={status} tones={CALL_TONES} />
        </span>
        <Track bars={bars} scale={scale} />
        <span className="took">{bars.length > 0 && duration(tookMs)}</span>
      </Collapsible.Trigger>
      <Collapsible.Panel className="call-details">
        <Facts
          of={{
            Arguments: <Value value={input} />,
            Needs: needs.map((need) => `#${need.number} ${need.tool}`).join(', ') || null,
            'The model was told': message && <Text>{message}</Text>,
            Result: output !== null && <Value value={output} />,
            Problem: outputProblem && <Text>{outputProblem}</Text>,
            Tries: trail.length > 0 && <Trail entries={trail} />,
          }}
        />
      </Collapsible.Panel>
    </Collapsible.Root>
  );
}
