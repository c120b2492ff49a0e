import { expect, test } from 'vitest';
import { z } from 'zod';
import { aRead, readyAgent } from '../../test/tools.ts';
import { inspectCall, LIMITS } from '../index.ts';

const input = z.object({
  id: z.string().trim().min(1),
  cents: z.int().optional(),
  coupon: z
    .string()
    .refine(async (code) => code !== 'down' || Promise.reject(new Error('down')))
    .optional(),
});
const agent = readyAgent({ tools: [aRead({ input, resource: ({ id }) => `order:${id}` })] });
const inspect = (sent, name = 'look', imprecise = false) =>
  inspectCall(agent, agent.snapshot.tools, { type: 'tool_use', id: 'toolu', name, input: sent }, imprecise);

test.each([
  ['a wrong type', { id: ' A ', cents: '1' }, /^cents: .*expected number/, 'order:A'],
  ['an undeclared field', { id: 'A', coupon: 'ok', admin: true }, /"admin"/, 'order:A'],
  ['a refinement that rejects', { id: 'A', coupon: 'down' }, /could not be converted/, 'order:A'],
  ['an empty id', { id: '' }, /^id: /, null],
  ['too much text', { id: 'A'.repeat(LIMITS.toolInputChars) }, /longer than/, null],
  ['too much nesting', { id: JSON.parse('['.repeat(99) + ']'.repeat(99)) }, /nests deeper/, null],
])('%s is refused, with the resource if it can be told', async (_name, sent, detail, resource) => {
  const refusal = { reason: 'bad_input', detail: expect.stringMatching(detail) };
  expect(await inspect(sent)).toMatchObject({ resource, refusal });
});

test('an unknown tool and a number that lost precision are refused', async () => {
  expect((await inspect({}, 'constructor')).refusal.reason).toBe('unknown_tool');
  expect((await inspect({ id: 'A' }, 'look', true)).refusal.reason).toBe('bad_input');
});
