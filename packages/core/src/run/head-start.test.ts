import { expect, test } from 'vitest';
import { MemoryRun, READS } from '../../test/memory-run.ts';
import * as core from '../index.ts';

function headStart(run, { step, queue } = run.jobs.at(-1)) {
  return core.takeHeadStart(run.state, step, (draft) => core.claimStep(draft, step, queue), run.circumstances)?.start;
}

function withCall(call = { tool: 'get_order' }, options = {}) {
  const run = new MemoryRun(options);
  run.propose([call]);
  return run;
}

test('a read that is stored once it is over has its true times', () => {
  const run = withCall();
  run.now = 10;
  const start = headStart(run);
  run.now = 50;
  run.apply(core.storeHeadStart, start);
  run.apply(core.storeHeadStart, start);
  run.read(start.claim, READS.returned);

  const [{ status, attempt, trail, marks }] = run.state.calls;
  expect({ status, attempt, trail }).toMatchObject({ status: 'completed', attempt: 1, trail: [{ at: 10, ms: 40 }] });
  expect(marks.slice(-2).map(([, ...rest]) => rest)).toEqual([
    [10, 'running'],
    [50, 'completed'],
  ]);
  expect(run.state.run.request.workMs).toBe(40);
});

test('none is given to a write, a second try, a job that was sent again, a paused step or a late one', () => {
  const write = withCall({ tool: 'refund', kind: 'write' });
  const retried = withCall();
  retried.read(retried.claim(retried.jobs[0]), READS.timed_out);
  retried.now += 60_000;
  const resent = withCall();
  resent.now += 60_000;
  resent.sweep();
  const paused = withCall();
  paused.pause({ tool: 'get_order' });
  const late = withCall(undefined, { deadline: 5 });
  late.now = 5;

  expect([write, retried, resent, paused, late].map((run) => headStart(run))).toEqual(Array(5).fill(undefined));
});

test('a worker whose claim was stored sooner keeps the step, though both have the same attempt', () => {
  const run = withCall();
  const start = headStart(run);
  run.now = 1;
  const claim = run.claim(run.jobs[0]);
  expect(claim.attempt).toBe(start.claim.attempt);

  run.apply(core.storeHeadStart, start);
  run.read(start.claim, READS.denied);
  run.read(claim, READS.returned);

  expect(run.state.calls[0]).toMatchObject({ status: 'completed', trail: [{ outcome: 'returned' }] });
});

test('a turn that was cancelled meanwhile does not pass for the turn of the follow-up', () => {
  const run = new MemoryRun();
  const start = headStart(run);
  run.cancel();
  run.apply(core.followUp, { input: 'Instead…', expect: [], deadline: null, keyId: null });
  run.apply(core.storeHeadStart, start);

  expect(run.state.run.turn.step.phase).toBe('queued');
  expect(core.keepsHeadStart(run.state, start)).toBe(false);
});

test('a pause that comes after the step began lets it finish', () => {
  const run = withCall();
  const start = headStart(run);
  run.pause({ tool: 'get_order' });
  run.apply(core.storeHeadStart, start);
  run.read(start.claim, READS.returned);

  expect(run.state.calls[0].status).toBe('completed');
});
