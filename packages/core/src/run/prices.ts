import type { TokenUsage } from '../turn/reply.ts';

/** US dollars per million tokens. */
export interface Price {
  input: number;
  output: number;
  cacheRead: number;
  /** Every rate is multiplied for a request whose prompt is longer than `overTokens`. */
  longPrompt?: { overTokens: number; factor: number };
}

export const KNOWN_PRICES: Record<string, Price> = {
  'claude-opus-5-6': { input: 4, output: 20, cacheRead: 0.2 },
  'claude-sonnet-5-6': { input: 2, output: 10, cacheRead: 0.1 },
  'claude-haiku-5-5': { input: 0.1, output: 0.5, cacheRead: 0.01, longPrompt: { overTokens: 100_000, factor: 5 } },
};

const CACHE_WRITE_FACTOR = 1.25;
const CACHE_WRITE_HOUR_FACTOR = 2;
const US_INFERENCE_FACTOR = 1.1;
const USD_PER_WEB_SEARCH = 0.01;

export function costOf(usage: TokenUsage, price: Price, params: Record<string, unknown>): number {
  const shortWrites = usage.cacheWriteTokens - usage.cacheWriteHourTokens;
  const input =
    usage.inputTokens + shortWrites * CACHE_WRITE_FACTOR + usage.cacheWriteHourTokens * CACHE_WRITE_HOUR_FACTOR;
  const millionths = input * price.input + usage.outputTokens * price.output + usage.cacheReadTokens * price.cacheRead;

  const prompt = usage.inputTokens + usage.cacheReadTokens + usage.cacheWriteTokens;
  const length = price.longPrompt && prompt > price.longPrompt.overTokens ? price.longPrompt.factor : 1;
  const region = params.inference_geo === 'us' ? US_INFERENCE_FACTOR : 1;
  return (millionths * length * region) / 1e6 + usage.webSearches * USD_PER_WEB_SEARCH;
}
