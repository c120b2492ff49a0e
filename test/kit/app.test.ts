import { startTestApp } from 'readback/testing';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { startReceiver } from '../http/api.ts';
import { read, refund, statuses } from '../support/app.ts';
import { Shop } from '../support/shop.ts';
import { supportConfig } from '../support/tools.ts';

const shop = await Shop.start();
const { ids: webhooksSent, webhooks } = await startReceiver();
const config = supportConfig(shop.url, { baseURL: shop.url, apiKey: 'real' }, { config: { webhooks } });
const app = await startTestApp(config, { tenant: 'acme', actor: { id: 'C-17' }, reconcileForMs: 300 });
afterAll(() => app.stop().then(() => shop[Symbol.asyncDispose]()));

let order = '';
beforeEach(async () => {
  await app.reset();
  shop.requests.length = 0;
  order = crypto.randomUUID();
  shop.orders.push({ ...shop.orders[0], order_id: order });
});

function askForRefund(cents?: number) {
  app.model
    .calls(...read(order))
    .calls(...refund(order, cents))
    .says('Done.');
  return app.run('Refund it.');
}

const trailOf = async (run, call = 1) =>
  (await app.desk.runs.audit(run.id))[call].trail.map(({ kind, outcome }) => `${kind} ${outcome}`);

test.each([
  ['loseReply', 'send tool_error'],
  ['crash', 'send worker_lost'],
])('after %s the shop has the refund, which is read back and not sent again', async (fault, sent) => {
  app.faults[fault]('issue_refund');
  const run = await askForRefund();

  expect(await trailOf(run)).toEqual([sent, 'probe read_back']);
  expect(run.status).toBe('answered');
  expect(shop.refundRequests).toHaveLength(1);
});

test('a write that times out never reaches the shop, and is left in doubt', async () => {
  app.faults.timeOut({ name: 'issue_refund' });
  const run = await askForRefund();

  expect((await trailOf(run)).slice(0, 2)).toEqual(['send timed_out', 'probe absent']);
  expect(run).toMatchObject({ status: 'unconfirmed', effects: 'in_doubt' });
  expect(shop.refundRequests).toEqual([]);

  await app.reset();
  expect((await askForRefund()).status).toBe('answered');
  expect((await app.desk.runs.list()).data).toHaveLength(1);
});

test('a write that could not be read back is found by a recheck', async () => {
  app.faults.failReadBack('issue_refund', { times: Infinity });
  const run = await askForRefund();
  expect(run.status).toBe('unconfirmed');

  app.faults.clear();
  expect(await app.recheck(run)).toMatchObject({ status: 'answered', receipts: [{ basis: 'read_back' }] });
});

test('a read is tried again after each fault, until its attempts run out', async () => {
  app.faults.loseReply('get_order');
  app.faults.timeOut('get_order', { times: 2 });
  app.model.calls(...read(order)).says('Sorry.');
  const run = await app.run('Where is it?');

  expect(await trailOf(run, 0)).toEqual(['attempt tool_error', 'attempt timed_out', 'attempt timed_out']);
  expect(statuses(run)).toEqual(['timeout']);
  expect(shop.orderReads).toEqual([order]);
});

test('a denial and a follow-up reach the model, and no webhook leaves the test', async () => {
  const denied = await app.deny(await askForRefund(5_000), { reason: 'Too much.' });
  expect(denied.status).toBe('declined');
  await expect(app.approve(denied)).rejects.toThrow('The run awaits no approval: it is declined.');

  app.model.says('Goodbye.');
  expect((await app.followUp(denied, 'Never mind.')).text).toBe('Goodbye.');
  expect(app.model.requests.at(-1).raw).toContain('Too much.');
  expect([shop.refundRequests, webhooksSent, (await app.desk.deliveries.list()).data]).toEqual([[], [], []]);
});

test("the usual mistakes are named, and a tool's own error is shown", async () => {
  expect(() => app.faults.crash('refund')).toThrow('no tool "refund". It has: get_order, issue_refund.');
  await expect(startTestApp(config, { actr: {} })).rejects.toThrow('no option "actr"');
  await expect(app.approve(Promise.resolve())).rejects.toThrow('Is an await missing?');
  expect(() => app.faults.failReadBack('get_order')).toThrow('has no readBack');

  using stderr = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  shop.failReads(order, 1);
  app.model.calls(...read(order));
  await expect(app.run('Hello.')).rejects.toThrow(/The script ran out.*get_order \(completed\)/);
  expect(stderr.mock.calls.join()).toContain('The shop answered 503.');
});
