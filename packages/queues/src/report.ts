import type { Logger } from '@readback/core';

const QUIET_MS = 5_000;

export type Trouble =
  'dispatch_failed' | 'fetch_failed' | 'intake_postponed' | 'schedule_failed' | 'publish_failed' | 'connection_failed';
export type Report = (reason: Trouble, error: unknown, queue?: string) => void;

/** An outage fails every command, so each reason is logged once in a while, with a count of those left out. */
export function troubleReporter(log: Logger): Report {
  const last = new Map<Trouble, { at: number; omitted: number }>();
  return (reason, err, queue) => {
    const previous = last.get(reason);
    const at = performance.now();
    if (previous && at - previous.at < QUIET_MS) {
      previous.omitted++;
      return;
    }
    last.set(reason, { at, omitted: 0 });
    const sentence = reason === 'intake_postponed' ? 'A job was put back' : 'The queues could not be used';
    log.warn({ reason, queue, err, omitted: previous?.omitted ?? 0 }, sentence);
  };
}
