import type { Dice } from './dice.ts';
import { type Payment, TERMS } from './terms.ts';

type ToolCall = [tool: string, input: Payment | { account: string }];

export interface ChaosTask {
  /** Its input and its idempotency key. */
  name: string;
  /** What the model asks for in each turn, whatever the results. Then it claims success. */
  turns: ToolCall[][];
  /** What the approver does, if asked. */
  decision: 'approve' | 'deny' | 'ignore';
  cancelAfterMs: number | null;
}

/** This many neighbouring tasks share one contended account. */
const NEIGHBOURS = 25;

const taskName = (index: number): string => `task-${index}`;

export function taskAt(dice: Dice, index: number): ChaosTask {
  const name = taskName(index);
  const contended = dice.pick(`${name}/account`, { own: 4, shared: 1 }) === 'shared';
  const account = contended ? `shared-${Math.floor(index / NEIGHBOURS)}` : `own-${index}`;
  const read: ToolCall = ['balance', { account }];

  function write(part: string): ToolCall {
    const ref = `${name}-${part}`;
    const cents = dice.between(`${ref}/cents`, 1, TERMS.approvalAboveCents * 1.5);
    return [dice.pick(`${ref}/tool`, { deduplicating: 2, plain: 2, blind: 1 }), { ref, account, cents }];
  }
  const shapes = {
    reads: [[read, ['balance', { account: `other-${index}` }] satisfies ToolCall]],
    readThenWrite: [[read], [write('a')]],
    readAndWrite: [[read, write('a')]],
    twoWrites: [[read, write('a'), write('b')]],
    repeat: [[read, write('a')], [write('a')]],
  };
  const shape = dice.pick(`${name}/shape`, { reads: 2, readThenWrite: 2, readAndWrite: 4, twoWrites: 1, repeat: 2 });
  const cancelled = dice.pick(`${name}/cancel`, { no: 9, yes: 1 }) === 'yes';
  return {
    name,
    turns: shapes[shape],
    decision: dice.pick(`${name}/decision`, { approve: 4, deny: 1, ignore: 1 }),
    cancelAfterMs: cancelled ? dice.between(`${name}/cancel-after`, 0, 400) : null,
  };
}
