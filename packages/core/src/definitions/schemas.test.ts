import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import * as mini from 'zod/mini';
import { readyRead } from '../../test/tools.ts';
import { parseInput, shapeResult } from '../index.ts';
import { inputJsonSchema } from './schemas.ts';

const leaf = z.object({ id: z.string(), note: z.string().optional().describe('A note.') });
const other = z.object({ count: z.number() });
const tagged = z.discriminatedUnion('id', [leaf.extend({ id: z.literal('a') }), z.object({ id: z.literal('b') })]);
const byGetter = z.object({
  get next() {
    return z.union([leaf, byGetter]);
  },
});
const byLazy = z.lazy(() => z.union([leaf, z.array(byLazy)]));
const same = (value) => value;

/** Each holds `leaf` somewhere, with the function that puts a value in that place. */
const HOLDERS = [
  ['an object', z.object({ in: leaf }), (value) => ({ in: value })],
  ['an array', z.array(leaf).min(1), (value) => [value]],
  ['a tuple', z.tuple([leaf], leaf), (value) => [value, value]],
  ['a record', z.record(z.string(), leaf), (value) => ({ key: value })],
  ['a catch-all', z.object({}).catchall(leaf), (value) => ({ key: value })],
  ['a loose object', z.looseObject({ in: leaf }), (value) => ({ in: value, free: 1 })],
  ['a strict object', leaf.strict()],
  ['optional, nullable and readonly', leaf.readonly().nullable().optional()],
  ['a default', leaf.default({ id: 'default' })],
  ['a catch', leaf.catch({ id: 'fallback' })],
  ['a catch around a union', z.array(other.or(leaf)).catch([]), (value) => [value]],
  ['a brand', leaf.brand('Leaf')],
  ['a union', z.union([z.string(), other, leaf])],
  ['a discriminated union', tagged],
  ['an intersection', leaf.and(other), (value) => ({ ...value, count: 1 })],
  ['an intersection with a union', other.and(tagged), (value) => ({ ...value, count: 1 })],
  [
    'a field of both sides',
    z.object({ in: leaf }).and(z.object({ in: other })),
    (value) => ({ in: { ...value, count: 1 } }),
  ],
  ['recursion by getter', byGetter, (value) => ({ next: { next: value } })],
  ['recursion by z.lazy', byLazy, (value) => [[value]]],
  ['a pipe', leaf.transform(same).pipe(leaf)],
  ['a preprocess', z.preprocess(same, leaf)],
  ['a codec', z.codec(leaf, leaf, { decode: same, encode: same })],
  ['a refinement', leaf.refine(({ id }) => id === 'a')],
  ['an async refinement', leaf.refine(async ({ id }) => id === 'a')],
  ['a schema with an id', leaf.meta({ id: 'Leaf' })],
  [
    'zod/mini',
    mini.array(mini.object({ id: mini.string(), note: mini.optional(leaf.shape.note) })),
    (value) => [value],
  ],
].map(([name, schema, place = same]) => [name, z.object({ field: schema }), (value) => ({ field: place(value) })]);

const parse = (input, value) => parseInput(readyRead({ input }), value);
const shape = async (output, value) => JSON.parse((await shapeResult(readyRead({ output }), value)).output);
const shown = (input) => inputJsonSchema({ name: 'look', input });

describe.each(HOLDERS)('inside %s', (_name, schema, place) => {
  test('an input keeps declared fields, and an undeclared one is refused by name', async () => {
    expect(await parse(schema, place({ id: 'a' }))).toStrictEqual({ input: place({ id: 'a' }) });
    expect((await parse(schema, place({ id: 'a', stray: 1 }))).problem).toMatch(/^field.*"stray"/);
  });

  test('a result loses undeclared fields, and absent ones are null', async () => {
    expect(await shape(schema, place({ id: 'a', secret: 1 }))).toEqual(place({ id: 'a', note: null }));
  });

  test('the model is shown descriptions, and that no other field is allowed', () => {
    const text = JSON.stringify(shown(schema));
    expect(text).toMatch(/"description":"A note."[^\]]*\],"additionalProperties":false/);
    expect(text).not.toContain('allOf');
  });
});

const tree = z.lazy(() => z.object({ id: z.string(), children: z.array(tree) }));

test.each([
  ['described', leaf.describe('Root.')],
  ['given an id', leaf.meta({ id: 'Root', description: 'Root.' })],
  ['refined', leaf.refine(same).describe('Root.')],
  ['transformed', leaf.describe('Root.').transform(same)],
  ['an intersection of objects', leaf.and(other).describe('Root.')],
  ['recursive', tree.meta({ id: 'Tree', description: 'Root.' })],
])('a root that is %s is shown as an object', (_name, schema) => {
  expect(shown(schema)).toMatchObject({
    type: 'object',
    description: 'Root.',
    properties: { id: { type: 'string' } },
    additionalProperties: false,
  });
});

test.each([
  ['a pipe from unknown', z.unknown().pipe(leaf), { id: 'a', stray: 1 }, { problem: expect.stringContaining('stray') }],
  [
    'a pipe that narrows',
    leaf.pipe(leaf.pick({ id: true })),
    { id: 'a', note: 'n' },
    { input: { field: { id: 'a' } } },
  ],
  ['a catch', leaf.catch({ id: 'fallback' }), { id: 1 }, { input: { field: { id: 'fallback' } } }],
  ['a refined side', leaf.refine(() => false, 'no').and(other), { id: 'a', count: 1 }, { problem: 'field: no.' }],
  [
    'a refined intersection',
    leaf.and(other).refine(() => false, 'no'),
    { id: 'a', count: 1 },
    { problem: 'field: no.' },
  ],
  ['a transform that throws', z.string().transform(JSON.parse), '{', { problem: 'It could not be converted.' }],
])('an input with %s keeps its meaning', async (_name, field, value, parsed) => {
  expect(await parse(z.object({ field }), { field: value })).toEqual(parsed);
});

test("a transform runs once, and the user's schema is left as it was", async () => {
  const double = vi.fn((count) => count * 2);
  const schema = z.object({ count: z.number().transform(double) });
  expect(await parse(schema, { count: 2 })).toEqual({ input: { count: 4 } });
  expect(await shape(schema, { count: 2 })).toEqual({ count: 4 });
  expect(double).toHaveBeenCalledTimes(2);
  expect(schema.parse({ count: 2, stray: 1 })).toEqual({ count: 4 });
});

test('a __proto__ key is refused even where any key is allowed, and is harmless as text', async () => {
  const sent = JSON.parse('{"__proto__":{"admin":true}}');
  for (const field of [z.looseObject({}), z.record(z.string(), z.unknown()), z.unknown()]) {
    expect((await parse(z.object({ field }), { field: sent })).problem).toContain('"__proto__"');
  }
  expect(await parse(leaf, { id: JSON.stringify(sent) })).toHaveProperty('input');
});

test.each([
  ['a date', z.object({ at: z.date() }), { at: new Date(0) }, { at: '1970-01-01T00:00:00.000Z' }],
  ['a big integer', z.bigint(), 2n ** 64n, '18446744073709551616'],
  ['a set', z.set(leaf), new Set([{ id: 'a', secret: 1 }]), [{ id: 'a', note: null }]],
  ['a map', z.map(z.string(), other), new Map([['a', { count: 1, secret: 1 }]]), { a: { count: 1 } }],
  ['nothing', z.void(), undefined, null],
  [
    'a fallback in a transform',
    leaf.transform((found) => ({ note: 'none', ...found })),
    { id: 'a' },
    { id: 'a', note: 'none' },
  ],
  ['strict choices', z.strictObject({}).or(other.strict()), { count: 1 }, { count: 1 }],
])('a result with %s is stored as JSON', async (_name, schema, value, stored) => {
  expect(await shape(schema, value)).toEqual(stored);
});
