import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Kysely, PostgresDialect, sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test, vi } from 'vitest';
import { type Database, isUnreachable, openDatabase, type Pool } from '../packages/ledger/src/database/index.ts';
import { createDatabase, startPostgres } from './support/servers.ts';

const servers = inject('servers');
const options = { onError() {} };
const failure = (promise) =>
  promise.then(
    () => expect.unreachable(),
    (error) => error,
  );

async function open(where, overrides = {}) {
  const database = await openDatabase(where, { ...options, ...overrides });
  onTestFinished(() => database.close());
  return database;
}

describe.each(servers ? ['embedded', 'postgres'] : ['embedded'])('%s', (mode) => {
  let database: Database;
  let pool: Pool;
  const names = async () => (await pool.query('select name from things order by name')).rows.map((row) => row.name);

  beforeAll(async () => {
    const where = mode === 'embedded' ? { embedded: 'memory' } : { url: await createDatabase(servers.postgresUrl) };
    database = await openDatabase(where, options);
    pool = database.pool;
    await pool.query('create schema bullmq; create table things (name text constraint one_name unique)');
  });
  afterAll(() => database.close());

  test('a statement that the planner thinks costly is neither compiled nor shared out', async () => {
    await pool.query('create table many as select generate_series(1, 1000) as n');
    await pool.query('alter table many set (parallel_workers = 2)');
    const { rows } = await pool.query('explain select count(*) from many as a, many as b, many as c');
    expect(JSON.stringify(rows)).not.toMatch(/JIT|Gather/);
  });

  test('parameters and results have the types of pg, prepared or not', async () => {
    const text =
      'select $1::bigint as big, $2::text[] as list, $3::json as doc, $4::timestamptz as at, $5::bytea as raw';
    const values = [5, ['a"b', 'c,\\d', null, 'é😀'], '{"b":1}', new Date(1_700_000_000_123), Buffer.from([0, 255])];
    for (const name of [undefined, 'types', 'types']) {
      const { rows } = await pool.query({ name, text, values });
      expect(rows).toEqual([{ big: '5', list: values[1], doc: { b: 1 }, at: values[3], raw: values[4] }]);
    }
    const long = 'é'.repeat(2_000_000);
    expect((await pool.query('select $1::text as long', [long])).rows[0].long === long).toBe(true);
  });

  test('a failed statement keeps its code, and disturbs none of its neighbours', async () => {
    const twice = { name: 'twice', text: 'insert into things values ($1), ($1)', values: ['x'] };
    const unparsable = { name: 'unparsable', text: 'selec $1', values: [1] };
    const statements = [twice, twice, unparsable, unparsable, { text: 'select $1::int', values: [1, 2] }, 'select 1/0'];
    const outcomes = await Promise.all(
      statements.flatMap((each, n) => [failure(pool.query(each)), pool.query('select $1::int as n', [n])]),
    );
    expect(outcomes.map((each) => each.code ?? each.rows[0].n)).toEqual(
      ['23505', '23505', '42601', '42601', '08P01', '22012'].flatMap((code, n) => [code, n]),
    );
    expect(outcomes[0].constraint).toBe('one_name');
    expect(outcomes.filter(isUnreachable)).toEqual([]);
  });

  test("a transaction that fails takes nobody else's write with it", async () => {
    const kysely = new Kysely({ dialect: new PostgresDialect({ pool }) });
    let outside = Promise.resolve();
    const transaction = kysely.transaction().execute(async (tx) => {
      await sql`insert into things values ('inside')`.execute(tx);
      outside = pool.query("insert into things values ('outside')");
      await sql`savepoint here`.execute(tx);
      await failure(sql`select 1 / ${0}`.execute(tx));
      await sql`rollback to here`.execute(tx);
      await sql`insert into things values ('inside')`.execute(tx);
    });
    await expect(transaction).rejects.toMatchObject({ code: '23505' });
    await outside;
    expect(await names()).toEqual(['outside']);
  });

  test('a client dropped in a transaction commits nothing', async () => {
    const client = await pool.connect();
    await client.query("start transaction; insert into things values ('dropped')");
    client.release(true);
    expect(await names()).not.toContain('dropped');
  });

  test('each pool keeps its own schema', async () => {
    const schemas = [pool, database.queuePool(), pool].map((each) => each.query('select current_schema() as name'));
    expect((await Promise.all(schemas)).map(({ rows }) => rows[0].name)).toEqual(['public', 'bullmq', 'public']);
  });

  test('timers fire during an unbroken run of queries', async () => {
    const fired = vi.fn();
    setTimeout(fired, 1);
    for (let n = 0; n < 5_000 && fired.mock.calls.length === 0; n++) await pool.query('select 1');
    expect(fired).toHaveBeenCalled();
  });
});

test('an embedded folder has one user at a time, and keeps its data', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'readback-database-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const where = { embedded: join(folder, 'new', 'data') };
  const earlier = await open(where);
  await earlier.pool.query('create table kept as select 7 as n');
  await expect(open(where)).rejects.toMatchObject({ name: 'SetupError', message: expect.stringContaining('in use') });
  await earlier.close();
  expect(isUnreachable(await failure(earlier.pool.query('select 1')))).toBe(true);

  const later = await open(where);
  expect((await later.pool.query('select n from kept')).rows).toEqual([{ n: 7 }]);
});

describe.runIf(servers)('a server in trouble', () => {
  test('an outage fails queries as unreachable, and the pool comes back', async () => {
    const server = await startPostgres();
    onTestFinished(() => server.stop());
    const onError = vi.fn();
    const { pool } = await open({ url: server.url }, { onError });
    const [held, busy] = [await pool.connect(), await pool.connect()];
    const interrupted = failure(busy.query('select pg_sleep(60)'));
    await pool.query('select 1');

    await server.halt();
    await vi.waitFor(() => expect(onError).toHaveBeenCalled());
    const late = await open({ url: server.url });
    const errors = await Promise.all([
      interrupted,
      ...[held, pool, late.pool].map((to) => failure(to.query('select 1'))),
    ]);
    expect(errors.filter((error) => !isUnreachable(error))).toEqual([]);
    held.release();
    busy.release();

    await server.resume();
    expect((await pool.query('select 1 as n')).rows).toEqual([{ n: 1 }]);
  });

  test('a silent connection is given up, not returned to the pool', async () => {
    const { pool } = await open({ url: servers.postgresUrl }, { silenceMs: 1_000 });
    const client = await pool.connect();
    expect(isUnreachable(await failure(client.query('select pg_sleep(40)')))).toBe(true);
    client.release();
    expect((await pool.query('select 1 as n')).rows).toEqual([{ n: 1 }]);
  });

  test('closing does not wait for a stuck query', async () => {
    const database = await open({ url: servers.postgresUrl });
    const client = await database.pool.connect();
    const stuck = failure(client.query('select pg_sleep(40)'));
    await database.close();
    expect(isUnreachable(await stuck)).toBe(true);
  });
});
