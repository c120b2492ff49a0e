import { expect, test } from 'vitest';
import { z } from 'zod';
import { readyRead } from '../../test/tools.ts';
import { LIMITS, shapeResult } from '../index.ts';

const circular = {};
circular.self = circular;
const fail = () => {
  throw new Error('secret');
};

test.each([
  ['a wrong type', { output: z.object({ id: z.string() }) }, { id: 1 }],
  ['an invalid date', { output: z.date() }, new Date(Number.NaN)],
  ['a circle', { output: z.unknown() }, circular],
  ['a getter that throws', { output: z.object({ id: z.string() }) }, Object.defineProperty({}, 'id', { get: fail })],
  ['a refinement that rejects', { output: z.string().refine(async () => fail()) }, ''],
  ['a pendingReview that throws', { pendingReview: fail }, {}],
])('%s is a problem to report, not a throw', async (_name, options, returned) => {
  expect(await shapeResult(readyRead(options), returned)).toEqual({
    outputProblem: expect.not.stringMatching('secret'),
  });
});

test('a result too long to store is cut, and is still JSON', async () => {
  const { output } = await shapeResult(readyRead({ output: z.string() }), '"'.repeat(LIMITS.storedOutputChars));
  expect(output.length).toBeLessThanOrEqual(LIMITS.storedOutputChars);
  expect(JSON.parse(output)).toContain('[cut: ');
});

test('an async pendingReview is judged by its answer', async () => {
  expect(await shapeResult(readyRead({ pendingReview: async () => false }), {})).toEqual({ output: '{}' });
});
