import { type ReactNode, useEffect, useState } from 'react';
import { fullTime, roughDuration } from './format.ts';

/** The time, kept current. With null it stands still. */
export function useNow(everyMs: number | null): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    if (everyMs === null) return;
    const timer = setInterval(() => setNow(Date.now()), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return now;
}

export function Ago({ at }: { at: string }): ReactNode {
  const ms = useNow(5_000) - Date.parse(at);
  const relative = ms < 0 ? `in ${roughDuration(-ms)}` : `${roughDuration(ms)} ago`;
  return (
    <time dateTime={at} title={fullTime(at)}>
      {Math.abs(ms) < 10_000 ? (ms < -5_000 ? 'in a moment' : 'just now') : relative}
    </time>
  );
}

export function When({ at }: { at: string }): ReactNode {
  return (
    <>
      <Ago at={at} /> <span className="muted">· {fullTime(at)}</span>
    </>
  );
}
