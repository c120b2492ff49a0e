import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS, resultsMessage } from '../index.ts';

const returned = (output) => ({ toolUseId: 'toolu', kind: 'read', status: 'completed', reason: 'returned', output });
const texts = (calls) => resultsMessage(calls).content.map(({ content }) => content);

test('results fit both limits, are marked when cut, and never hold half an emoji', () => {
  const size = fc.oneof(fc.nat(100), fc.integer({ min: 20_000, max: 40_000 }));
  const output = fc.tuple(fc.nat(1), size).map(([odd, count]) => `"${'a'.repeat(odd)}${'😀'.repeat(count)}"`);
  const property = fc.property(fc.array(output, { minLength: 1, maxLength: 12 }), (outputs) => {
    const shown = texts(outputs.map(returned));
    expect(shown.join('').length).toBeLessThanOrEqual(LIMITS.turnResultChars);
    shown.forEach((text, at) => {
      expect(text.length).toBeLessThanOrEqual(LIMITS.resultChars);
      expect(text.isWellFormed() && !text.includes('\uFFFD')).toBe(true);
      if (outputs[at].length < 1_000) expect(text).toBe(outputs[at]);
      else if (text !== outputs[at]) expect(text.slice(-50)).toContain(`[cut: ${outputs[at].length} characters`);
    });
  });
  fc.assert(property, { seed: 17, numRuns: 40 });
});

test('results that just fit are left whole', () => {
  const outputs = Array(LIMITS.turnResultChars / LIMITS.resultChars).fill('1'.repeat(LIMITS.resultChars));
  expect(texts(outputs.map(returned))).toEqual(outputs);
});

test("a cut leaves a write's status in view", () => {
  const write = { ...returned(`"${'a'.repeat(99_000)}"`), kind: 'write', status: 'verified', reason: 'read_back' };
  expect(texts([write])[0]).toMatch(/^\{"status":"verified".*\[cut: /);
});
