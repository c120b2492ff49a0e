import { expect, test } from 'vitest';
import { MemoryRun, READS } from '../../test/memory-run.ts';
import { recordTurn, type StopName, stoppedBy } from '../index.ts';
import { retryObstacle, retryRequest } from './retry.ts';

function endedBy(reason: StopName, options = {}): MemoryRun {
  const run = new MemoryRun(options);
  run.apply(recordTurn, { kind: 'stop', ending: stoppedBy(reason) }, {});
  return run;
}

/** The model answers after a read that could not be used. */
function answeredInOutage(options = {}, content = [{ type: 'text', text: 'Sorry.' }]): MemoryRun {
  const run = new MemoryRun(options);
  run.propose([{ tool: 'get_order' }]);
  run.read(run.claim(run.jobs[0]), READS.bad_output);
  const reply = { content, stopReason: 'end_turn', stopSequence: null };
  run.apply(recordTurn, { kind: 'answer', reply, content, contract: { output: null } }, {});
  return run;
}

test.each([
  ['overloaded', null],
  ['spend_limit', null],
  ['no_worker', null],
  ['bad_credentials', null],
  ['unknown_model', null],
  ['bad_request', 'no_outage'],
  ['invalid_task', 'no_outage'],
  ['output_contract', 'no_outage'],
  ['refusal', 'no_outage'],
  ['prompt_too_long', 'no_outage'],
  ['cancelled', 'no_outage'],
])('the obstacle to a retry after %s is %s', (reason, obstacle) => {
  expect(retryObstacle(endedBy(reason).state, 0)).toBe(obstacle);
});

test('a retry is refused past the deadline, with the budget spent, or behind an open server call', () => {
  const { state } = endedBy('overloaded', { deadline: 100 });
  expect([retryObstacle(state, 99), retryObstacle(state, 100)]).toEqual([null, 'deadline']);
  expect(retryObstacle(answeredInOutage({ budget: { turns: 2 } }).state, 0)).toBe('budget');
  expect(retryObstacle(answeredInOutage({}, [{ type: 'server_tool_use', id: 's1' }]).state, 0)).toBe('history');
});

test('a retry adds one notice after an answer, and none when the outage goes on', () => {
  const run = answeredInOutage();
  const { number, usage } = run.state.run.request;
  run.apply(retryRequest, false);
  run.apply(recordTurn, { kind: 'stop', ending: stoppedBy('unreachable') }, {});
  run.apply(retryRequest, false);

  expect(run.messages.map(({ role }) => role)).toEqual(['user', 'assistant', 'user', 'assistant', 'user']);
  expect(run.state.run).toMatchObject({ status: 'queued', request: { number, usage, answer: null } });
});

test('a run that was never bound to its agent waits to be admitted', () => {
  const run = endedBy('no_worker');
  run.state.origin.unbound = {};
  run.apply(retryRequest, false);
  expect(run.state.run).toMatchObject({ request: { waitingSince: 0 }, turn: { step: null } });
});
