import { randomBytes } from 'node:crypto';
import { readyCatalogue } from '@readback/core';
import { examine } from '@readback/engine';
import { openDatabase, POOL_SIZES } from '@readback/ledger';
import { Redis } from 'ioredis';
import { expect, inject, onTestFinished, test } from 'vitest';
import { Project, SLOW } from '../cli/project.ts';
import { read, refund, startApp } from '../support/app.ts';
import { describeModes } from '../support/modes.ts';
import { createDatabase, startRedis } from '../support/servers.ts';
import { freePort } from '../support/servers-process.ts';
import { takeStorage } from '../support/storage.ts';
import { shopTools, supportConfig } from '../support/tools.ts';

const byName = ({ checks }) => Object.fromEntries(checks.map((check) => [check.name, check]));
const having = (status, { checks }) => checks.filter((check) => check.status === status).map(({ name }) => name);

describeModes(
  'the doctor',
  (mode) => {
    test('passes a sound fleet, warns of a pause, and names the roles and tools that have no worker', async () => {
      await using app = await startApp(mode);
      expect(having('ok', await examine(app.storage.options))).toHaveLength(10);
      await app.readback.pauses.pause({ tenant: 'other', reason: 'Audit' });
      const paused = await examine(app.storage.options);
      expect([paused.ok, having('warn', paused)]).toEqual([true, ['pauses']]);

      await app.restart({ start: { roles: ['tool'], tools: ['get_order'] } });
      await app.submit();
      const report = await examine(app.storage.options);

      expect([report.ok, having('fail', report)]).toEqual([false, ['workers', 'tools', 'waits']]);
      expect(byName(report)).toMatchObject({
        workers: { details: ['Start one: readback start --roles turn,reconciler'] },
        tools: { details: ['Start one: readback start --roles tool --tools issue_refund'] },
        waits: { summary: 'Runs that wait: no_worker 1.' },
      });
    });

    test('names the agents, tools and versions that a deploy would take from open work', async () => {
      await using app = await startApp(mode, { issueRefund: { version: 'v1', reconcileForMs: 50 } });
      app.model.callsAll(read('A1'), refund('A1')).says('Done.');
      await app.runToEnd();
      app.shop.stage('/refund', () => ({ status: 500 }));
      app.model.callsAll(read('A2'), refund('A2')).says('Unclear.');
      const inDoubt = await app.runToEnd();
      app.model.callsAll(read('A3'), refund('A3', 9_000));
      const asking = await app.runToEnd();
      expect([inDoubt.status, asking.status]).toEqual(['unconfirmed', 'awaiting_approval']);
      await app.readback.pauses.pause({ tenant: 'acme' });
      await app.submit();

      const examineWith = (overrides) =>
        examine(app.storage.options, readyCatalogue(supportConfig(app.shop.url, {}, overrides)));
      const stranded = async (overrides) =>
        (await examineWith(overrides)).stranded.map(({ lacks, runs }) => [lacks, runs]);
      const old = shopTools(app.shop.url, { issueRefund: { version: 'v1' } }).issueRefund;
      const lostVersion = [{ tool: 'issue_refund', version: 'v1' }, 2];

      expect(await stranded({ issueRefund: { version: 'v2', previous: [old] } })).toEqual([]);
      expect(await stranded({ issueRefund: { version: 'v2' } })).toEqual([lostVersion]);
      expect(await stranded({ agent: { tools: [] } })).toEqual([lostVersion]);
      const renamed = await examineWith({ issueRefund: { version: 'v1' }, agent: { name: 'helpdesk' } });
      expect(renamed).toMatchObject({ ok: false, stranded: [{ lacks: { agent: 'support' }, runs: 2 }] });
      expect(byName(renamed).writes.summary).toBe('Writes in doubt: unconfirmed 1.');
    });

    test('looks at Redis though Postgres has no schema, and never shows a password', async () => {
      await using server = await startRedis();
      const redis = new Redis(server.url);
      await redis.config('SET', 'maxmemory-policy', 'allkeys-lru');
      const databaseUrl = await createDatabase(inject('servers').postgresUrl);

      const report = await examine({ databaseUrl, redisUrl: server.url });
      expect([having('ok', report), having('fail', report)]).toEqual([
        ['postgres', 'redis'],
        ['schema', 'eviction'],
      ]);
      expect(byName(report).schema.summary).toContain('readback migrate');

      await redis.config('SET', 'requirepass', 'right').finally(() => redis.disconnect());
      const refused = await examine({ databaseUrl, redisUrl: server.url.replace('//', '//:hunter2@') });
      expect(byName(refused).redis).toMatchObject({ status: 'fail', summary: expect.stringContaining('WRONGPASS') });
      expect(JSON.stringify(refused)).not.toContain('hunter2');
    });

    test("counts connections against a user's own limit, and by the pools' real sizes", async () => {
      const storage = await takeStorage(mode);
      onTestFinished(storage.release);
      const url = new URL(storage.options.databaseUrl);
      url.username = `user_${randomBytes(4).toString('hex')}`;
      url.password = 'test';
      await storage.sql(
        `create role ${url.username} login password 'test' connection limit 5 in role pg_read_all_data`,
      );
      onTestFinished(() => storage.sql(`drop role ${url.username}`));

      const { connections } = byName(await examine({ databaseUrl: url.href }));
      expect(connections).toMatchObject({
        status: 'fail',
        details: [expect.stringContaining("user's connection limit")],
      });
      expect(connections.summary).toMatch(/^[1-5] of 5 are in use/);
      const database = await openDatabase({ url: url.href }, { onError() {} });
      expect({ ledger: database.pool.options.max, queues: database.queuePool().options.max }).toEqual(POOL_SIZES);
      await database.close();
    });

    test('reports servers that are down, with exit code 2', SLOW, async () => {
      const project = new Project();
      project.env.DATABASE_URL = `postgres://postgres:hunter2@127.0.0.1:${await freePort()}/none`;
      project.env.REDIS_URL = `redis://127.0.0.1:${await freePort()}`;
      project.write('next.mjs', "export default { agents: [{ name: 'support', model: 'claude-sonnet-5-6' }] };");

      const { code, stdout, stderr } = await project.run('doctor', '--config', 'next.mjs');
      expect({ code, stderr }).toEqual({ code: 2, stderr: '' });
      expect(stdout).toMatch(
        /^FAIL +postgres .*ECONNREFUSED.*\nFAIL +redis .*ECONNREFUSED.*Not checked: .*deploy\.\n$/s,
      );
      expect(stdout).not.toContain('hunter2');
    });
  },
  ['fleet'],
);
