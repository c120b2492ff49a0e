import { readClock } from '@readback/ledger';
import type { Engine } from '../engine.ts';
import { bounded } from '../work/bounded.ts';

const ANSWER_MS = 2_000;

export async function checkHealth({ ledger, queues }: Engine): Promise<{ ledger: boolean; queues: boolean }> {
  const answers = (ask: () => Promise<unknown>): Promise<boolean> =>
    bounded(ANSWER_MS, ask).result.then(
      () => true,
      () => false,
    );
  const [ledgerAnswers, queuesAnswer] = await Promise.all([answers(() => readClock(ledger)), answers(queues.ping)]);
  return { ledger: ledgerAnswers, queues: queuesAnswer };
}
