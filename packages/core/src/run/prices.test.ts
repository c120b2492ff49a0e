import { expect, test } from 'vitest';
import { costOf } from './prices.ts';

const M = 1_000_000;
const PRICE = { input: 2, output: 10, cacheRead: 0.1, longPrompt: { overTokens: M, factor: 5 } };
const NONE = { inputTokens: 0, outputTokens: 0, cacheReadTokens: 0, cacheWriteTokens: 0, cacheWriteHourTokens: 0 };

test.each([
  [{ inputTokens: M }, {}, 2],
  [{ outputTokens: 2 * M }, {}, 20],
  [{ cacheReadTokens: M }, {}, 0.1],
  [{ cacheWriteTokens: M }, {}, 2.5],
  [{ cacheWriteTokens: M, cacheWriteHourTokens: M / 2 }, {}, 3.25],
  [{ inputTokens: M, cacheReadTokens: M, outputTokens: M }, {}, 60.5],
  [{ inputTokens: M, webSearches: 3 }, { inference_geo: 'us' }, 2.23],
])('%j with %j costs %d dollars', (usage, params, usd) => {
  expect(costOf({ ...NONE, webSearches: 0, ...usage }, PRICE, params)).toBeCloseTo(usd, 9);
});
