import { expect, test } from 'vitest';
import { z } from 'zod';
import { MemoryRun } from '../../test/memory-run.ts';
import { anAgent, aRead } from '../../test/tools.ts';
import { auditSeenBy, cutText, erasedRun, MASKED, maskOf, mustJudge, readyCatalogue, runView } from '../index.ts';

const IBAN = 'DE89370400440532013000';
const keyOf = (role) => ({ tenant: 'shop', key: { id: 'key', name: role, role } });
const serving = (sensitive?) =>
  readyCatalogue({ agents: [anAgent({ tools: [aRead({ output: z.unknown(), sensitive })] })] });

function runWith(...calls) {
  const run = new MemoryRun();
  run.propose(calls.map(({ outcome: _, ...call }) => ({ tool: 'look', ...call })));
  calls.forEach(({ outcome }, index) => {
    if (outcome) run.read(run.claim(run.jobs.find((job) => job.step === index)), outcome);
  });
  return run.state;
}
const returned = (value, rest = {}) => ({ kind: 'returned', output: JSON.stringify(value), ...rest });
const shown = (state, config?) => runView(maskOf(state, config).state).calls;

test('a run with no sensitive field is not copied, and stores nothing of the option', () => {
  const state = runWith({ input: { iban: IBAN } });
  expect(maskOf(state, serving()).state).toBe(state);
  expect(JSON.stringify(state)).not.toContain('sensitive');
});

test('paths pass through arrays in input and output, and their values go from other calls too', () => {
  const state = runWith(
    {
      sensitive: ['payees.iban', 'card'],
      input: { payees: [[{ iban: IBAN, name: 'Ada' }], { iban: null }] },
      outcome: returned({ card: { number: 4242424242, live: true }, iban: 'another' }),
    },
    { tool: 'note', input: { text: `${IBAN} and 4242424242` }, resource: `iban:${IBAN.toLowerCase()}` },
  );
  const before = structuredClone(state);

  expect(shown(state)).toMatchObject([
    { input: { payees: [[{ iban: MASKED, name: 'Ada' }], { iban: null }] }, output: { card: MASKED, iban: 'another' } },
    { input: { text: '[masked] and [masked]' } },
  ]);
  expect(maskOf(state).state.calls[1].resource).toBe('iban:[masked]');
  expect(state).toEqual(before);
});

test("the answer, its citations and the request's complaint are masked", () => {
  const state = runWith({ sensitive: ['iban'], input: { iban: IBAN } });
  Object.assign(state.run.request, {
    answer: { text: IBAN, output: { to: IBAN }, citations: [{ text: IBAN, sources: [{ cited_text: IBAN }] }] },
    ending: { reason: 'output_contract', detail: `No ${IBAN}.` },
  });
  expect(runView(maskOf(state).state)).toMatchObject({
    text: MASKED,
    output: { to: MASKED },
    citations: [{ text: MASKED, sources: [{ cited_text: MASKED }] }],
    stopDetail: 'No [masked].',
  });
});

test('the paths of the call, of the version that ran it and of the serving config all count', () => {
  const state = runWith({ sensitive: ['a'], input: { a: 1, b: 2, c: 3, d: 4 } });
  state.calls[0].gate = { toolVersion: '2', sensitive: ['b'] };
  expect(shown(state, serving(['c']))[0].input).toEqual({ a: MASKED, b: MASKED, c: MASKED, d: 4 });
});

test('an invalid input is masked whole, and so are its values, but for those that a valid input shows', () => {
  const refusal = { reason: 'bad_input', detail: `${IBAN} is not for order A-1001.` };
  const state = runWith(
    { sensitive: ['iban'], input: { IBAN_no: IBAN, order: 'A-1001' }, refusal },
    { input: { order: 'A-1001' } },
  );
  expect(shown(state)).toMatchObject([
    { input: MASKED, message: 'The input is not valid. [masked] is not for order A-1001.' },
    { input: { order: 'A-1001' } },
  ]);
});

test.each([
  ['written out as text', returned(JSON.stringify({ bank: { iban: IBAN } }))],
  [
    'cut',
    returned(cutText(JSON.stringify({ bank: { iban: IBAN }, rest: 'x'.repeat(200) }), 99), { outputProblem: 'Cut.' }),
  ],
])('a result that was %s is masked whole, and its value is still known', (_how, outcome) => {
  const state = runWith({ sensitive: ['bank.iban'], outcome });
  expect(shown(state)[0].output).toBe(MASKED);
  expect(maskOf(state).text(`To ${IBAN}.`)).toBe('To [masked].');
});

test('an input too deep to walk is masked whole', () => {
  const state = runWith({ sensitive: ['iban'] }, {});
  state.calls[1].input = JSON.parse(`${'['.repeat(50_000)}${']'.repeat(50_000)}`);
  expect(shown(state)[1].input).toBe(MASKED);
});

test('a key is given no digest to check a guess against, before erasure or after', () => {
  const state = runWith({ sensitive: ['pin'], input: { pin: 737 }, resource: 'pin:737' });
  const audit = (caller, run) => auditSeenBy(caller, run, serving())[0];
  expect(audit(keyOf('operator'), state)).toMatchObject({ inputDigest: MASKED, resource: 'pin:[masked]' });
  expect(audit(keyOf('operator'), erasedRun(state, 0))).toMatchObject({ inputDigest: MASKED, resource: MASKED });
  expect(audit({ tenant: null }, state)).toMatchObject({
    inputDigest: state.calls[0].inputDigest,
    resource: 'pin:737',
  });
});

test.each([
  ['approver', 'pending', 99, true],
  ['approver', 'pending', 100, false],
  ['approver', 'approved', 0, false],
  ['approver', 'denied', 0, false],
  ['approver', 'expired', 0, false],
  ['approver', 'void', 0, false],
  ['operator', 'pending', 0, false],
  ['submitter', 'pending', 0, false],
])('%s, of an approval that is %s at %i of 100, must judge: %s', (role, status, now, expected) => {
  expect(mustJudge(keyOf(role), { approval: { status, expiresAt: 100 } }, now)).toBe(expected);
});
