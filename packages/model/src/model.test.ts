import { startScriptedModel, text, thinking, toolUse } from '@readback/testing';
import { expect, onTestFinished, test } from 'vitest';
import { modelWith, request } from '../test/support.ts';

const BROKEN = { kind: 'passing', reason: 'broken_stream' };
const REFUND = toolUse('refund', { cents: 1500 });
const snapshot = { tools: [{ name: 'refund', description: 'Refunds an order.', input_schema: { type: 'object' } }] };

async function connect(idleMs = undefined) {
  const api = await startScriptedModel();
  onTestFinished(() => api.close());
  const model = modelWith(api.clientOptions, idleMs);
  return { api, ask: (overrides = {}) => model.ask(request({ snapshot, ...overrides })) };
}

test('a reply with signed thinking and a call is accepted back as history', async () => {
  const { api, ask } = await connect();
  api.replies({ content: [thinking('A refund is due.'), REFUND] }).says('Done.');

  const { reply } = await ask();
  const messages = [
    ...request().messages,
    { role: 'assistant', content: reply.content },
    { role: 'user', content: [{ type: 'tool_result', tool_use_id: reply.content[1].id, content: 'ok' }] },
  ];

  expect(reply).toMatchObject({ stopReason: 'tool_use', cut: false, content: [{ type: 'thinking' }, REFUND] });
  expect(await ask({ messages })).toMatchObject({ reply: { stopReason: 'end_turn', content: [text('Done.')] } });
  expect(api.refusals).toEqual([]);
});

test.each([
  ['close', 'broken_stream'],
  ['drop', 'broken_stream'],
  ['overloaded_error', 'overloaded'],
])('a stream that ends in %s after a whole call is %s, billed and not retried', async (breakWith, reason) => {
  const { api, ask } = await connect();
  api.replies({ content: [REFUND], breakWith, usage: { input_tokens: 42 } });

  expect(await ask()).toMatchObject({ kind: 'passing', reason, usage: { inputTokens: 42 } });
  expect(api.requestCount).toBe(1);
});

test('a stream that hangs is given up at the idle limit', async () => {
  const { api, ask } = await connect(1500);
  api.hangs();

  expect(await ask()).toMatchObject(BROKEN);
  expect(api.requestCount).toBe(1);
});

test('a call whose input stops short is marked as cut, not repaired', async () => {
  const { api, ask } = await connect();
  api.replies({ content: [toolUse('refund', {}, { rawInput: '{"cents":15' })], stopReason: 'max_tokens' });

  const { reply } = await ask();

  expect(reply.cut).toBe(true);
  expect(reply.content[0].input).toEqual({});
});

test('a stream cut at any byte gives no reply until the call is whole', async () => {
  const { api, ask } = await connect();

  for (let cutAtByte = 0; ; cutAtByte++) {
    api.replies({ content: [REFUND], cutAtByte });
    const outcome = await ask();
    if (outcome.kind === 'reply') {
      expect(outcome.reply).toMatchObject({ stopReason: 'tool_use', cut: false, content: [REFUND] });
      expect(cutAtByte).toBeGreaterThan(0);
      break;
    }
    expect(outcome).toMatchObject(BROKEN);
  }
});
