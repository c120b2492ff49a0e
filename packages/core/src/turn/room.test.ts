import { expect, test } from 'vitest';
import { MemoryRun } from '../../test/memory-run.ts';
import { readyAgent } from '../../test/tools.ts';
import { outputRoom, recordTurn } from '../index.ts';

const { snapshot } = readyAgent({ params: { max_tokens: 1_000 } });
const PRICE = { input: 1, output: 10, cacheRead: 0 };
const CUT = { inputTokens: 400, cacheReadTokens: 100, outputTokens: 1_000, usd: 0.0104 };

test.each([
  ['doubles with each cut', {}, 2, 4_000],
  ['is what the token budget leaves beside the prompt', { tokens: 3_600 }, 1, 1_600],
  ['is what the dollar budget leaves beside the prompt', { usd: 0.025_905 }, 1, 1_500],
  ["is never less than the agent's own", { tokens: 1_600 }, 1, 1_000],
])('the room for output %s', (_, budget, cuts, room) => {
  const run = new MemoryRun({ budget });
  for (let cut = 0; cut < cuts; cut++) run.apply(recordTurn, { kind: 'discard', reason: 'max_tokens' }, CUT);

  expect(outputRoom(run.state.run, snapshot, PRICE)).toBe(room);
});

test('the room for output stops at what any model gives', () => {
  const run = new MemoryRun();
  run.apply(recordTurn, { kind: 'discard', reason: 'max_tokens' }, CUT);

  expect(outputRoom(run.state.run, { ...snapshot, maxTokens: 100_000 }, undefined)).toBe(128_000);
});
