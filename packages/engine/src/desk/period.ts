// The `since` and `until` of a list.
import { expirySchema, invalidRequest, isoTime } from '@readback/core';
import { type Period, timeOfId } from '@readback/ledger';
import { z } from 'zod';

/** An id holds the time by the clock of the process that made it, while a view gives the database's. */
const CLOCK_SLACK_MS = 1_000;

const FORMS = 'an ISO time with its zone (2026-03-01T14:00:00Z), or how long ago in s, m, h or d (2h)';

/** It stays text, so that a filter that has been parsed can be parsed again. */
const moment = z.string().refine((text) => expirySchema.safeParse(text).success, `must be ${FORMS}`);

export const periodFields = {
  since: moment.optional().describe(`Begun at or after this: ${FORMS}.`),
  until: moment.optional().describe(`Begun before this: ${FORMS}.`),
};

interface Bounds {
  since?: string;
  until?: string;
}

function timeOf(text: string | undefined, now: number): number | undefined {
  const parsed = text === undefined ? null : expirySchema.parse(text);
  if (!parsed) return undefined;
  return 'at' in parsed ? parsed.at : now - parsed.inMs;
}

function readPeriod(bounds: Bounds, now: number): Required<Period> {
  const [since = -Infinity, until = Infinity] = [timeOf(bounds.since, now), timeOf(bounds.until, now)];
  if (since > until) throw invalidRequest(`since: ${isoTime(since)} is later than until, ${isoTime(until)}.`);
  return { since, until };
}

export interface Window {
  /** Wide enough for all that is in the window. */
  ids: Period;
  /** Goes by the time that is shown, unless that is far from the id's. So adjoining windows leave nothing out. */
  has(id: string, shownTime: string): boolean;
}

export function windowOf(bounds: Bounds, now: number): Window {
  const { since, until } = readPeriod(bounds, now);
  return {
    ids: {
      since: bounds.since === undefined ? undefined : since - CLOCK_SLACK_MS,
      until: bounds.until === undefined ? undefined : until + CLOCK_SLACK_MS,
    },
    has(id, shownTime) {
      const [made, shown] = [timeOfId(id), Date.parse(shownTime)];
      const time = Math.abs(shown - made) < CLOCK_SLACK_MS ? shown : made;
      return time >= since && time < until;
    },
  };
}
