// What must hold whatever happens. These run very often, so they use `assert`, which costs less than `expect`.
import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import * as core from '../../src/index.ts';

const DEFINITE_REFUSALS = ['unavailable', 'rejected', 'conflict'];

const allDiffer = (values) => new Set(values).size === values.length;

/** Judged as a request leaves its worker. */
export function checkSend({ destination, operations }, { run, call, tool, operationId, key }, wantsApproval) {
  assert(operations.has(operationId), 'sent without a committed intent');
  const earlier = destination.requests.filter((request) => request.run === run && request.call.index === call.index);
  assert(earlier.length < run.state.calls[call.index].operation.sends, 'sent more often than intended');
  assert(
    earlier.every((request) => request.key === key),
    'an attempt changed its key',
  );
  const wasUnclear = earlier.some(({ heard }) => !DEFINITE_REFUSALS.includes(heard));
  assert(!wasUnclear || tool.dedupesForMs !== null, 'sent again to a destination that does not deduplicate');

  const isTwin = (record) =>
    record.run === run &&
    record.operationId !== operationId &&
    record.call.tool === call.tool &&
    record.call.inputDigest === call.inputDigest;
  const isDuplicate = !tool.repeatable && destination.effects.some(isTwin);
  assert(run.approved.has(call.index) || !(wantsApproval || isDuplicate), 'sent without approval');
}

export function checkCommit(world, run, before, loaded) {
  assert(survives(run.state, loaded), 'a state does not survive JSON');
  for (const call of run.state.calls) checkChange(world, run, before.calls[call.index], call);
  checkHistory(run);
  checkSweepTime(world, run.state);

  const { run: row, calls } = run.state;
  const ids = [row, ...calls].flatMap(({ marks }) => marks.map(([id]) => id)).sort((a, b) => a - b);
  assert(ids.length === row.eventCount && ids.every((id, at) => id === at + 1), 'events have a gap or a repeat');
  assert.equal(core.ENDED_RUN_STATUSES.includes(row.status), core.hasEnded(row));
  const isOpen = ({ status, operation }) => !core.isSettled(status) || operation?.sending || operation?.doubt;
  assert(!core.hasEnded(row) || !calls.some(isOpen), 'a run ended with a call in flight');

  const open = [...world.operations.values()].filter(({ status }) => !core.isSettled(status));
  assert(allDiffer(open.map(({ resource }) => resource.key)), 'a resource has two writes in flight');
}

/** An undefined field may go missing. Nothing else may differ. */
function survives(value, loaded) {
  if (typeof value !== 'object' || value === null) return value === loaded;
  return Object.keys(value).every((key) => survives(value[key], loaded[key]));
}

function checkChange({ now, destination, holds }, run, old, call) {
  if (old && core.isSettled(old.status)) {
    assert(
      core.isProvisional(old.status) ? core.isSettled(call.status) : old.status === call.status,
      'a call reopened',
    );
  }
  if ((call.operation?.sends ?? 0) === (old?.operation?.sends ?? 0)) return;

  const { number, deadline, workMs, budget } = run.state.run.request;
  assert(!core.pauseOver(holds, run.state.origin.tenant, call), 'an attempt began during a pause');
  assert(!run.cancelled.has(number), 'an attempt began after a cancel');
  assert(now < (deadline ?? Infinity) && workMs < budget.seconds * 1_000, 'an attempt began after time ran out');
  if (old.operation || call.resource === null) return;
  const unseen = call.needs.flatMap((need) => destination.records.slice(run.sawRecords.get(need)));
  const outdates = (record) => record.run !== run && record.call.resource === call.resource;
  assert(!unseen.some((record) => outdates(record) && record.state !== 'failed'), 'a write rests on stale facts');
}

function checkHistory({ messages, state }) {
  assert.equal(messages.length, state.run.messageCount);
  const idsIn = (message, field) =>
    Array.isArray(message?.content) ? message.content.flatMap((b) => b[field] ?? []) : [];
  for (let at = 0; at <= messages.length; at++) {
    const asked = idsIn(messages[at - 1], 'id');
    if (at === messages.length) assert.equal(asked.length > 0, state.run.joinFrom !== null);
    else assert(isDeepStrictEqual(idsIn(messages[at], 'tool_use_id'), asked), 'results do not answer the calls');
  }
}

function checkSweepTime({ settings }, { run, calls }) {
  const times = [run.turn, ...calls].flatMap(({ step, approval }) => {
    if (approval?.status === 'pending') return approval.expiresAt;
    if (!step) return [];
    if (step.phase === 'held') return step.leaseUntil;
    // The sweep finds a paused step by its pause.
    if (step.reason === 'paused' && core.pausesAwaited({ run, calls }).includes(step.queue)) return step.expiresAt;
    return step.parked ? step.expiresAt : Math.min(step.expiresAt, step.jobAt + settings.leaseMs);
  });
  assert(core.hasEnded(run) || times.length > 0, 'an open run waits for nothing');
  if (!run.request.ending) times.push(run.request.deadline ?? Infinity);
  assert((run.sweepAt ?? Infinity) <= Math.min(...times), 'the sweep would miss an open step');
  const isStranded = ({ status, step }) => !step && ['queued', 'running', 'unknown_outcome'].includes(status);
  assert(!calls.some(isStranded), 'an open call has no step');
}

/** The destination's log against what callers are shown. */
export function checkEffects({ destination, runs }) {
  const { effects, inTransit } = destination;
  assert(allDiffer(effects.map(({ operationId }) => operationId)), 'an effect was applied twice');
  const keyed = effects.filter(({ tool }) => tool.hasBusinessKey);
  assert(allDiffer(keyed.map(({ call }) => `${call.tool} ${call.input.order}`)), 'a business key was applied twice');

  const mayLand = inTransit.filter((request) => request.state !== 'failed' && !destination.wouldDrop(request));
  for (const { run, call } of [...effects, ...mayLand]) {
    assert.notEqual(core.effectOf(run.state.calls[call.index]), 'none', 'an effect is neither receipted nor flagged');
    assert.notEqual(core.runEffects(run.state.calls), 'none');
  }
  for (const call of runs.flatMap(({ state }) => state.calls)) {
    if (call.kind !== 'write' || !core.succeeded(call)) continue;
    const record = effects.find(({ key }) => key === (call.operation ?? call.repeatOf).idempotencyKey);
    assert(record && record.state !== 'pending', 'a write succeeded without an effect');
    assert(call.status !== 'verified' || record.state === 'applied', 'a write was verified by a record that differs');
  }
}

/** Once all is calm, receipts name effects and every repeat has caught up with its original. */
export function checkOutcome({ destination, runs, calls }) {
  for (const { idempotencyKey } of runs.flatMap(({ state }) => core.runView(state).receipts)) {
    assert(
      destination.effects.some(({ key }) => key === idempotencyKey),
      'a receipt has no effect',
    );
  }
  for (const { call } of calls.filter(({ call }) => call.repeatOf)) {
    const { state } = runs.find((run) => run.state.origin.id === call.repeatOf.runId);
    assert.equal(call.status, state.calls[call.repeatOf.call].status, 'a repeat differs from its original');
  }
}
