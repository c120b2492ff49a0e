import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { inOrder } from './in-order.ts';
import type { Line } from './lines.ts';

async function* endless(size: number): AsyncGenerator<Line> {
  const bytes = Buffer.alloc(size);
  for (let number = 1; ; number++) yield { number, bytes, end: number * size };
}

test.for([
  [10, 1_024],
  [10_000_000, 4],
])('with lines of %i bytes it reads %i ahead, and a failure ends the reading', async ([size, ahead]) => {
  const settle: (() => void)[] = [];
  const reported: number[] = [];
  const work = ({ number }: Line) =>
    new Promise<number>((resolve, reject) => {
      settle.push(() => (number === 1 ? reject(new Error('outage')) : resolve(number)));
    });
  const done = inOrder(endless(size), work, async (number) => void reported.push(number));

  await nextTurn();
  expect(settle).toHaveLength(ahead);
  for (const end of settle.toReversed()) end();

  await expect(done).rejects.toThrow('outage');
  expect(reported).toEqual(Array.from({ length: ahead - 1 }, (_, at) => at + 2));
});
