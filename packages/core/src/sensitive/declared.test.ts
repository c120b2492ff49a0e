import { expect, test } from 'vitest';
import { z } from 'zod';
import { aRead, aWrite } from '../../test/tools.ts';

const tree = z.object({
  pin: z.int(),
  get children() {
    return z.array(tree);
  },
});
const schemas = {
  input: z.object({
    iban: z.string().transform((iban) => iban.trim()),
    payees: z.array(z.object({ bank: z.object({ account: z.string() }).nullable() })),
    'x.token': z.string(),
    tree,
  }),
  output: z.object({
    via: z.union([z.object({ card: z.string() }), z.object({ born: z.date() })]),
    byId: z.record(z.string(), z.object({ ssn: z.string() })),
    raw: z.unknown(),
  }),
};

test.each([
  'iban',
  'payees',
  'payees.bank.account',
  'x.token',
  'tree.children.children.pin',
  'via.born',
  'byId.a.ssn',
  'raw.any.thing',
])('%s may be sensitive', (path) => {
  expect(aWrite({ ...schemas, sensitive: [path] }).sensitive).toEqual([path]);
});

test.each([
  'ibann',
  'account',
  'iban.country',
  'payees.0.bank',
  'payees.bank.acount',
  'tree.children.pn',
  'via.cvv',
  'byId.a.sn',
  'constructor',
])('%s is refused', (path) => {
  expect(() => aRead({ ...schemas, sensitive: [path] })).toThrow(
    `Tool "look": sensitive names "${path}", which is in neither input nor output.`,
  );
});

test.each([[['']], [['bank..account']], ['iban']])('%j is no list of paths', (sensitive) => {
  expect(() => aRead({ ...schemas, sensitive })).toThrow(/^Tool "look": sensitive/);
});
