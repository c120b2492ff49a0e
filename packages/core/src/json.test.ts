import { expect, test } from 'vitest';
import { cutText, digest } from './json.ts';

test.each([0, 5, 40, 41, 199])('text cut to %i characters is no longer, and splits no emoji', (max) => {
  const cut = cutText('😀'.repeat(100), max);
  expect(cut.length).toBeLessThanOrEqual(max);
  expect(cut).not.toMatch(/[\p{Surrogate}\uFFFD]/u);
});

test('a digest ignores the order of keys, and not that of items', () => {
  expect(digest({ a: { b: 1, c: 2 }, d: 3 })).toBe(digest({ d: 3, a: { c: 2, b: 1 } }));
  expect(digest([1, 2])).not.toBe(digest([2, 1]));
});
