import { expect, test } from 'vitest';
import { z } from 'zod';
import { aRead, readyAgent } from '../../test/tools.ts';
import { SetupError } from '../index.ts';

const times = (count, make) => Array.from({ length: count }, (_, at) => make(`n${at}`));
const fields = (count, schema) => z.object(Object.fromEntries(times(count, (name) => [name, schema])));
const strict = (value) => ({ tools: [aRead({ input: z.object({ value }), strict: true })] });
const tree = z.object({
  get children() {
    return z.array(tree);
  },
});

test.each([
  ['recursion', strict(tree), /tool look .*recursive/],
  ['a recursive output', { output: tree }, /the agent's output .*recursive/],
  ['a record', strict(z.record(z.string(), z.int())), /must name its keys/],
  ['a loose object with no fields', strict(z.looseObject({})), /must name its keys/],
  ['a value of any type', strict(z.array(z.unknown())), /must have a type/],
  ['a tuple', strict(z.tuple([z.int(), z.int()])), /has a tuple/],
  ['a tuple with a rest', { output: z.tuple([z.string()], z.int()) }, /has a tuple/],
  ['a thinking budget', { params: { thinking: { type: 'enabled' } } }, /Remove params.thinking/],
  ['a forced tool', { params: { tool_choice: { type: 'any' } } }, /list it in expect/],
  ['two context settings', { context: 'compact', params: { context_management: {} } }, /either context or/],
  ['an unknown strategy', { context: 'summarise' }, /context: must be 'compact'/],
  ['too low a trigger', { context: { strategy: 'compact', afterTokens: 49_999 } }, /at least 50000/],
])('%s fails at load', (_, agent, message) => {
  expect(() => readyAgent(agent)).toThrow(SetupError);
  expect(() => readyAgent(agent)).toThrow(message);
});

const marked = (name) => ({ type: 'web_search_20250305', name, cache_control: { type: 'ephemeral' } });

test.each([
  ['strict tools', 20, (count) => ({ tools: times(count, (name) => aRead({ name, strict: true })) })],
  [
    'optional fields',
    24,
    (count) => ({ ...strict(z.int().optional()), output: fields(count - 1, z.int().optional()) }),
  ],
  ['fields that are unions', 16, (count) => strict(fields(count, z.string().nullable()))],
  ['cache_control marks', 4, (count) => ({ serverTools: times(count - 1, marked) })],
])('an agent may have no more %s than %i', (what, most, agent) => {
  expect(readyAgent(agent(most)).name).toBe('support');
  expect(() => readyAgent(agent(most + 1))).toThrow(`${most + 1} ${what}`);
});
