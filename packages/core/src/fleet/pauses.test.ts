import { expect, test } from 'vitest';
import { FINDINGS, MemoryRun, READS, SENDS } from '../../test/memory-run.ts';
import { admitRun, followUp, LIMITS, pausesAwaited, runView } from '../index.ts';

const WRITES = { writes: true };
const TENANT = { tenant: 'shop' };
const REFUND = { tool: 'refund', kind: 'write' };
const A_YEAR_MS = 365 * 86_400_000;
const DEDUPES = { terms: { dedupesForMs: 2 * A_YEAR_MS } };

const next = (run) => run.claim(run.jobs[0]);
const queues = (run) => run.jobs.map(({ queue }) => queue);

/** Its reply was lost, and the destination has not been asked yet. */
function inDoubt(options = DEDUPES) {
  const run = new MemoryRun();
  run.propose([REFUND]);
  const claim = next(run);
  run.intend(claim, options);
  run.send(claim, SENDS.reply_lost);
  return run;
}

test.each([
  [WRITES, ['tool.look']],
  [{ tool: 'look' }, ['tool.refund']],
  [{ tool: 'refund' }, ['tool.look']],
  [{ tenant: 'another' }, ['tool.look', 'tool.refund']],
])('a pause of %j leaves jobs for %j', (target, expected) => {
  const run = new MemoryRun();
  run.pause(target);
  run.propose([
    { tool: 'look', resource: 'a' },
    { ...REFUND, resource: 'b' },
  ]);
  expect(queues(run)).toEqual(expected);
});

test.each([
  ['claimed', next],
  ['left behind a backlog', (run) => run.jobs.pop()],
])('a call that was queued before a pause and then %s outlasts it, at no cost', (_how, lose) => {
  const run = new MemoryRun({ budget: { seconds: 1 } });
  run.propose([{ tool: 'look' }]);
  run.now = 6_000;
  run.sweep({ 'tool.look': 0 });
  run.pause(TENANT);
  lose(run);
  run.now += A_YEAR_MS;
  run.sweep();
  expect([queues(run), runView(run.state).blockedOn]).toMatchObject([[], { reason: 'paused', until: null }]);

  run.resume(TENANT);
  run.sweep();
  run.sweep();
  run.read(next(run), READS.returned);

  expect(run.state.calls).toMatchObject([{ status: 'completed', failures: 0 }]);
  expect(run.state.run.request).toMatchObject({ workMs: 0, ending: null });
});

test('a call waits for the last of the pauses that cover it', () => {
  const run = new MemoryRun();
  const targets = [WRITES, { tool: 'refund' }];
  for (const target of targets) run.pause(target);
  run.propose([REFUND]);

  const seen = targets.map((target) => {
    run.resume(target);
    run.sweep();
    return [pausesAwaited(run.state), queues(run)];
  });

  expect(seen).toEqual([
    [['pause:tool:refund'], []],
    [[], ['tool.refund']],
  ]);
});

test('a run that waits to be admitted has its whole time again after a pause', () => {
  const run = new MemoryRun();
  run.cancel();
  run.apply(followUp, { input: 'Again', expect: [], deadline: null, keyId: null, waits: true });
  run.pause(TENANT);
  run.apply(admitRun);
  run.now = A_YEAR_MS;
  run.sweep();
  const resumedAt = run.now + LIMITS.waitMs - 1;
  run.resume(TENANT);

  const statuses = [1, LIMITS.waitMs].map((afterMs) => {
    run.now = resumedAt + afterMs;
    run.sweep({}, resumedAt);
    return run.state.run.status;
  });

  expect(statuses).toEqual(['queued', 'service_unavailable']);
});

test('a withheld resend says why, and is asked about for longer than reconcileForMs', () => {
  const run = inDoubt();
  run.pause(WRITES);
  while (run.now < 60_000) run.probe(next(run), FINDINGS.absent);
  expect(runView(run.state)).toMatchObject({ status: 'reconciling', blockedOn: { reason: 'paused', until: null } });

  run.resume(WRITES);
  run.probe(next(run), FINDINGS.absent);

  expect(run.intend(next(run))).toBe('send');
});

test('a resend that no worker took before the pause is withheld, and not given up', () => {
  const run = inDoubt();
  run.probe(next(run), FINDINGS.absent);
  expect(run.jobs.pop().queue).toBe('tool.refund');
  run.pause(WRITES);
  run.now = 60_000;
  run.sweep();
  run.probe(next(run), FINDINGS.absent);

  run.resume(WRITES);
  run.probe(next(run), FINDINGS.absent);

  expect(run.intend(next(run))).toBe('send');
});

test.each([
  ['the destination forgets the key', { terms: { dedupesForMs: 30_000 } }, () => {}],
  ['the run is cancelled', DEDUPES, (run) => run.cancel()],
])('a withheld resend is left to a person once %s', (_when, options, act) => {
  const run = inDoubt(options);
  run.pause(WRITES);
  run.probe(next(run), FINDINGS.absent);
  act(run);

  while (queues(run)[0] === 'reconcile' && run.now < 60_000) run.probe(next(run), FINDINGS.absent);

  expect(run.state.calls).toMatchObject([{ status: 'unconfirmed', operation: { sends: 1 } }]);
});
