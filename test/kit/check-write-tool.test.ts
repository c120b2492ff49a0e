import { setImmediate as yieldTurn } from 'node:timers/promises';
import { Rejected, readTool, writeTool } from 'readback';
import { checkWriteTool, WriteToolError } from 'readback/testing';
import { expect, test } from 'vitest';
import { z } from 'zod';

/** A sound adapter to a sound shop. `flaw` replaces some of its options. */
function adapter(flaw = (_shop) => ({})) {
  const refunds = [];
  const find = (key) => refunds.find((refund) => refund.key === key) ?? null;
  const add = (input, key) => refunds[refunds.push({ ...input, key, id: refunds.length }) - 1];
  const tool = writeTool({
    name: 'refund',
    description: 'Refund an order.',
    input: z.object({ order: z.string(), cents: z.int() }),
    output: z.object({ cents: z.int() }),
    authorize: () => true,
    execute: (input, ctx) => find(ctx.idempotencyKey) ?? add(input, ctx.idempotencyKey),
    readBack: (_input, ctx) => find(ctx.idempotencyKey),
    matches: (input, found) => found.cents === input.cents && found.order === input.order,
    dedupesForMs: 60_000,
    ...flaw({ refunds, find, add }),
  });
  const fixture = {
    input: { order: 'A1', cents: 100 },
    wrong: [{ cents: 1 }, { order: 'A2' }],
    countEffects: () => refunds.length,
    settleMs: 0,
  };
  return { refunds, check: (changes = {}) => checkWriteTool(tool, { ...fixture, ...changes }) };
}

const named = (checks, wanted) => checks.filter(({ status }) => status === wanted).map(({ name }) => name);

test('a sound adapter passes every check, and leaves one write in the sandbox', async () => {
  const { check, refunds } = adapter();
  expect(named(await check(), 'passed')).toHaveLength(9);
  expect(refunds).toHaveLength(1);
});

const FLAWS = [
  [
    'the destination ignores the key',
    ['deduplicates'],
    ({ add }) => ({ execute: (input, ctx) => add(input, ctx.idempotencyKey) }),
  ],
  [
    'the destination looks for the key and then inserts, with a gap between',
    ['deduplicates'],
    ({ add, find }) => ({
      execute: (input, { idempotencyKey: key }) => find(key) ?? yieldTurn().then(() => add(input, key)),
    }),
  ],
  [
    'a repeat is stopped by a business rule, and not by its key',
    ['deduplicates'],
    ({ add, refunds }) => ({
      execute: (input, ctx) =>
        refunds.length ? Promise.reject(new Rejected('Refunded in full.')) : add(input, ctx.idempotencyKey),
    }),
  ],
  [
    'readBack needs the reply',
    ['finds_lost_reply'],
    ({ refunds }) => ({ readBack: (_, ctx) => refunds[ctx.response?.id] }),
  ],
  [
    'readBack misreads the reply',
    ['finds_acknowledged'],
    ({ find }) => ({ readBack: (_, ctx) => find(ctx.response ? ctx.response.id : ctx.idempotencyKey) }),
  ],
  [
    'readBack goes by the amount',
    ['unknown_key'],
    ({ refunds }) => ({ readBack: (input) => refunds.find(({ cents }) => cents === input.cents) }),
  ],
  [
    'readBack gives an empty object for none',
    ['unknown_key'],
    ({ find }) => ({ readBack: (_, ctx) => find(ctx.idempotencyKey) ?? {} }),
  ],
  [
    'readBack throws for a missing record',
    ['unknown_key'],
    ({ find }) => ({ readBack: (_, ctx) => find(ctx.idempotencyKey) ?? Promise.reject(new Error('404')) }),
  ],
  [
    'readBack writes as it looks',
    ['reads_only'],
    ({ add, find }) => ({ readBack: (input, ctx) => add(input, 'stray') && find(ctx.idempotencyKey) }),
  ],
  [
    'readBack finds the key, and then echoes its input',
    ['matches_wrong'],
    ({ find }) => ({ readBack: (input, ctx) => find(ctx.idempotencyKey) && input }),
  ],
  [
    "the run's id is used for the key",
    ['unknown_key'],
    ({ add, find }) => ({
      execute: (input, { runId }) => find(runId) ?? add(input, runId),
      readBack: (_, { runId }) => find(runId),
    }),
  ],
  [
    'a repeat just happens to fail',
    ['deduplicates'],
    ({ add, refunds }) => ({
      execute: (input, ctx) => (refunds.length ? Promise.reject(new Error('429')) : add(input, ctx.idempotencyKey)),
    }),
  ],
  ['matches accepts anything', ['matches_wrong'], () => ({ matches: () => true })],
  [
    'matches overlooks one field',
    ['matches_wrong'],
    () => ({ matches: (input, found) => found.cents === input.cents }),
  ],
  [
    'matches accepts nothing',
    ['matches_right'],
    () => ({ matches: (input, found) => `${found.cents}` === input.cents }),
  ],
  ['the record does not fit the output', ['output'], () => ({ output: z.object({ cents: z.string() }) })],
  ['execute does nothing', ['applies'], () => ({ execute: () => ({}) })],
  ['execute hangs', ['applies'], () => ({ timeoutMs: 20, execute: () => new Promise(() => {}) })],
];

test.each(FLAWS)('it is found out when %s', async (_, failing, flaw) => {
  const error = await adapter(flaw)
    .check()
    .catch((thrown) => thrown);

  expect(error).toBeInstanceOf(WriteToolError);
  expect(named(error.checks, 'failed')).toEqual(failing);
  expect(error.message).toContain(`(${failing}): `);
});

test('a readBack that sends the write again under its key is found out', async () => {
  const { check } = adapter(({ add, find }) => ({
    readBack: (input, ctx) => find(ctx.idempotencyKey) ?? add(input, ctx.idempotencyKey),
  }));
  expect(named((await check().catch((error) => error)).checks, 'failed')).toContain('reads_only');
});

test('what a tool does not promise is reported as skipped, and it is sent once', async () => {
  const { check, refunds } = adapter(({ add }) => ({
    execute: add,
    ...{ readBack: undefined, matches: undefined, dedupesForMs: undefined },
  }));
  const checks = await check({ wrong: [] });
  expect(named(checks, 'passed')).toEqual(['applies', 'output']);
  expect(named(checks, 'skipped')).toHaveLength(7);
  expect(refunds).toHaveLength(1);
});

test('a destination whose index lags, and whose write then settles, is waited for', async () => {
  let asked = 0;
  const { check } = adapter(({ find }) => ({
    readBack: (_, ctx) => (++asked > 2 ? find(ctx.idempotencyKey) : null),
    matches: (input, found) => found.cents === input.cents && found.order === input.order && (asked > 3 || 'pending'),
  }));
  expect(named(await check({ settleMs: 20_000 }), 'passed')).toHaveLength(9);
});

test('a tool that prepares from a fact, and matches against what it prepared, is sound', async () => {
  const preparing = (needs) => () => ({
    needs,
    prepare: (input, ctx) => ({ data: { ...input, cents: input.cents * ctx.fact('get_rate').rate } }),
    matches: (_, found, { prepared }) => found.cents === prepared.cents && found.order === prepared.order,
  });
  const facts = { get_rate: { rate: 1 } };
  const { check, refunds } = adapter(preparing(['get_rate']));

  await expect(adapter(preparing([])).check({ facts })).rejects.toThrow('so add that to its needs');
  await expect(check()).rejects.toThrow('give the fixture facts: { get_rate: … }');
  expect(refunds).toEqual([]);
  expect(named(await check({ facts }), 'passed')).toHaveLength(9);
});

test.each([
  [{ input: { order: 'A1' } }, /input does not fit.*cents/],
  [{ wrong: [] }, /Give the fixture wrong/],
  [{ wrong: [{ cents: 100 }] }, /same as its input/],
  [{ wrong: [{ amount: 1 }] }, /does not fit.*amount/],
  [{ countEffects: undefined }, /Give the fixture countEffects/],
  [{ countEffects: () => '0' }, /gave '0', and must give a whole number/],
])('a faulty fixture is refused before anything is written: %j', async (changes, complaint) => {
  const { check, refunds } = adapter();
  await expect(check(changes)).rejects.toThrow(complaint);
  expect(refunds).toEqual([]);
});

test('a read is refused', async () => {
  const schemas = { input: z.object({}), output: z.object({}) };
  const read = readTool({ name: 'look', description: 'Look.', ...schemas, authorize: () => true, run: () => ({}) });
  await expect(checkWriteTool(read, {})).rejects.toThrow('made with writeTool()');
});
