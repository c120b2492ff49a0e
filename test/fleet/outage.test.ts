import { startScriptedModel } from '@readback/testing';
import pg from 'pg';
import { migrate } from 'readback';
import { expect, test } from 'vitest';
import { App, eventually, refund } from '../support/app.ts';
import { describeModes, SERVER_MODES } from '../support/modes.ts';
import { startPostgres } from '../support/servers.ts';
import { Shop } from '../support/shop.ts';
import { takeStorage } from '../support/storage.ts';
import { startProxy } from './proxy.ts';

const LEASE_MS = 3_000;
const BUDGET_SECONDS = 5;
const options = {
  issueRefund: { needs: [], readBack: undefined, matches: undefined },
  config: { leaseMs: LEASE_MS },
};

/** The shop answers a write while Postgres is away, and a sweep gets back to Postgres before the worker does. */
async function writeThroughOutage(storage, server?) {
  await using workerLink = await startProxy(storage.options.databaseUrl);
  await using sweeperLink = await startProxy(storage.options.databaseUrl);
  await using app = new App(storage, await startScriptedModel(), await Shop.start());
  await app.restart({ ...options, start: { roles: ['tool'], databaseUrl: workerLink.url } });
  await app.startPeer({ ...options, start: { roles: ['turn', 'reconciler'], databaseUrl: sweeperLink.url } });
  app.model.callsAll(refund('A1'), refund('A2')).says('Refunded.');
  const replies = [app.shop.holdNextRefundReply(), app.shop.holdNextRefundReply()];
  const submitted = await app.submit('Refund both.', { budget: { seconds: BUDGET_SECONDS } });
  await Promise.all(replies.map(({ reached }) => reached));

  workerLink.cut();
  await (server ? server.halt() : sweeperLink.cut());
  const leaseAndBudgetEnd = Date.now() + Math.max(LEASE_MS, BUDGET_SECONDS * 1_000);
  for (const reply of replies) reply.open();
  await eventually(() => expect(Date.now()).toBeGreaterThan(leaseAndBudgetEnd));
  await (server ? server.resume() : sweeperLink.mend());
  const unswept = () => storage.sql('select id from readback.runs where sweep_at <= readback.now_ms()');
  await eventually(async () => expect(await unswept()).toEqual([]));
  workerLink.mend();

  const run = await eventually(() => app.wait(submitted));
  return { run, sent: app.shop.refundRequests.length };
}

const completed = { status: 'completed' };
const nothingLost = { run: { status: 'answered', effects: 'applied', calls: [completed, completed] }, sent: 2 };

describeModes(
  'with Postgres out of reach for longer than the lease',
  (mode) => {
    test('a live worker keeps its outcomes, and the time is not charged to the budget', async () => {
      expect(await writeThroughOutage(await takeStorage(mode))).toMatchObject(nothingLost);
    }, 60_000);
  },
  SERVER_MODES,
);

describeModes('with Postgres down for longer than the lease', () => {
  test('a live worker keeps its outcomes, and the time is not charged to the budget', async () => {
    await using server = await startPostgres();
    const storageOptions = { databaseUrl: server.url };
    await migrate(storageOptions);
    async function sql(text) {
      const client = new pg.Client(server.url);
      await client.connect();
      return (await client.query(text).finally(() => client.end())).rows;
    }
    const storage = { options: storageOptions, sql, async beforeStart() {}, async release() {} };

    expect(await writeThroughOutage(storage, server)).toMatchObject(nothingLost);
  }, 60_000);
}, ['postgres']);
