import { expect, test } from 'vitest';
import { mayStartAtOnce, roomForRuns, shareRoom } from './admission.ts';

const load = (tenant, counts = {}) => ({
  tenant,
  active: 0,
  moving: 0,
  stalled: 0,
  held: 0,
  hasWaiting: true,
  ...counts,
});

test('a run starts at once on a quiet fleet, and so does that of an idle tenant on a full one', () => {
  const full = [load('bulk', { active: 500, hasWaiting: false })];
  expect(mayStartAtOnce([load('bulk', { active: 3, hasWaiting: false })], 'bulk', undefined)).toBe(true);
  expect(mayStartAtOnce(full, 'bulk', undefined)).toBe(false);
  expect(mayStartAtOnce(full, 'day', undefined)).toBe(true);
});

test('no run passes those of its tenant that wait, or a cap', () => {
  expect(mayStartAtOnce([load('bulk')], 'bulk', undefined)).toBe(false);
  expect(mayStartAtOnce([], 'day', { perTenant: { activeRuns: 5 } })).toBe(false);
});

test('room goes to the tenants with the fewest under way, within their caps', () => {
  const loads = [
    load('bulk', { active: 60 }),
    load('day', { active: 1 }),
    load('capped'),
    load('idle', { hasWaiting: false }),
  ];
  const shares = shareRoom(loads, 10, { tenants: { capped: { activeRuns: 2 } } });
  expect(Object.fromEntries(shares)).toEqual({ capped: 2, day: 8 });
});

test('a tenant whose turns are held back gets no more, and takes nothing from the rest', () => {
  const shares = shareRoom([load('spent', { active: 8, held: 8 }), load('other', { active: 50 })], 4, undefined);
  expect(Object.fromEntries(shares)).toEqual({ other: 4 });
});

test('room grows with spare time, and ends with a busy worker or stalled turns', () => {
  const room = (counts, hasHeadroom) => roomForRuns([load('bulk', counts)], { hasHeadroom, finished: 0 });
  expect(room({ active: 1_600, moving: 1_600 }, true)).toBe(100);
  expect(room({ active: 64, moving: 64 }, false)).toBe(0);
  expect(room({ active: 64, moving: 64, stalled: 10 }, true)).toBe(0);
  // Runs that are stuck on a tool do not keep a busy worker from starting others.
  expect(room({ active: 300, moving: 0 }, false)).toBeGreaterThan(0);
});
