import { expect, test } from 'vitest';
import { outcomeBuckets, outcomeWindow } from './outcomes.ts';

const NOW = Date.parse('2027-03-31T13:07:30Z');

test.each([
  ['hour', 12, '2027-03-31T12:10', '2027-03-31T13:05', '2027-03-31T13:10'],
  ['day', 24, '2027-03-30T14:00', '2027-03-31T13:00', '2027-03-31T14:00'],
  ['week', 28, '2027-03-24T18:00', '2027-03-31T12:00', '2027-03-31T18:00'],
  ['month', 30, '2027-03-02T00:00', '2027-03-31T00:00', '2027-04-01T00:00'],
])('the period %s has %i buckets in UTC, and ends with the current one', (period, count, ...times) => {
  const buckets = outcomeBuckets(outcomeWindow(period, NOW), []);
  const [earliest, start, end] = times.map((time) => `${time}:00.000Z`);

  expect(buckets).toHaveLength(count);
  expect(buckets[0].start).toBe(earliest);
  expect(buckets.at(-1)).toEqual({ start, end, ended: {}, tokens: 0, usd: 0, unpriced: 0 });
});
