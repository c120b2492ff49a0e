import { type ReactNode, useState } from 'react';
import { count, counted, duration, roughCount, tokensOf, usd } from '../../ui/format.ts';
import { Card } from '../../ui/layout.tsx';
import { isOpen } from '../../ui/status.tsx';
import { useNow } from '../../ui/time.tsx';
import { extentOf } from './bars.ts';
import type { LoadedRun } from './live.ts';
import { CallRow, InputRow, ModelRow } from './rows.tsx';
import { type Scale, timeScale } from './scale.ts';

const TICKS = [0, 0.25, 0.5, 0.75, 1];
const FIRST_SHOWN = 150;

export function Timeline({ run, turns }: LoadedRun): ReactNode {
  const now = useNow(isOpen(run) ? (run.status === 'running' ? 250 : 1_000) : null);
  const [showsAll, setShowsAll] = useState(false);
  // The browser's clock may be behind the ledger's.
  const end = Math.max(now, Date.parse(run.updatedAt));
  const { whole, busy } = extentOf(turns, end);
  const scale = timeScale(whole, busy);
  const calls = new Map(run.calls.map((call, index) => [call.id, { ...call, number: index + 1 }]));

  let replies = 0;
  const rows = turns.flatMap((turn) => {
    if (turn.kind === 'input') return <InputRow key={`input ${turn.at}`} turn={turn} />;
    if (turn.outcome !== 'discarded') replies++;
    return [
      <ModelRow key={`model ${turn.attempt}`} turn={turn} number={replies} scale={scale} now={end} />,
      ...turn.calls.map((course) => <CallRow key={course.id} course={course} calls={calls} scale={scale} now={end} />),
    ];
  });
  const hidden = showsAll ? 0 : Math.max(0, rows.length - FIRST_SHOWN);
  const { usage } = run;
  const totals = [
    duration(whole[1] - whole[0]),
    counted(usage.turns, 'turn'),
    counted(run.calls.length, 'call'),
    `${roughCount(tokensOf(usage))} tokens`,
    usd(usage.usd),
  ];

  return (
    <Card title="Timeline" aside={<span className="muted small">{totals.join(' · ')}</span>}>
      <div className="timeline">
        <Axis scale={scale} start={whole[0]} />
        {hidden > 0 && (
          <p className="padded">
            <button type="button" className="link" onClick={() => setShowsAll(true)}>
              Show the {count(hidden)} earlier steps
            </button>
          </p>
        )}
        <ol>{rows.slice(hidden)}</ol>
        <ul className="legend" aria-label="Legend">
          <Key kind="model" tone="neutral" label="Model" />
          <Key kind="work" tone="busy" label="Tool" />
          <Key kind="work" tone="bad" label="Failed try" />
          <Key kind="work" tone="doubt" label="Outcome unknown" />
          <Key kind="probe" tone="good" label="Read-back" />
          <Key kind="wait" tone="neutral" label="Waiting" />
          {scale.folds.length > 0 && <Key kind="fold" tone="neutral" label="Idle time, not to scale" />}
        </ul>
      </div>
    </Card>
  );
}

function Axis({ scale, start }: { scale: Scale; start: number }): ReactNode {
  return (
    <div className="axis step" aria-hidden>
      <div className="track">
        {TICKS.map((place) => (
          <span key={place}>{duration(scale.timeAt(place) - start)}</span>
        ))}
      </div>
    </div>
  );
}

function Key({ kind, tone, label }: { kind: string; tone: string; label: string }): ReactNode {
  return (
    <li>
      <span className="bar" data-kind={kind} data-tone={tone} /> {label}
    </li>
  );
}
