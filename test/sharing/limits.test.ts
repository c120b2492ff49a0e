import { randomUUID } from 'node:crypto';
import { exchangePermits, ledgerOn } from '@readback/ledger';
import { text } from '@readback/testing';
import pg from 'pg';
import { defineAgent, defineConfig } from 'readback';
import { expect, test } from 'vitest';
import { eventually, startApp, task, WAIT } from '../support/app.ts';
import { createGate } from '../support/gate.ts';
import { describeModes, describeOneMode } from '../support/modes.ts';
import { allEnded, callsNamedTool, HELLO, lookup, many, overlap } from './support.ts';

async function startFleet(mode, options) {
  const app = await startApp(mode, options);
  if (mode !== 'embedded') await app.startPeer(options);
  app.model.otherwise(callsNamedTool);
  return app;
}

describeModes("a tool's concurrency", (mode) => {
  test('is reached and not passed, by all processes together', async () => {
    const { counts, enter } = overlap();
    const gate = createGate();
    let begun = 0;
    function counted() {
      if (++begun === 3) gate.open();
      return gate.pass().then(enter);
    }
    await using app = await startFleet(mode, { tools: [lookup('slow', counted, { concurrency: 3 })] });

    const runs = await many(24, () => app.submit('slow'));

    expect(await allEnded(app, runs)).toEqual(Array(24).fill('answered'));
    expect(begun).toBe(24);
    expect(counts.most).toBeLessThanOrEqual(3);
  });
});

describeModes(
  'a permit',
  (mode) => {
    test('of a process that is gone is free again after a lease', async () => {
      const tools = [lookup('slow', () => ({}), { concurrency: 1 })];
      await using app = await startFleet(mode, { tools, config: { leaseMs: 2_000 } });
      await app.storage.sql(
        `insert into readback.permits (scope, holder, ticket, granted, held_until)
         values ('tool.slow', gen_random_uuid(), 1, true, readback.now_ms() + 60000)`,
      );
      const run = await app.submit('slow');
      await eventually(async () => expect(await app.storage.sql('select from readback.permits')).toHaveLength(2));
      expect((await app.desk.runs.get(run.id)).calls[0].status).toBe('queued');

      await app.storage.sql('update readback.permits set held_until = readback.now_ms() where granted');

      expect((await app.wait(run)).status).toBe('answered');
    });

    test('that ran out while Postgres was down is kept for a lease from its return', async () => {
      await using app = await startApp(mode, { start: { roles: [] } });
      await app.storage.sql(
        `insert into readback.permits (scope, holder, ticket, granted, held_until)
         values ('turn', gen_random_uuid(), 1, true, extract(epoch from pg_postmaster_start_time()) * 1000 - 1)`,
      );
      const pool = new pg.Pool({ connectionString: app.storage.options.databaseUrl });
      const asking = { holder: randomUUID(), leaseMs: 86_400_000, kept: [1, 2], spent: [] };

      const granted = exchangePermits(ledgerOn(pool), { scope: 'turn', concurrency: 2 }, asking);

      expect(await granted.finally(() => pool.end())).toEqual([1]);
    });

    test('that a stopping process waits for goes to another, with its call', async () => {
      const gate = createGate();
      const tools = [lookup('slow', () => gate.pass().then(() => ({})), { concurrency: 1 })];
      const options = { tools, config: { leaseMs: 600_000 } };
      await using app = await startApp(mode, options);
      app.model.otherwise(callsNamedTool);
      const runs = [await app.submit('slow')];
      await gate.reached;
      const peer = await app.startPeer(options);
      runs.push(await app.submit('slow'));
      await eventually(async () => expect(await app.storage.sql('select from readback.permits')).toHaveLength(2));

      await peer.stop();
      gate.open();

      expect(await allEnded(app, runs)).toEqual(['answered', 'answered']);
    });
  },
  ['fleet'],
);

describeOneMode('limits', (mode) => {
  test("no window holds more of a tool's calls than its rateLimit", async () => {
    const starts = [];
    const run = () => ({ at: starts.push(Date.now()) });
    await using app = await startFleet(mode, {
      tools: [lookup('metered', run, { rateLimit: { max: 4, perMs: 200 } })],
    });

    const runs = await many(14, () => app.submit('metered'));

    expect(await allEnded(app, runs)).toEqual(Array(14).fill('answered'));
    for (let at = 4; at < 14; at++) expect(starts[at] - starts[at - 4]).toBeGreaterThanOrEqual(199);
  });

  test('a call that the gate refuses uses none of the rate, and one that waits says why', async () => {
    const options = { rateLimit: { max: 1, perMs: 3_600_000 }, authorize: (_, ctx) => ctx.actor.id === 'C-17' };
    await using app = await startFleet(mode, { tools: [lookup('metered', () => ({}), options)] });

    expect((await app.runToEnd('metered', { actor: { id: 'C-99' } })).calls[0].status).toBe('denied');
    expect((await app.runToEnd('metered')).status).toBe('answered');

    await app.until(await app.submit('metered'), { blockedOn: { reason: 'rate_limited', tool: 'metered' } });
  });

  test('modelConcurrency holds for all processes together', async () => {
    await using app = await startFleet(mode, { config: { limits: { modelConcurrency: 2 } } });
    const { counts, enter } = overlap();
    app.model.otherwise(() => enter().then(() => HELLO));

    const runs = await many(20, () => app.submit());

    expect(await allEnded(app, runs)).toEqual(Array(20).fill('answered'));
    expect(counts.most).toBeLessThanOrEqual(2);
  });

  test('a tenant that has spent its dollars waits for the next day, and no other does', async () => {
    await using app = await startApp(mode, {
      config: { limits: { perTenant: { usdPerDay: 0.000_001 } }, backoffMs: 1 },
    });
    app.model.otherwise(() => HELLO);
    expect((await app.runToEnd()).status).toBe('answered');

    const waiting = await app.until(await app.submit(), { status: 'queued', blockedOn: { reason: 'rate_limited' } });
    expect((await app.readback.tenant('globex').runs.submit(task(), WAIT)).status).toBe('answered');
    expect(app.model.requestCount).toBe(2);

    await app.readback.stop();
    await app.storage.sql('update readback.spend set day = day - 1');
    await app.restart({ config: { limits: { perTenant: { usdPerDay: 0.000_001 } } } });
    expect((await app.wait(waiting)).status).toBe('answered');
  });

  test("a request that is cancelled counts against its tenant's dollars", async () => {
    await using app = await startApp(mode, { config: { limits: { perTenant: { usdPerDay: 0.000_001 } } } });
    app.model.replies({ content: [text('Let me see.')], breakWith: 'hang' });
    const run = await app.submit();
    for await (const { type } of app.desk.runs.events(run.id)) if (type === 'text.delta') break;

    await app.desk.runs.cancel(run.id);

    await eventually(async () => expect(await app.storage.sql('select from readback.spend')).toHaveLength(1));
    await app.until(await app.submit(), { blockedOn: { reason: 'rate_limited' } });
  });

  test('a request past the rate gets 429 with Retry-After from any process, and stores nothing', async () => {
    const options = { config: { limits: { tenants: { acme: { requestsPerMinute: 2 } } } }, start: { port: 0 } };
    await using app = await startApp(mode, options);
    const peer = mode === 'embedded' ? app.readback : await app.startPeer(options);
    app.model.otherwise(() => HELLO);
    async function post({ url }, tenant) {
      const { secret } = await app.readback.keys.create({ tenant, role: 'submitter', name: 'shop' });
      const headers = { authorization: `Bearer ${secret}`, 'content-type': 'application/json' };
      const response = await fetch(`${url}/v1/runs`, { method: 'POST', headers, body: JSON.stringify(task()) });
      return { status: response.status, retryAfter: response.headers.get('retry-after'), body: await response.json() };
    }

    expect([await post(app.readback, 'acme'), await post(peer, 'acme')]).toMatchObject([
      { status: 201 },
      { status: 201 },
    ]);
    const refused = await post(app.readback, 'acme');

    expect(refused).toMatchObject({ status: 429, body: { code: 'rate_limited' } });
    expect(Number(refused.retryAfter)).toSatisfy((seconds) => seconds >= 1 && seconds <= 30);
    expect((await app.desk.runs.list()).data).toHaveLength(2);
    expect((await post(peer, 'globex')).status).toBe(201);
  });
});

test('usdPerDay with a model of no known price fails at load', () => {
  const agents = [defineAgent({ name: 'support', model: 'in-house' })];
  expect(() => defineConfig({ agents, limits: { tenants: { acme: { usdPerDay: 5 } } } })).toThrow(
    /"in-house" has no known price/,
  );
});
