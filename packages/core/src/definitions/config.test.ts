import { expect, test } from 'vitest';
import { z } from 'zod';
import { anAgent, aRead, aWrite } from '../../test/tools.ts';
import { readyCatalogue, SetupError } from '../index.ts';

const A = z.object({ kind: z.literal('a') });
const B = z.object({ kind: z.literal('b') });
const input = (schema) => () => aRead({ input: schema });
const load = (agent, config = {}) => readyCatalogue({ agents: [anAgent(agent)], ...config });
const needing = (name, ...needs) => aRead({ name, needs });
const UNION = /^Tool "look": .*no union.*Nest it under a field/;
const NOT_JSON = /^Tool "look": the schema cannot be shown.*Use a type that JSON has/;

test.each([
  ['a dot in a name', () => aRead({ name: 'a.b' }), /^Tool "a.b": name: must be 1 to 64 letters/],
  ['a long name', () => aRead({ name: 'a'.repeat(65) }), /must be 1 to 64/],
  ['a root union', input(z.union([A, B])), UNION],
  ['a root discriminated union', input(z.discriminatedUnion('kind', [A, B])), UNION],
  ['a nullable root', input(A.nullable()), UNION],
  ['a lazy root union', input(z.lazy(() => A.or(B))), UNION],
  ['a root union with an id', input(A.or(B).meta({ id: 'Either' })), UNION],
  ['a transformed root union', input(A.or(B).transform(String)), UNION],
  ['a root that is no object', input(z.string()), /^Tool "look": input must be an object. Wrap it/],
  ['a bare shape', input({ id: z.string() }), /^Tool "look": input: must be a zod 4 schema such as z.object/],
  ['a date', input(z.object({ at: z.date() })), NOT_JSON],
  ['a big integer', input(z.object({ all: z.array(z.bigint()) })), NOT_JSON],
  [
    'an output field that is no schema',
    () => aRead({ output: z.object({ in: z.object({ id: z.string }) }) }),
    /^Tool "look": .*"id"/,
  ],
  ['no authorize', () => aWrite({ authorize: undefined }), /^Tool "change": authorize: is required: give a function/],
  ['no run', () => aRead({ run: undefined }), /^Tool "look": run: is required/],
  [
    'a misspelt option',
    () => aWrite({ readback: () => null }),
    /^Tool "change": .*"readback".* readBack, .*repeatable\.$/,
  ],
  ['readBack alone', () => aWrite({ readBack: () => null }), /^Tool "change": readBack and matches go together/],
  ['a timeout of zero', () => aRead({ timeoutMs: 0 }), /^Tool "look": timeoutMs: /],
  ['an undefined need', () => aRead({ needs: [undefined] }), /^Tool "look": needs.0: must be a tool, its name or/],
  ['a misspelt need', () => aRead({ needs: [{ tool: 'a', resorce: String }] }), /^Tool "look": needs.0: .*resource/],
  ['a repeated version', () => aWrite({ previous: [aWrite()] }), /^Tool "change": version 1 appears twice/],
  ['a need of itself', () => load({ tools: [needing('a', 'a')] }), /^Tool "a": .*circular \(a → a\). Remove/],
  ['circular needs', () => load({ tools: [needing('a', 'b'), needing('b', 'c'), needing('c', 'b')] }), /\(b → c → b\)/],
  ['a need not offered', () => load({ tools: [needing('a', 'b')] }), /^Tool "a": it needs "b". Add that/],
  ['two tools of one name', () => load({ tools: [aRead(), aRead()] }), /^Agent "support": two tools are named "look"/],
  ['a plain object as a tool', () => load({ tools: [{ name: 'a' }] }), /^Tool "a": make it with readTool/],
  ['an undefined tool', () => load({ tools: [undefined] }), /^Agent "support": tools.0: .*readTool/],
  ['expecting a read', () => load({ tools: [aRead()], expect: ['look'] }), /^Agent "support": expect names "look"/],
  ['dollars with no price', () => load({ model: 'other', budget: { usd: 1 } }), /"other" has no known price. Add it/],
  ['a misspelt budget', () => load({ budget: { turn: 1 } }), /^Agent "support": budget: .*"turn".*turns, toolCalls/],
  ['a sampling parameter', () => load({ params: { temperature: 0 } }), /params.temperature: .*Remove it/],
  ['a misspelt setting', () => load({}, { leasMs: 1 }), /^Config: .*"leasMs".*leaseMs/],
  ['two agents of one name', () => load({}, { agents: [anAgent(), anAgent()] }), /two agents are named "support"/],
])('%s fails at load, saying where and what to do', (_name, define, message) => {
  expect(define).toThrow(SetupError);
  expect(define).toThrow(message);
});

test('a price in the config allows a dollar budget', () => {
  const prices = { other: { input: 1, output: 2, cacheRead: 0 } };
  expect(load({ model: 'other', budget: { usd: 1 } }, { prices }).agents.get('support').budget.usd).toBe(1);
});
