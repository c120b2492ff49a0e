import { text, thinking, toolUse } from '@readback/testing';
import { expect, test } from 'vitest';
import { read, refund, startApp, statuses, task } from '../support/app.ts';
import { describeOneMode } from '../support/modes.ts';

const AT_ONCE = 500;
const TIMEOUT_MS = 180_000;

/** Each run has an order of its own, and all are of one length. */
const orderOf = (cut) => `Ä📦${String(cut).padStart(5, '0')}`;

const replyFor = (cut) => ({
  content: [thinking('Größe 退款'), text('€15 💶'), toolUse(...read(orderOf(cut))), toolUse(...refund(orderOf(cut)))],
  usage: { input_tokens: 10, output_tokens: 10 },
});

async function wholeStream(model) {
  model.replies(replyFor(0));
  const messages = [{ role: 'user', content: 'Hello.' }];
  const response = await fetch(`${model.url}/v1/messages`, {
    method: 'POST',
    headers: { authorization: `Bearer ${model.clientOptions.apiKey}` },
    body: JSON.stringify({ model: 'claude-sonnet-5-6', max_tokens: 100, stream: true, messages }),
  });
  return Buffer.from(await response.arrayBuffer());
}

describeOneMode('a reply that is cut at every byte', (mode) => {
  test('runs both of its calls whole or none, and never spoils the history', { timeout: TIMEOUT_MS }, async () => {
    await using app = await startApp(mode, { config: { leaseMs: TIMEOUT_MS } });
    const stream = await wholeStream(app.model);
    const cuts = Array.from({ length: stream.length + 1 }, (_, cut) => cut);
    app.shop.orders.push(...cuts.map((cut) => ({ ...app.shop.orders[0], order_id: orderOf(cut) })));
    const nextHistory = new Map();
    app.model.otherwise(({ messages }) => {
      const cut = Number(messages[0].content);
      const isOpening = !nextHistory.has(cut);
      nextHistory.set(cut, messages);
      return isOpening ? { ...replyFor(cut), cutAtByte: cut } : { content: [text('Done.')] };
    });

    const runs = [];
    const left = cuts.values();
    async function submitInTurn() {
      for (const cut of left) runs[cut] = await app.desk.runs.submit(task(String(cut)), { waitMs: TIMEOUT_MS });
    }
    await Promise.all(Array.from({ length: AT_ONCE }, submitInTurn));

    const taken = cuts.filter((cut) => runs[cut].calls.length > 0);
    expect(app.model.refusals).toEqual([]);
    expect(cuts.filter((cut) => runs[cut].text !== 'Done.' || runs[cut].status !== 'answered')).toEqual([]);
    expect(cuts.filter((cut) => nextHistory.get(cut).length > 1)).toEqual(taken);
    expect(taken).toContain(stream.length);
    for (const cut of taken) {
      expect(stream.subarray(0, cut).toString().trimEnd()).toMatch(/\{"type":"message_stop"\}$/);
      expect(statuses(runs[cut])).toEqual(['completed', 'verified']);
      expect(nextHistory.get(cut)[1].content).toMatchObject(replyFor(cut).content);
    }
    expect(app.shop.orderReads.toSorted()).toEqual(taken.map(orderOf));
    expect(app.shop.refundRequests.map(({ order_id, cents }) => [order_id, cents]).toSorted()).toEqual(
      taken.map((cut) => [orderOf(cut), 1_500]),
    );
  });
});
