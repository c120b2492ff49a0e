import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { FINDINGS, MemoryRun, READS, SENDS } from '../../test/memory-run.ts';
import { hasEnded, isSettled, RECONCILE_QUEUE, succeeded, TURN } from '../index.ts';

const tool = fc.constantFrom('read_a', 'read_b', 'write_a', 'write_b');
const resource = fc.constantFrom(null, 'x', 'y');
const mostly = (usual, rare) => fc.oneof({ arbitrary: fc.constant(usual), weight: 3 }, rare);
const outcomes = (table, usual) => fc.array(mostly(usual, fc.constantFrom(...Object.keys(table))), { minLength: 1 });
const proposed = (call) => ({ resource: null, needs: [], ...call, kind: call.tool.split('_')[0] });

const call = fc
  .record({
    tool,
    resource,
    needs: fc.oneof(fc.constant([]), fc.array(fc.record({ tool, resource }), { maxLength: 2 })),
    refusal: mostly(undefined, fc.constantFrom(undefined, { reason: 'bad_input' })),
  })
  .map(proposed);

const scenario = fc.record({
  turns: fc.array(fc.array(call, { minLength: 1, maxLength: 7 }), { minLength: 1, maxLength: 3 }),
  picks: fc.array(fc.nat(20), { minLength: 1, maxLength: 30 }),
  reads: outcomes(READS, 'returned'),
  sends: outcomes(SENDS, 'verified'),
  findings: outcomes(FINDINGS, 'absent'),
  cancelAt: mostly(-1, fc.nat(20)),
});

/** Starts and finishes steps in the order that `picks` gives, until nothing is left to do. */
function play({ turns, picks = [0], reads = ['returned'], sends = ['verified'], findings, cancelAt }, onStart) {
  const run = new MemoryRun();
  let tick = 0;
  const next = (list) => list[tick % list.length];
  const finishers = new Set();

  function start(job) {
    const claim = run.claim(job);
    if (!claim) return;
    const started = run.state.calls[job.step];
    if (job.queue === RECONCILE_QUEUE) return finishers.add(() => run.probe(claim, FINDINGS[next(findings)]));
    onStart?.(started, run.state);
    if (started.kind === 'read') finishers.add(() => run.read(claim, READS[next(reads)]));
    else if (run.intend(claim) === 'send') finishers.add(() => run.send(claim, SENDS[next(sends)]));
  }

  for (const turn of turns) {
    if (hasEnded(run.state.run)) break;
    run.propose(turn);
    for (; ; tick++) {
      if (tick > 1_000) throw new Error('the turn never ends');
      if (tick === cancelAt) run.cancel();
      const moves = [
        ...run.jobs.filter((job) => job.step !== TURN).map((job) => () => start(job)),
        ...[...finishers].map((finish) => () => finishers.delete(finish) && finish()),
      ];
      if (moves.length === 0) break;
      moves[next(picks) % moves.length]();
    }
    expect(run.state.calls.filter(({ status }) => !isSettled(status))).toEqual([]);
  }
  return run;
}

const always = (check) => fc.assert(fc.property(scenario, check), { seed: 17, numRuns: 400 });

const areOrdered = (a, b) =>
  (a.kind === 'write' || b.kind === 'write') && !(a.resource && b.resource && a.resource !== b.resource);

test('every turn ends, with one result for each call, in one message, in the order asked', () => {
  always((given) => {
    const [, ...history] = play(given).messages;
    expect(history.length).toBeGreaterThan(1);
    for (let at = 0; at < history.length; at += 2) {
      const results = history[at].content.map(({ id }) => ({ type: 'tool_result', tool_use_id: id }));
      expect(history[at + 1]).toMatchObject({ role: 'user', content: results });
    }
  });
});

test('a call starts after its needs succeeded, and never beside a call that it is ordered with', () => {
  always((given) => {
    const asked = given.turns.flat();
    play(given, (started, { calls, run }) => {
      expect(run.request.ending).toBeNull();
      expect(asked[started.index].refusal).toBeUndefined();
      for (const need of asked[started.index].needs) {
        const fits = calls.filter(
          (other) => other !== started && other.tool === need.tool && [null, other.resource].includes(need.resource),
        );
        const bound = fits.findLast(({ index }) => index < started.index) ?? fits[0];
        expect(succeeded(bound)).toBe(true);
      }

      const ordered = calls.slice(run.joinFrom).filter((other) => other !== started && areOrdered(started, other));
      expect(ordered.filter(({ status }) => status !== 'waiting' && !isSettled(status))).toEqual([]);
      // Being needed is the one way to move ahead.
      if (calls.some(({ needs }) => needs.includes(started.index))) return;
      for (const earlier of ordered.filter(({ index }) => index < started.index)) {
        expect(isSettled(earlier.status)).toBe(true);
        if (started.kind === 'write' && earlier.kind === 'write') expect(succeeded(earlier)).toBe(true);
      }
    });
  });
});

const on = (tool, resource = null, ...needs) =>
  proposed({ tool, resource, needs: needs.map((need) => ({ tool: need, resource })) });

test.each([
  ['reads', [on('read_a', 'x'), on('read_b', 'x')], [0, 1]],
  ['writes to different resources', [on('write_a', 'x'), on('write_a', 'y')], [0, 1]],
  ['writes to one resource', [on('write_a', 'x'), on('write_b', 'x')], [0]],
  ['a write and a read that names no resource', [on('write_a', 'x'), on('read_a')], [0]],
  ['a write and then the read that it needs', [on('write_a', 'x', 'read_a'), on('read_a', 'x')], [1]],
])('of %s, the right calls start at once', (_name, turn, started) => {
  const run = new MemoryRun();
  run.propose(turn);
  expect(run.jobs.map(({ step }) => step)).toEqual(started);
});

test.each([
  ['a missing need', [on('read_a', 'x', 'read_b'), on('read_b', 'y')], {}, ['need_missing', 'returned']],
  ['a circle', [on('read_a', 'x', 'read_b'), on('read_b', 'x', 'read_a')], {}, ['need_failed', 'need_circular']],
  [
    'a failed need',
    [on('read_a'), on('write_a', null, 'read_a')],
    { reads: ['denied'] },
    ['not_allowed', 'need_failed'],
  ],
  ['a failed write', [on('write_a'), on('write_b')], { sends: ['rejected'] }, ['rejected', 'earlier_write_failed']],
])('%s skips a call and says why', (_name, turn, given, reasons) => {
  expect(play({ turns: [turn], ...given }).state.calls.map(({ reason }) => reason)).toEqual(reasons);
});
