import assert from 'node:assert/strict';
import { after, beforeEach, test } from 'node:test';
import { checkWriteTool, startTestApp } from 'readback/testing';
import { startProvider } from './provider.ts';
import config, { refundCharge } from './readback.config.ts';

const provider = await startProvider();
process.env.PAYMENTS_URL = provider.url;
const app = await startTestApp(config, { tenant: 'acme', actor: { id: 'C-17' }, reconcileForMs: 20_000 });
after(() => app.stop().then(provider.close));

const { data } = provider;
beforeEach(async () => {
  await app.reset();
  app.model.calls('refund_charge', { charge: 'ch_1', cents: 5_000 }).says('Your refund is on its way.');
  data.refunds.length = 0;
  data.settling.afterMs = Infinity;
});

test('a refund whose reply is lost is found by its metadata, and has no receipt until it settles', async () => {
  provider.loseNextReply();
  const run = await app.approve(await app.run('Please refund $50.'));
  assert.deepEqual([run.status, run.effects, run.receipts], ['settling', 'pending', []]);

  data.settling = { afterMs: 0, as: 'succeeded' };
  const later = await app.recheck(run);
  assert.deepEqual([later.status, later.effects, later.receipts.length], ['answered', 'applied', 1]);
  assert.equal(data.refunds.length, 1);
});

test('a refund that fails at the bank later is no longer reported as on its way', async () => {
  const run = await app.approve(await app.run('Please refund $50.'));

  data.settling = { afterMs: 0, as: 'failed' };
  const later = await app.recheck(run);
  assert.deepEqual([later.status, later.effects, later.receipts], ['declined', 'none', []]);
});

test('refund_charge keeps its promises', async () => {
  data.settling = { afterMs: 500, as: 'succeeded' };
  await checkWriteTool(refundCharge, {
    tenant: 'acme',
    input: { charge: 'ch_1', cents: 100 },
    wrong: [{ cents: 101 }, { charge: 'ch_2' }],
    countEffects: () => data.refunds.length,
    settleMs: 20_000,
  });
});
