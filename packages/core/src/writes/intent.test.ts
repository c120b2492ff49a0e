import { expect, test } from 'vitest';
import { FINDINGS, MemoryRun, SENDS } from '../../test/memory-run.ts';
import { decideApproval, requestProbe, resolveOperation, runEffects } from '../index.ts';

const REFUND = { tool: 'refund', kind: 'write', input: { cents: 100 } };
const CLERK = { actorId: 'clerk', keyId: null, reason: 'checked' };

function claimRefund(run) {
  run.propose([REFUND]);
  return run.claim(run.jobs.at(-1));
}

test.each([
  ['deadline', { deadline: 500 }],
  ['budget:seconds', { budget: { seconds: 0.5 } }],
])('a write is not sent once its %s has run out, though no sweep has seen that', (reason, limits) => {
  const run = new MemoryRun(limits);
  const claim = claimRefund(run);
  run.now = 500;

  expect(run.intend(claim)).toBe('hold');
  expect(run.state.calls[0].status).toBe('cancelled');
  expect(run.state.run).toMatchObject({ status: 'budget_exceeded', request: { ending: { reason } } });
});

test('an approval cannot be given after the deadline, though no sweep has seen that', () => {
  const run = new MemoryRun({ deadline: 500 });
  run.intend(claimRefund(run), { wantsApproval: true });
  run.now = 500;

  expect(() => run.apply(decideApproval, 0, true, CLERK)).toThrow('This approval is void');
});

function retryAfterNotApplied() {
  const run = new MemoryRun();
  const claim = claimRefund(run);
  run.intend(claim);
  run.send(claim, SENDS.reply_lost);
  run.now = 1_000;
  run.probe(run.claim(run.jobs.at(-1)), FINDINGS.absent);
  run.apply(resolveOperation, 0, 'not_applied', CLERK);
  const retry = claimRefund(run);
  run.intend(retry);
  return { run, retry };
}

test("a failed record under a reused key does not end the doubt, as it may be the earlier try's", () => {
  const { run, retry } = retryAfterNotApplied();
  run.send(retry, SENDS.reply_lost);

  run.probe(run.claim(run.jobs.at(-1)), FINDINGS.failed);
  expect(runEffects(run.state.calls)).toBe('in_doubt');

  run.probe(run.claim(run.jobs.at(-1)), FINDINGS.found);
  expect(run.state.calls.map(({ status }) => status)).toEqual(['rejected', 'verified']);
});

test('a write under a reused key that was seen pending can be seen to fail', () => {
  const { run, retry } = retryAfterNotApplied();
  run.send(retry, SENDS.pending);
  run.apply(requestProbe, 1);

  run.probe(run.claim(run.jobs.at(-1)), FINDINGS.failed);
  expect(run.state.calls[1].reason).toBe('failed_at_destination');
});
