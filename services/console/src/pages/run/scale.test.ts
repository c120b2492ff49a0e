import { expect, test } from 'vitest';
import { timeScale } from './scale.ts';

test('time is in proportion while there is no long wait', () => {
  const scale = timeScale(
    [1_000, 3_000],
    [
      [1_000, 1_500],
      [2_500, 3_000],
    ],
  );
  expect([0, 1_000, 1_500, 3_000, 9_000].map(scale.place)).toEqual([0, 0, 0.25, 1, 1]);
  expect(scale.timeAt(0.5)).toBe(2_000);
  expect(scale.folds).toEqual([]);
});

test("a day's wait is folded, and the work on each side keeps its proportions", () => {
  const day = 86_400_000;
  const scale = timeScale(
    [0, day + 300],
    [
      [0, 100],
      [20, 60],
      [day, day + 300],
    ],
  );
  expect(scale.folds).toEqual([{ from: 100, to: day }]);
  expect(scale.place(day) - scale.place(100)).toBeLessThan(0.15);
  expect((1 - scale.place(day)) / scale.place(100)).toBeCloseTo(3);
  expect(scale.timeAt(scale.place(day + 150))).toBeCloseTo(day + 150);
});

test('a run in which nothing has happened yet has an axis all the same', () => {
  expect(timeScale([5, 5], []).place(5)).toBe(0);
  expect(timeScale([5, 5], []).timeAt(1)).toBe(5);
  expect(timeScale([0, 60_000], []).timeAt(1)).toBe(60_000);
});
