import { parseInput, readTool, readyCatalogue } from '@readback/core';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { inputSchema } from '../../packages/mcp/src/input.ts';
import { propertyKey } from '../../packages/mcp/src/names.ts';

function load(schema, strict?: boolean) {
  const input = inputSchema({ type: 'object', ...schema });
  const tool = readTool({
    name: 't',
    description: '',
    input,
    strict,
    output: z.unknown(),
    authorize: () => true,
    run: () => 1,
  });
  const { agents, tools } = readyCatalogue({ agents: [{ name: 'a', model: 'claude-sonnet-5-6', tools: [tool] }] });
  return { shown: agents.get('a').snapshot.tools[0].input_schema, parse: (value) => parseInput(tools.get('t'), value) };
}

const string = { type: 'string' };
const object = (properties) => ({ type: 'object', properties, required: Object.keys(properties) });
const problem = (text) => ({ problem: expect.stringContaining(text) });
const filter = propertyKey('$filter');

test('a root union is shown as one object, and still checked as a union', async () => {
  const { shown, parse } = load({
    oneOf: [{ $ref: '#/definitions/ById' }, object({ by: { const: 'mail' }, mail: string })],
    definitions: { ById: object({ by: { const: 'id' }, id: string }) },
  });
  expect(shown).toMatchObject({ type: 'object', required: ['by'], additionalProperties: false });
  expect(shown.description).toContain('(by, id) or (by, mail)');
  expect(Object.keys(shown.properties).sort()).toEqual(['by', 'id', 'mail']);
  expect(await parse({ by: 'id', id: '1' })).toEqual({ input: { by: 'id', id: '1' } });
  expect(await parse({ by: 'id', mail: 'a' })).toEqual(problem("'id'"));
});

test('keys are mapped at any depth, through recursion and pointers', async () => {
  const { shown, parse } = load({
    properties: { $filter: string, same: { $ref: '#/properties/$filter' }, and: { items: { $ref: '#' } } },
  });
  expect(JSON.stringify(shown)).not.toContain('$filter');
  expect(await parse({ and: [{ [filter]: 'a', same: 'b' }] })).toEqual({
    input: { and: [{ $filter: 'a', same: 'b' }] },
  });
  expect(await parse({ same: 1 })).toEqual(problem('must be string'));
  expect(await parse({ and: [{ stray: 1 }] })).toEqual(problem('and.0.stray'));
});

test('a renamed field cannot escape its schema in an open object', async () => {
  const { parse } = load({ properties: { $filter: string }, additionalProperties: true });
  expect(await parse({ $filter: 1 })).toEqual(problem('$filter'));
  expect(await parse({ other: 1 })).toEqual({ input: { other: 1 } });
});

test.each([
  ['a draft-07 tuple', { type: 'array', items: [string], additionalItems: false }, ['a'], ['a', 'b']],
  ['dependencies', { properties: { a: string, b: string }, dependencies: { a: ['b'] } }, { b: '' }, { a: '' }],
  ['a draft-04 bound', { type: 'number', minimum: 0, exclusiveMinimum: true }, 1, 0],
  ['nullable', { ...string, nullable: true }, null, 1],
  ['a format', { ...string, format: 'date' }, '2030-01-02', 'soon'],
  ['an unknown format', { type: 'integer', format: 'uint' }, 1, '1'],
  ['a free-form object', { type: 'object' }, { any: { thing: 1 } }, []],
  ['a map', { additionalProperties: object({ id: string }) }, { a: { id: '' } }, { a: { id: '', stray: 1 } }],
  [
    'an intersection',
    { allOf: [object({ a: string }), object({ b: string })] },
    { a: '', b: '' },
    { a: '', b: '', c: 1 },
  ],
])('%s keeps its meaning', async (_name, field, good, bad) => {
  const { shown, parse } = load({ $schema: 'http://json-schema.org/draft-07/schema#', properties: { field } });
  expect(JSON.stringify(shown)).not.toMatch(/\$schema|additionalItems|"dependencies|nullable/);
  expect(await parse({ field: good })).toEqual({ input: { field: good } });
  expect(await parse({ field: bad })).toEqual(problem('field'));
});

test('a field named as a member of every object may be left out', async () => {
  const { parse } = load({ properties: { constructor: string } });
  expect(await parse({})).toEqual({ input: {} });
  expect(await parse({ [propertyKey('constructor')]: 'Ferrari' })).toEqual({ input: { constructor: 'Ferrari' } });
});

test('annotations of the wrong type are not shown', () => {
  const fit = { ...string, title: 'B', description: 'Bee.', examples: ['b'] };
  const { shown } = load({ properties: { a: { ...string, title: 1, description: null, examples: 'a' }, b: fit } });
  expect(shown.properties).toEqual({ a: string, b: fit });
});

test.each([
  [true, 'must have a type'],
  [{ type: 'object' }, 'must name its keys'],
  [{ type: 'object', nullable: true }, 'must name its keys'],
])('a strict tool with a field of %j fails at load', (field, message) => {
  expect(() => load({ properties: { field } }, true)).toThrow(message);
});
