import { ledgerOn } from '@readback/ledger';
import { expect, test } from 'vitest';
import { RunCache } from '../../packages/engine/src/store/run-cache.ts';

const PAUSED = JSON.stringify({ 'tool.get_order': { reason: 'paused', until: Number.MAX_SAFE_INTEGER } });
const reading = (holds) => ({ now: Date.now(), incarnation: 'one', holds, topics: '' });

test('a slow statement from before a pause does not lift it from the cache that head starts rely on', () => {
  const cache = new RunCache(ledgerOn(null));

  cache.observe(reading(PAUSED), 2);
  cache.observe(reading('{}'), 1);
  expect([...cache.holds.parsed.keys()]).toEqual(['tool.get_order']);

  cache.observe(reading('{}'), 3);
  expect(cache.holds.parsed.size).toBe(0);
});
