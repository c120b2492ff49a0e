// An agent that loads must make a request that the API takes.
import { startScriptedModel } from '@readback/testing';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { aRead, readyAgent } from '../../core/test/tools.ts';
import { modelWith, request } from '../test/support.ts';

const A = z.object({ kind: z.literal('a'), size: z.int().positive() });
const B = z.object({ kind: z.literal('b') });

const enforcing = (value) => {
  const schema = z.object({ value });
  return { tools: [aRead({ input: schema, strict: true })], output: schema };
};

test.each([
  ['bounds', enforcing(z.array(z.string().min(1).max(9).regex(/a/)).min(2).max(3))],
  ['formats', enforcing(z.object({ day: z.iso.date(), id: z.uuid(), key: z.base64(), at: z.url() }))],
  ['a discriminated union', enforcing(z.discriminatedUnion('kind', [A, B]))],
  ['a nullable with a default', enforcing(z.number().min(0).nullable().default(1))],
  ['a loose object', enforcing(z.looseObject({ id: z.enum(['a', 'b']) }))],
  ['an object with no fields', enforcing(z.object({}))],
  ['a transform', enforcing(z.iso.date().transform((day) => new Date(day)))],
  ['a tuple in a tool that is not strict', { tools: [aRead({ input: z.object({ at: z.tuple([z.int()]) }) })] }],
  ['a blank prompt', { system: ' \n' }],
  ['compaction and a beta of its own', { context: 'compact', params: { betas: ['compact-2026-01-12', 'other'] } }],
])('an agent with %s is accepted', async (_, agent) => {
  await using api = await startScriptedModel();
  const { snapshot } = readyAgent(agent);

  const outcome = await modelWith(api.says('{}').clientOptions).ask(request({ snapshot }));

  expect(outcome).toMatchObject({ kind: 'reply' });
});
