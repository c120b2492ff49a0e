// The three services as generators. Each `yield` is a point at which a worker can be overtaken, frozen or killed.
// It gives a roll of the dice, in which 0 always means that all goes well.
import assert from 'node:assert/strict';
import * as core from '../../src/index.ts';
import { FATES } from './destination.ts';
import { checkSend } from './invariants.ts';
import { PlaceTaken } from './world.ts';

const GATE = { toolVersion: '1', toolOwner: null, policyVersion: null };

const failed = (reason) => ({ kind: 'failed', reason });
const rarely = (roll, ...faults) => faults[(roll % 16) - 1];

export function takeJob(world, { run, step, queue }, mayGoAhead) {
  const claimOn = (draft) => core.claimStep(draft, step, queue);
  const ahead = mayGoAhead && core.takeHeadStart(run.state, step, claimOn, world.circumstances);
  const claim = ahead ? ahead.start.claim : world.commit(run, claimOn);
  const state = ahead ? ahead.state : run.state;
  if (!claim || !core.holds(state, claim)) return;
  const worker = { world, run, claim, state, start: ahead?.start, frozen: false };
  worker.phases = serviceFor(queue)(worker);
  worker.phases.next();
  world.workers.push(worker);
}

function serviceFor(queue) {
  if (queue === core.TURN_QUEUE) return turn;
  if (queue === core.RECONCILE_QUEUE) return probe;
  return queue === core.toolQueue('read') ? read : write;
}

/** Commits behind the fence, and checks that the fence holds. */
export function commitHeld(worker, transition, ...args) {
  const { world, run, claim, start } = worker;
  if (start) world.commit(run, (draft) => core.storeHeadStart(draft, start));
  const before = run.state;
  const { step, attempt } = core.workAt(before, claim.step);
  const isStale = step?.phase !== 'held' || attempt !== claim.attempt || (start && step.since !== claim.since);
  const result = world.commit(
    run,
    core.ifHeld(claim, (draft) => transition(draft, claim.step, ...args)),
  );
  if (isStale) assert(run.state === before && result === 'stale', 'a stale worker changed its run');
  else worker.state = run.state;
  return result;
}

/** If the acknowledgement is lost, the transition is applied again, after whatever else has happened. */
function* commit(worker, transition, ...args) {
  const ackLost = rarely(yield, true, true);
  const result = commitHeld(worker, transition, ...args);
  if (!ackLost) return result;
  yield;
  return commitHeld(worker, transition, ...args);
}

function* turn(worker) {
  const { world, run, state } = worker;
  const calls = run.turns[run.messages.filter(({ role }) => role === 'assistant').length] ?? [];
  const proposals = calls.map(({ tool, ...input }, at) => {
    const { namesResource = true, needsRead = false } = world.tools[tool] ?? {};
    const resource = namesResource ? `order:${input.order}` : null;
    return {
      use: { type: 'tool_use', id: `toolu_${state.calls.length + at}`, name: tool, input },
      kind: tool === 'read' ? 'read' : 'write',
      resource,
      needs: needsRead ? [{ tool: 'read', resource }] : [],
    };
  });
  const content = calls.length > 0 ? proposals.map(({ use }) => use) : [{ type: 'text', text: 'Done' }];
  const reply = {
    content,
    stopReason: calls.length > 0 ? 'tool_use' : 'end_turn',
    stopSequence: null,
    containerId: null,
  };
  const report =
    calls.length > 0
      ? { kind: 'calls', reply, content, proposals, requestId: null }
      : { kind: 'answer', reply, content, contract: { output: null } };
  const fault = rarely(yield, { kind: 'retry', reason: 'overloaded', retryAfterMs: null });
  yield* commit(worker, (draft) => core.recordTurn(draft, fault ?? report, {}));
}

function* read(worker) {
  const { world, run, claim } = worker;
  const fault = rarely(yield, 'timed_out');
  const saw = world.destination.records.length;
  yield* commit(worker, (draft) => {
    run.sawRecords.set(claim.step, saw);
    core.recordRead(draft, claim.step, GATE, fault ? failed(fault) : { kind: 'returned', output: '{}' });
  });
}

function* write(worker) {
  const { world, state, claim } = worker;
  const call = state.calls[claim.step];
  const tool = world.tools[call.tool];
  const fault = rarely(yield, 'gate_error', 'not_allowed', 'version_missing', 'stricter_policy');
  if (fault === 'version_missing') return yield* commit(worker, core.postpone, fault);
  if (fault && fault !== 'stricter_policy') return yield* commit(worker, core.recordFailure, GATE, failed(fault));

  const businessKey = tool.hasBusinessKey ? `${call.input.order}` : null;
  const neighbours = world.neighbours(state, call, businessKey);
  const { kind } = core.screenWrite(state, call, neighbours);
  const { timeoutMs, dedupesForMs, reconcileForMs, readsBack, repeatable } = tool;
  const wantsApproval = tool.needsApproval || fault === 'stricter_policy';
  const readiness = { prepared: { summary: null, data: null }, wantsApproval, repeatable, approvalExpiresMs: 5_000 };
  const proposal = {
    gate: kind === 'wait' ? null : GATE,
    terms: { timeoutMs, dedupesForMs, reconcileForMs, readsBack },
    businessKey,
    neighbours,
    readiness: kind === 'clear' ? readiness : null,
  };
  try {
    if ((yield* commit(worker, core.proposeWrite, proposal)) !== 'send') return;
  } catch (error) {
    if (!(error instanceof PlaceTaken)) throw error;
    return yield* commit(worker, core.postpone, 'resource_locked');
  }
  yield* commit(worker, core.recordSend, yield* send(worker, tool, wantsApproval));
}

function* send(worker, tool, wantsApproval) {
  const fate = FATES[(yield) % FATES.length];
  const { world, run, state, claim } = worker;
  const call = state.calls[claim.step];
  const { id, idempotencyKey: key, attemptEndsAt: endsAt } = call.operation;
  if (world.now >= call.step.leaseUntil || endsAt - world.now < tool.timeoutMs / 2) return failed('unavailable');

  const request = { run, call, tool, operationId: id, key, sentAt: world.now, endsAt };
  checkSend(world, request, wantsApproval);
  const heard = world.destination.receive(request, fate);
  if (heard !== 'acknowledged') return failed(heard);
  if (!tool.readsBack) return { kind: 'acknowledged', output: '{}' };
  return { kind: 'read_back', response: {}, finding: yield* readBack(world, key) };
}

function* readBack({ destination }, key) {
  return (yield) % 3 === 1 ? { kind: 'unreadable', why: 'tool_error' } : destination.find(key);
}

function* probe(worker) {
  const { world, state, claim } = worker;
  const { operation, repeatOf } = state.calls[claim.step];
  if (repeatOf) {
    yield;
    const original = world.runs.find((run) => run.state.origin.id === repeatOf.runId).state.calls[repeatOf.call];
    return yield* commit(worker, core.followOriginal, original);
  }
  const { terms, idempotencyKey } = operation;
  const finding = terms.readsBack ? yield* readBack(world, idempotencyKey) : { kind: 'no_read_back' };
  yield* commit(worker, core.afterFinding, finding);
}
