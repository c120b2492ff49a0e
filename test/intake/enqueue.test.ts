import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { CamelCasePlugin, Kysely, ParseJSONResultsPlugin, PostgresDialect } from 'kysely';
import pg from 'pg';
import { enqueueRun } from 'readback';
import { expect, inject, test } from 'vitest';
import { startApp, task, WAIT } from '../support/app.ts';
import { describeModes } from '../support/modes.ts';
import { keyed, serversOf, storedKeys } from './support.ts';

const NO_WORKERS = { start: { roles: [] } };

async function connect(connectionString: string, options: pg.ClientConfig = {}) {
  const client = new pg.Client({ connectionString, ...options });
  await client.connect();
  return Object.assign(client, { [Symbol.asyncDispose]: () => client.end() });
}

describeModes(
  'enqueueRun',
  (mode) => {
    test('a run has its input among its turns before it is bound to an agent', async () => {
      await using app = await startApp(mode, NO_WORKERS);
      await using client = await connect(serversOf(app).databaseUrl);
      const queued = keyed('unbound');

      const { id } = await enqueueRun(client, queued);

      expect(await app.desk.runs.turns(id)).toMatchObject([{ kind: 'input', text: queued.input }]);
    });

    test('a rollback leaves no run, and a commit starts one', async () => {
      await using app = await startApp(mode);
      await using client = await connect(serversOf(app).databaseUrl);
      app.model.says('Done.');

      await client.query('begin');
      await enqueueRun(client, keyed('undone'));
      await client.query('rollback');
      await client.query('begin');
      const run = await enqueueRun(client, keyed('kept', { tools: ['get_order'], budget: { turns: 2 } }));
      expect(await storedKeys(app)).toEqual([]);
      await client.query('commit');

      expect(run.created).toBe(true);
      expect(await app.wait(run)).toMatchObject({ status: 'answered', text: 'Done.', idempotencyKey: 'kept' });
      expect(app.model.requests).toMatchObject([{ tools: [{ name: 'get_order' }] }]);
      expect(await storedKeys(app)).toEqual(['kept']);
    });

    test('a key gives one run whichever way it comes, and a refusal leaves the transaction usable', async () => {
      await using app = await startApp(mode, NO_WORKERS);
      await using client = await connect(serversOf(app).databaseUrl);
      const submitted = await app.desk.runs.submit(task(), { idempotencyKey: 'a' });

      await client.query('begin');
      expect(await enqueueRun(client, keyed('a'))).toEqual({ id: submitted.id, created: false });
      await expect(enqueueRun(client, keyed('a', { input: 'Other.' }))).rejects.toMatchObject({
        code: 'idempotency_key_reused',
      });
      await expect(enqueueRun(client, keyed('b', { input: ' ' }))).rejects.toThrow('input: must not be blank');
      await expect(enqueueRun(client, keyed('b', { colour: 'red' }))).rejects.toThrow('colour');
      await expect(enqueueRun(client, keyed('b', { idempotencyKey: undefined }))).rejects.toThrow('idempotencyKey');
      await expect(enqueueRun(client, keyed('b', { tenant: null }))).rejects.toThrow('tenant');
      const enqueued = await enqueueRun(client, keyed('b', { input: 'A NUL \0 and half an emoji \ud83d' }));
      expect(await enqueueRun(client, keyed('a', { tenant: 'globex' }))).toMatchObject({ created: true });
      await client.query('commit');

      const again = await app.desk.runs.submit(task('A NUL \0 and half an emoji \ud83d'), { idempotencyKey: 'b' });
      expect(again).toMatchObject({ id: enqueued.id, created: false });
    });

    test("it needs nothing of the caller's session, and changes nothing in it", async () => {
      await using app = await startApp(mode, NO_WORKERS);
      const getTypeParser = (oid: number) => (text: string) => (oid === pg.types.builtins.TEXT ? text : { text });
      const options = { options: '-c search_path=elsewhere', types: { getTypeParser } as pg.CustomTypesConfig };
      await using client = await connect(serversOf(app).databaseUrl, options);
      await client.query("begin; set local lock_timeout = '7s'");
      const settings = async () =>
        (await client.query("select name, setting from pg_settings where name !~ '^plpgsql'")).rows;
      const before = await settings();

      const { id } = await enqueueRun(client, keyed('a'));

      expect(await enqueueRun(client, keyed('a'))).toEqual({ id, created: false });
      expect(await settings()).toEqual(before);
      expect((await client.query('select name from pg_prepared_statements')).rows).toEqual([]);
    });

    test('it takes a pool, and Kysely with plugins in or out of a transaction', async () => {
      await using app = await startApp(mode, NO_WORKERS);
      const pool = new pg.Pool({ connectionString: serversOf(app).databaseUrl });
      const plugins = [new CamelCasePlugin(), new ParseJSONResultsPlugin()];
      await using db = new Kysely({ dialect: new PostgresDialect({ pool }), plugins });

      const { id } = await enqueueRun(pool, keyed('pool'));
      expect(await enqueueRun(db.withSchema('shop'), keyed('pool'))).toEqual({ id, created: false });
      await db.transaction().execute((tx) => enqueueRun(tx, keyed('committed')));
      const tx = await db.startTransaction().execute();
      await enqueueRun(tx, keyed('undone'));
      await tx.rollback().execute();

      expect(await storedKeys(app)).toEqual(['committed', 'pool']);
      await expect(enqueueRun(undefined as never, keyed('a'))).rejects.toThrow('takes a pg client or pool');
    });

    test('a task that the config does not allow ends as failed, with the reason', async () => {
      await using app = await startApp(mode);
      await using client = await connect(serversOf(app).databaseUrl);

      const run = await app.wait(await enqueueRun(client, keyed('a', { agent: 'billing' })));

      expect(run).toMatchObject({ status: 'failed', stopDetail: expect.stringContaining('no agent named "billing"') });
    });

    test.for(['commit', 'rollback'])('a submit of a held key waits for the %s, and holds up no other', async (end) => {
      await using app = await startApp(mode);
      await using client = await connect(serversOf(app).databaseUrl);
      app.model.says('Done.').says('Done.');
      await client.query('begin');
      const enqueued = await enqueueRun(client, keyed('held'));

      let isAnswered = false;
      const waiting = app.desk.runs.submit(task(), { idempotencyKey: 'held', ...WAIT }).finally(() => {
        isAnswered = true;
      });
      expect(await app.runToEnd()).toMatchObject({ status: 'answered' });
      expect(isAnswered).toBe(false);
      await client.query(end);

      const run = await waiting;
      expect(run).toMatchObject({ status: 'answered', created: end === 'rollback' });
      expect(run.id === enqueued.id).toBe(end === 'commit');
    });

    test('an unmigrated database is named as the cause, and the transaction goes on', async () => {
      await using client = await connect(inject('servers')?.postgresUrl ?? '');
      await client.query('begin');

      await expect(enqueueRun(client, keyed('a'))).rejects.toThrow(/^[^.]+run `readback migrate` on it\.$/);
      expect((await client.query('select 1 as alive')).rows).toEqual([{ alive: 1 }]);
    });

    test('a user who lacks a privilege is told which grants will do', async () => {
      await using app = await startApp(mode, NO_WORKERS);
      await using client = await connect(serversOf(app).databaseUrl);
      const role = `upstream_${randomBytes(6).toString('hex')}`;
      await client.query(`create role ${role}; set role ${role}`);

      await expect(enqueueRun(client, keyed('a'))).rejects.toThrow('usage of the schema `readback`, and select and');
      await app.storage.sql(
        `grant usage on schema readback to ${role}; grant select, insert on all tables in schema readback to ${role}`,
      );
      expect(await enqueueRun(client, keyed('a'))).toMatchObject({ created: true });
      expect(await enqueueRun(client, keyed('b', { deadline: '2020-01-01T00:00:00Z' }))).toMatchObject({
        created: true,
      });
    });
  },
  ['fleet'],
);

test('the built enqueueRun loads neither BullMQ nor the SDK', () => {
  const script = `
    (await import('node:module')).registerHooks({
      resolve(name, context, next) {
        if (/^(bullmq|ioredis|@anthropic-ai|@electric-sql)/.test(name)) throw new Error('It loads ' + name);
        return next(name, context);
      },
    });
    const { enqueueRun } = await import('readback');
    await enqueueRun(null, ${JSON.stringify(keyed('a'))}).catch((error) => console.log(error.message));`;
  const cwd = join(import.meta.dirname, '../..');

  const output = execFileSync(process.execPath, ['--input-type=module', '-e', script], { cwd, encoding: 'utf8' });

  expect(output).toContain('enqueueRun takes a pg client');
});
