// All that can happen next. A command takes two numbers: which of its candidates it picks, and a roll of the dice.
import assert from 'node:assert/strict';
import * as core from '../../src/index.ts';
import { commitHeld, takeJob } from './workers.ts';

const PERSON = { actorId: 'clerk', keyId: null, reason: 'checked' };

const without = (list, item) => list.filter((other) => other !== item);
const dueJobs = ({ jobs, now }) => jobs.filter(({ at }) => at <= now);
const awake = ({ workers }) => workers.filter(({ frozen }) => !frozen);
const callsThat = (test) => (world) => world.calls.filter(({ call }) => test(call));

function on(candidates, act) {
  return (world, which, roll) => {
    const all = candidates(world);
    if (all.length > 0) act(world, all[which % all.length], roll);
  };
}

function unlessRefused(request) {
  try {
    request();
  } catch (error) {
    if (!(error instanceof core.RequestRefused)) throw error;
  }
}

function deliver(world, job, roll) {
  world.jobs = without(world.jobs, job);
  takeJob(world, job, roll % 2 === 1);
}

function advance(world, worker, roll) {
  if (worker.phases.next(roll).done) world.workers = without(world.workers, worker);
}

/** Looks at the runs that the ledger's indexes would give. With a backlog, no queue has passed any step. */
function sweep(world, backlog = false) {
  for (const run of world.runs) {
    const isDue = () => (run.state.run.sweepAt ?? Infinity) <= world.now;
    const isResumed = core.pausesAwaited(run.state).some((scope) => !world.holds.has(scope));
    if (!isDue() && !isResumed && (backlog || !core.oldestParkedStep(run.state))) continue;
    const watermarks = new Map(backlog ? core.queuedSteps(run.state).map(({ queue }) => [queue, -Infinity]) : []);
    world.commit(run, (draft) => core.sweepRun(draft, watermarks));
    assert(!isDue(), 'a sweep left its run due for another at once');
  }
}

function scheduleProbes(world) {
  const isDue = ({ state }) => (core.lateProbeTime(state) ?? Infinity) <= world.now;
  for (const run of world.runs.filter(isDue)) {
    world.commit(run, core.requestDueProbes);
    assert(!isDue(run), 'the schedule left a probe due');
  }
}

function decideApproval(world, { run, call }, approve) {
  unlessRefused(() => {
    world.commit(run, (draft) => core.decideApproval(draft, call.index, approve, PERSON));
    if (approve) run.approved.add(call.index);
  });
}

/** The person reports what the destination shows, and waits for a record to be final or an overdue request to end. */
function resolve(world, { run, call }) {
  const { inTransit, effects } = world.destination;
  const isOurs = ({ key }) => key === call.operation.idempotencyKey;
  if (inTransit.some((request) => isOurs(request) && request.endsAt <= world.now)) return;
  if (effects.some((record) => isOurs(record) && record.state === 'pending')) return;
  const outcome = effects.some(isOurs) ? 'applied' : 'not_applied';
  unlessRefused(() => world.commit(run, (draft) => core.resolveOperation(draft, call.index, outcome, PERSON)));
}

/** One step of the work that is ready. If there is none, time passes until there is. */
function work(world, which, roll) {
  const ready = [...awake(world), ...dueJobs(world)];
  const next = ready[which % ready.length];
  if (next?.phases) advance(world, next, roll);
  else if (next) deliver(world, next, roll);
  else {
    const times = [...world.jobs.map(({ at }) => at), ...world.runs.map(({ state }) => state.run.sweepAt ?? Infinity)];
    world.now = Math.max(world.now, Math.min(world.now + 1_000, ...times));
    sweep(world);
  }
}

const PAUSES = [{ writes: true }, { tenant: 'shop' }, { tool: 'refund' }, { tool: 'read' }].map(core.pauseScope);

const runs = (world) => world.runs;
const jobs = (world) => world.jobs;
const workers = (world) => world.workers;
const inTransit = (world) => world.destination.inTransit;
const approvals = callsThat(({ status }) => status === 'awaiting_approval');

export const COMMANDS = {
  work,
  deliverEarly: on(jobs, deliver),
  duplicateJob: on(jobs, (world, job) => world.jobs.push({ ...job })),
  delayJob: on(jobs, (_world, job, roll) => {
    job.at += roll * 10;
  }),
  loseJob: on(jobs, (world, job) => {
    world.jobs = without(world.jobs, job);
  }),
  crash: on(workers, (world, worker) => {
    world.workers = without(world.workers, worker);
  }),
  freeze: on(awake, (_world, worker) => {
    worker.frozen = true;
  }),
  wake: on(
    (world) => world.workers.filter(({ frozen }) => frozen),
    (_world, worker) => {
      worker.frozen = false;
    },
  ),
  renewLease: on(awake, (_world, worker) => commitHeld(worker, core.renewLease)),
  handOver: on(awake, (world, worker) => {
    commitHeld(worker, core.handOver);
    world.workers = without(world.workers, worker);
  }),
  passTime(world, _which, roll) {
    world.now += roll * 5;
  },
  expireLeases(world) {
    world.now += world.settings.leaseMs;
    sweep(world);
  },
  sweep: (world, which) => sweep(world, which % 2 === 1),
  scheduleProbes,
  cancel: on(runs, (world, run) => {
    run.cancelled.add(run.state.run.request.number);
    world.commit(run, core.cancelRequest);
  }),
  followUp: on(runs, (world, run, roll) =>
    unlessRefused(() => world.ask(run, core.followUp, { deadlineMs: roll % 4 === 1 ? roll * 10 : null })),
  ),
  pause: on(
    () => PAUSES,
    ({ holds }, scope) => holds.set(scope, { reason: 'paused', until: core.NO_END }),
  ),
  resume: on(
    ({ holds }) => [...holds.keys()],
    ({ holds }, scope) => holds.delete(scope),
  ),
  approve: on(approvals, (world, found) => decideApproval(world, found, true)),
  deny: on(approvals, (world, found) => decideApproval(world, found, false)),
  resolve: on(
    callsThat(({ status, operation }) => operation && status === 'unconfirmed'),
    resolve,
  ),
  recheck: on(
    callsThat(({ operation }) => operation),
    (world, { run, call }) => world.commit(run, (draft) => core.requestProbe(draft, call.index)),
  ),
  land: on(inTransit, ({ destination }, request) => destination.land(request)),
  drop: on(inTransit, ({ destination }, request) => destination.drop(request)),
  finalise: on(
    ({ destination }) => destination.records.filter(({ state }) => state === 'pending'),
    (_world, record, roll) => {
      record.state = roll % 2 === 0 ? 'applied' : 'failed';
    },
  ),
};

const MOST_STEPS = 3_000;

/** Faults stop. Nobody decides an approval, so those that are open expire. */
export function calmDown(world) {
  world.holds.clear();
  for (const worker of world.workers) worker.frozen = false;
  for (const request of world.destination.inTransit) world.destination.land(request);
  const isBusy = ({ state }) => !core.hasEnded(state.run) || state.calls.some(({ step }) => step);
  function drain() {
    for (let steps = 0; world.workers.length > 0 || world.runs.some(isBusy); steps++) {
      assert(steps < MOST_STEPS, 'a run did not end once faults stopped');
      work(world, 0, 0);
    }
  }
  drain();
  // One round of the schedule for the operations, and one for the repeats that follow them.
  for (let round = 0; round < 2; round++) {
    world.now += core.LIMITS.lateProbeIntervalMs;
    scheduleProbes(world);
    drain();
  }
}
