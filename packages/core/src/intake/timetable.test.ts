import { expect, test } from 'vitest';
import { timetableOf } from './timetable.ts';

/** Berlin's clocks go from 02:00 to 03:00 on the one day, and from 03:00 back to 02:00 on the other. */
const SPRING = ['2027-03-28T00:00+01:00', '2027-03-28T04:00+02:00'];
const AUTUMN = ['2027-10-31T00:00+02:00', '2027-10-31T04:00+01:00'];

const berlin = new Intl.DateTimeFormat('en-GB', { timeZone: 'Europe/Berlin', timeStyle: 'short' });

test.for<[string, string[], string]>([
  ['30 2 * * *', SPRING, '03:00'],
  ['30 2 * * *', AUTUMN, '02:30'],
  ['30 2,14 * * *', SPRING, '03:00'],
  ['0 */2 * * *', SPRING, '03:00 04:00'],
  ['0 */2 * * *', AUTUMN, '02:00 04:00'],
  ['0 */30 2 * * SUN', AUTUMN, '02:00 02:30'],
  ['@hourly', SPRING, '01:00 03:00 04:00'],
  ['0 * * * *', AUTUMN, '01:00 02:00 02:00 03:00 04:00'],
])('"%s" over %j ticks at %s', ([cron, night, expected]) => {
  const timetable = timetableOf({ cron, timezone: 'Europe/Berlin' });
  const [from, to] = night.map(Date.parse);
  const ticks: number[] = [];
  for (let tick = timetable.after(from); tick <= to; tick = timetable.after(tick)) ticks.push(tick);

  expect(ticks.map((tick) => berlin.format(tick)).join(' ')).toBe(expected);
  for (let now = ticks[0]; now <= to; now += 600_000) {
    expect(timetable.upTo(now)).toBe(ticks.findLast((tick) => tick <= now));
  }
  expect(timetable.upTo(ticks[0] - 1)).toBeLessThanOrEqual(from);
});
