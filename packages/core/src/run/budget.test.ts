import { expect, test } from 'vitest';
import { MemoryRun, READS } from '../../test/memory-run.ts';
import { DEFAULT_BUDGET, hasEnded } from '../index.ts';

test.each([
  [{ turns: 5 }, { turns: 2 }, { turns: 2 }],
  [{ turns: 5 }, { turns: 9 }, { turns: 5 }],
  [{ turns: 5 }, { turns: undefined }, { turns: 5 }],
  [{ toolCalls: 5 }, { toolCalls: 0 }, { toolCalls: 0 }],
  [{ usd: null }, { usd: 1 }, { usd: 1 }],
  [{ usd: 1 }, { usd: null }, { usd: 1 }],
])("an agent's %j and a caller's %j give %j", (budget, asked, kept) => {
  expect(new MemoryRun({ budget, asked }).state.run.request.budget).toEqual({ ...DEFAULT_BUDGET, ...kept });
});

test.each([
  [{ turns: 3 }, {}, 3],
  [{ toolCalls: 2 }, {}, 2],
  [{ tokens: 250 }, { inputTokens: 10, cacheReadTokens: 50, cacheWriteTokens: 40 }, 2],
  [{ usd: 1 }, { usd: 0.4 }, 2],
  [{ usd: 1 }, { usd: null }, 0],
  [{ seconds: 2 }, {}, 2],
])('%j stops an endless loop whose turns spend %j after %i calls', (budget, spent, completed) => {
  const run = new MemoryRun({ budget });
  while (!hasEnded(run.state.run)) {
    run.propose([{ tool: 'look' }], spent);
    for (const job of [...run.jobs]) {
      const claim = run.claim(job);
      run.now += 1_000;
      run.read(claim, READS.returned);
    }
  }
  expect(run.state.run.status).toBe('budget_exceeded');
  expect(run.state.calls.filter(({ status }) => status === 'completed')).toHaveLength(completed);
  expect(run.messages.at(-1).content).toMatchObject([{ type: 'tool_result' }]);
});
