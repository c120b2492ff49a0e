import assert from 'node:assert/strict';
import { after, beforeEach, test } from 'node:test';
import { checkWriteTool, startTestApp } from 'readback/testing';
import config, { issueRefund, shop } from './readback.config.ts';

// Your tools are real here, and the model is scripted.
const app = await startTestApp(config, { actor: { id: 'C-17' } });
after(() => app.stop());
beforeEach(async () => {
  await app.reset();
  shop.refunds.length = 0;
});

test('a refund whose reply is lost is read back, and not sent again', async () => {
  app.model
    .calls('get_order', { order_id: 'A1' })
    .calls('issue_refund', { order_id: 'A1', cents: 1_500 })
    .says('I have refunded $15.');
  app.faults.loseReply(issueRefund);

  const run = await app.run('Please refund $15 of order A1.');

  assert.equal(run.status, 'answered');
  assert.deepEqual(run.receipts[0]?.output, { order_id: 'A1', cents: 1_500 });
  assert.equal(shop.refunds.length, 1);
});

test('a large refund waits for a person', async () => {
  app.model
    .calls('get_order', { order_id: 'A1' })
    .calls('issue_refund', { order_id: 'A1', cents: 5_000 })
    .says('I have refunded $50.');

  const waiting = await app.run('Please refund $50 of order A1.');
  assert.equal(waiting.status, 'awaiting_approval');
  assert.equal(shop.refunds.length, 0);

  assert.equal((await app.approve(waiting)).status, 'answered');
  assert.equal(shop.refunds.length, 1);
});

test('issue_refund keeps the promises that Readback relies on', async () => {
  await checkWriteTool(issueRefund, {
    input: { order_id: 'A1', cents: 100 },
    wrong: [{ cents: 101 }, { order_id: 'A2' }],
    facts: { get_order: { item: 'desk lamp', paid_cents: 8_900 } },
    countEffects: () => shop.refunds.length,
  });
});
