import { expect, test } from 'vitest';
import { check } from './check.ts';
import { diceFor } from './dice.ts';
import { faultKinds, scheduleFaults } from './faults.ts';
import { unexercised } from './report.ts';

/** One approved payment, sent once to a destination without deduplication, and verified. */
function soundEvidence() {
  const payment = { destination: 'plain', key: 'key-1', ref: 'task-0-a', account: 'own-0', cents: 2_500 };
  const claim = { tool: 'plain', idempotencyKey: 'key-1', output: { effect: 1, cents: 2_500 } };
  const calls = [{ status: 'verified' }];
  return {
    submissions: [{ task: 'task-0', runId: 'run-1', approvedAt: { 'task-0-a': 10 }, refusal: null }],
    sends: [{ ...payment, fate: 'answered', at: 20 }],
    effects: [{ ...payment, id: 1 }],
    runs: [{ id: 'run-1', idempotencyKey: 'task-0', status: 'answered', effects: 'applied', calls, receipts: [claim] }],
    operations: [{ ...claim, runId: 'run-1', callId: 'run-1.0', status: 'verified', trail: [] }],
    approvals: [{ callId: 'run-1.0', status: 'approved' }],
    histories: {
      'run-1': [
        { role: 'user', content: 'task-0' },
        { role: 'assistant', content: [{ type: 'tool_use', id: 'toolu_1', name: 'plain', input: {} }] },
        { role: 'user', content: [{ type: 'tool_result', tool_use_id: 'toolu_1', content: 'Paid.' }] },
        { role: 'assistant', content: 'Done.' },
      ],
    },
    modelRefusals: [],
    crashes: [],
  };
}

function endWithoutReceipt({ runs, operations }, operationStatus, runStatus) {
  Object.assign(runs[0], { receipts: [], status: runStatus });
  operations[0].status = operationStatus;
}

function moveTo({ sends, effects, runs, operations }, destination) {
  for (const entry of [...sends, ...effects]) entry.destination = destination;
  for (const claim of [...runs[0].receipts, ...operations]) claim.tool = destination;
}

function acknowledge(evidence) {
  moveTo(evidence, 'blind');
  endWithoutReceipt(evidence, 'completed', 'answered');
}

function kindsAfter(...changes) {
  const evidence = soundEvidence();
  for (const change of changes) change(evidence);
  return check(evidence).map(({ kind }) => kind);
}

const sendAgain = ({ sends }) => sends.push({ ...sends[0], fate: 'dropped' });
const forgetEffect = ({ effects }) => effects.pop();

test.each([
  ['a verified write', []],
  ['an acknowledged write with no read-back', [acknowledge]],
  ['an effect that is flagged', [(e) => endWithoutReceipt(e, 'unconfirmed', 'unconfirmed')]],
  ['a resend to a destination that deduplicates', [(e) => moveTo(e, 'deduplicating'), sendAgain]],
])('%s is no violation', (_, changes) => {
  expect(kindsAfter(...changes)).toEqual([]);
});

test.each([
  ['applied_twice', 'a second effect', [(e) => e.effects.push({ ...e.effects[0], id: 2 })]],
  ['sent_twice', 'a second send that had no effect', [sendAgain]],
  ['receipt_without_effect', 'a receipt for nothing', [forgetEffect]],
  ['receipt_without_effect', 'an acknowledgement of nothing', [acknowledge, forgetEffect]],
  ['receipt_without_effect', 'a receipt for another amount', [(e) => Object.assign(e.effects[0], { cents: 1 })]],
  ['unreported_effect', 'an effect said to be rejected', [(e) => endWithoutReceipt(e, 'rejected', 'declined')]],
  ['unreported_effect', 'doubt that the run hides', [(e) => endWithoutReceipt(e, 'unconfirmed', 'answered')]],
  ['unreported_effect', 'an unknown key', [(e) => e.effects.push({ ...e.effects[0], ref: 'b', key: 'key-2' })]],
  ['unapproved_write', 'a send ahead of the approval', [(e) => Object.assign(e.sends[0], { at: 5 })]],
  ['unapproved_write', 'a yes that nobody gave', [(e) => Object.assign(e.submissions[0], { approvedAt: {} })]],
  ['unapproved_write', 'an expired approval', [(e) => Object.assign(e.approvals[0], { status: 'expired' })]],
  ['stuck_run', 'an open run', [(e) => Object.assign(e.runs[0], { status: 'reconciling' })]],
  ['stuck_run', 'an open call of an ended run', [(e) => e.runs[0].calls.push({ status: 'queued' })]],
  ['lost_run', 'a run that vanished', [(e) => e.submissions.push({ task: 'b', runId: 'run-2', approvedAt: {} })]],
  ['lost_run', 'a task never accepted', [(e) => e.submissions.push({ task: 'b', runId: null, approvedAt: {} })]],
  ['duplicate_run', 'two runs under one key', [(e) => e.runs.push(e.runs[0])]],
  ['bad_history', 'a call with no result', [(e) => e.histories['run-1'].splice(2)]],
  ['bad_history', 'a refusal by the model', [(e) => e.modelRefusals.push('messages.1: Invalid `signature`')]],
  ['refused_request', 'an error from the API', [(e) => Object.assign(e.submissions[0], { refusal: 'answered 500' })]],
  ['crashed_worker', 'a worker that ended unasked', [(e) => e.crashes.push('tool-1 ended with 1')]],
])('%s is reported for %s', (kind, _, changes) => {
  expect(kindsAfter(...changes)).toEqual([kind]);
});

test('a run without faults or resends has not exercised enough', () => {
  expect(unexercised(soundEvidence(), [], faultKinds('fleet'))).toEqual(
    expect.arrayContaining(['the fault SIGKILL', 'a resend']),
  );
});

test('a seed fixes the fault schedule, which holds every kind and spans the load', () => {
  const schedule = (seed) => scheduleFaults(diceFor(seed), 'fleet', 200, 10_000);
  const faults = schedule(1);

  expect(schedule(1)).toEqual(faults);
  expect(schedule(2)).not.toEqual(faults);
  expect(new Set(faults.map(({ kind }) => kind))).toEqual(new Set(faultKinds('fleet')));
  expect(faults.map(({ beforeTask }) => Math.floor(beforeTask / 50))).toEqual(faults.map((_, index) => index));
});
