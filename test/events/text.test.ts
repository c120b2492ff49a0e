import { extendReply, nextDelta } from '@readback/core';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Progress } from '../../packages/cli/src/render/progress.ts';

test('pieces that are lost, repeated or out of order give whole characters, in order and with no gap', () => {
  const texts = ['', 'discarded 😀 words', 'the 😀😀 kept reply'];
  const piece = fc.record({ attempt: fc.constantFrom(1, 2), offset: fc.nat(12), length: fc.nat(9) });
  const state = { run: { turn: { attempt: 2, step: { phase: 'held' } } } };
  const property = fc.property(fc.array(piece, { size: 'medium' }), (pieces) => {
    let reply = { attempt: 0, text: '' };
    let shown = '';
    for (const { attempt, offset, length } of [...pieces, { attempt: 2, offset: 0, length: 99 }]) {
      reply = extendReply(reply, { attempt, offset, text: texts[attempt].slice(offset, offset + length) });
      const delta = nextDelta(state, reply, { attempt: 2, offset: shown.length });
      if (!delta) continue;
      expect(delta).toMatchObject({ attempt: 2, offset: shown.length, text: delta.text.toWellFormed() });
      shown += delta.text;
    }
    expect(shown).toBe(texts[2]);
  });
  fc.assert(property, { seed: 1 });
});

test("the terminal shows the model's words once, quoted and inert, and says when they are retracted", () => {
  const progress = new Progress();
  const events = [
    { type: 'reply.discarded' },
    { type: 'text.delta', text: 'Paid\u001b[2J' },
    { type: 'text.delta', text: '\nrun answered' },
    { type: 'reply.discarded' },
    { type: 'text.delta', text: 'Let me ' },
    { type: 'reply.stored', text: 'Let me look.' },
    { type: 'call.status', tool: 'get\norder', status: 'invalid' },
    { type: 'reply.stored', text: '' },
  ];

  expect(
    events
      .map((event) => progress.show(event))
      .join('')
      .split('\n'),
  ).toEqual([
    "The model's words (not proof of any write)",
    '  │ Paid\\u001b[2J',
    '  │ run answered',
    "The model's words above were discarded, and do not count.",
    "The model's words (not proof of any write)",
    '  │ Let me look.',
    'call get\\norder invalid',
    '',
  ]);
});
