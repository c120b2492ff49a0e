import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Denied, Rejected, Unavailable } from 'readback';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { startShop } from '../../examples/returns/shop/shop.ts';
import { request } from '../../examples/shared/request.ts';

const caller = { tenant: 'acme', signal: new AbortController().signal };
const refund = (shop, key, cents, who = caller) =>
  request(`${shop.url}/orders/ORD-43/refunds`, z.unknown(), who, { key, body: { cents } });

async function openShop(options) {
  const shop = await startShop(options);
  onTestFinished(shop.close);
  return shop;
}

test('a key is applied one time, also across a restart', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'readback-shop-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const file = join(folder, 'shop.json');
  const made = await refund(await openShop({ file }), 'k', 500);

  const restarted = await openShop({ file });
  expect(await refund(restarted, 'k', 500)).toEqual(made);
  expect(restarted.data.refunds).toHaveLength(1);
});

test("the shop's refusals say that nothing happened", async () => {
  const shop = await openShop();
  await expect(refund(shop, 'a', 1_501)).rejects.toThrow(Rejected);
  await expect(refund(shop, 'b', 100, { ...caller, tenant: 'other' })).rejects.toThrow(Denied);
  expect(shop.data.refunds).toEqual([]);
});

test('a lost reply, or an error that is not a refusal, claims nothing', async () => {
  const shop = await openShop();
  shop.loseNextReply();
  await expect(refund(shop, 'k', 100)).rejects.toMatchObject({ name: 'TypeError' });
  expect(shop.data.refunds).toHaveLength(1);
  await expect(request(`${shop.url}/elsewhere`, z.unknown(), caller)).rejects.toMatchObject({ name: 'Error' });
});

test('a refused connection is Unavailable', async () => {
  const shop = await startShop();
  await shop.close();
  await expect(refund(shop, 'k', 100)).rejects.toThrow(Unavailable);
});
