import { cancelRequest, followUp } from '@readback/core';
import { expect, test } from 'vitest';
import { MemoryRun } from '../../../core/test/memory-run.ts';
import { Decision } from './decision.ts';

test('each request that ends within one commit is tallied', () => {
  const { state, circumstances } = new MemoryRun();
  const goOn = (draft) => followUp(draft, { input: 'Go on.', expect: [], deadline: null, keyId: null });
  const pending = [cancelRequest, cancelRequest, goOn, cancelRequest, goOn].map((transition) => ({ transition }));

  const { tallies } = new Decision({ ...state, version: 1 }, pending, circumstances);

  expect(tallies).toMatchObject([
    { status: 'cancelled', requests: 1 },
    { status: 'cancelled', requests: 1 },
  ]);
});
