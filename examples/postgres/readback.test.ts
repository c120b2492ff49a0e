import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { checkWriteTool, startTestApp } from 'readback/testing';
import config, { grantCredit, pool } from './readback.config.ts';

assert.ok(process.env.APP_DATABASE_URL, 'Set APP_DATABASE_URL to an empty Postgres database.');
await pool.query(readFileSync(new URL('schema.sql', import.meta.url), 'utf8'));
after(() => pool.end());

const balance = async () => (await pool.query('select credit_cents from accounts')).rows[0].credit_cents;

test('a request that is lost is sent again, a worker dies over it, and the credit is granted one time', async () => {
  await using app = await startTestApp(config, { tenant: 'acme', actor: { id: 'C-17' }, reconcileForMs: 20_000 });
  app.model.calls('grant_credit', { account_id: 'ACC-1', cents: 500 }).says('You have $5 more credit.');
  app.faults.timeOut(grantCredit);
  app.faults.crash(grantCredit);

  const run = await app.run('My parcel was late.');

  assert.equal(run.calls[0]?.status, 'verified');
  assert.equal(await balance(), 500);
});

test('grant_credit keeps its promises', async () => {
  await checkWriteTool(grantCredit, {
    tenant: 'acme',
    input: { account_id: 'ACC-1', cents: 1 },
    wrong: [{ cents: 2 }, { account_id: 'ACC-2' }],
    // Each write adds one cent.
    countEffects: balance,
  });
});
