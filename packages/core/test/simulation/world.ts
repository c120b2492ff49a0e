// A ledger, a queue and a clock in memory, around the real transitions.
import * as core from '../../src/index.ts';
import { Destination } from './destination.ts';
import { checkCommit } from './invariants.ts';

export class PlaceTaken extends Error {}

function deepFreeze(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  for (const part of Object.values(value)) deepFreeze(part);
  return Object.freeze(value);
}

export class World {
  now = 0;
  settings = core.settingsSchema.parse({ leaseMs: 1_000, backoffMs: 100, reconcileEveryMs: 2_000 });
  destination = new Destination();
  jobs = [];
  workers = [];
  holds = new Map();
  /** The ledger's table of operations, by id. */
  operations = new Map();
  #ids = 0;

  constructor({ tools, runs, horizonMs }) {
    this.tools = tools;
    this.settings.reconcileHorizonMs = horizonMs;
    this.runs = runs.map(({ actor, turns }, at) => ({
      turns,
      messages: [],
      approved: new Set(),
      cancelled: new Set(),
      /** For each read, how many records the destination held when it was answered. */
      sawRecords: new Map(),
      state: core.blankRun({
        id: `run-${at}`,
        tenant: 'shop',
        agent: 'support',
        actor: { id: actor, claims: {} },
        metadata: {},
        snapshotId: 'snapshot',
        budget: core.DEFAULT_BUDGET,
        idempotencyKey: null,
        taskDigest: null,
        createdAt: 0,
      }),
    }));
    for (const [at, run] of this.runs.entries()) this.ask(run, core.beginRequest, runs[at]);
  }

  ask(run, transition, { deadlineMs, seconds }) {
    const deadline = deadlineMs === null ? null : this.now + deadlineMs;
    const ask = { input: 'Hello', budget: { seconds }, expect: [], deadline, keyId: null };
    this.commit(run, (draft) => transition(draft, ask));
  }

  get circumstances() {
    const { now, settings, holds } = this;
    return { now, settings, holds, random: () => 0.5, newId: () => `${++this.#ids}` };
  }

  /** Every other state passes through JSON, as one that is loaded does and one that is cached does not. */
  commit(run, transition) {
    const before = run.state;
    const { draft, result } = core.decide(before, transition, this.circumstances);
    if (draft.changed) {
      const after = deepFreeze({ origin: draft.origin, run: draft.run, calls: draft.calls });
      this.#storeOperations(run, after);
      run.messages.push(...deepFreeze(draft.messages));
      run.state = after;
      const loaded = JSON.parse(JSON.stringify(after));
      checkCommit(this, run, before, loaded);
      if (after.run.eventCount % 2 === 0) run.state = deepFreeze(loaded);
    }
    this.jobs.push(...draft.wanted.map((job) => ({ ...job, run })));
    return result;
  }

  #storeOperations(run, { origin, calls }) {
    for (const call of calls) {
      const { id, resourceSeq, business } = call.operation ?? {};
      const stored = this.operations.get(id);
      if (!id || stored?.status === call.status) continue;
      const row = {
        run,
        index: call.index,
        status: call.status,
        changedAt: this.now,
        resource: { key: core.resourceKey(origin, call), seq: resourceSeq },
        business: business && { key: core.businessKeyOf(origin, call, business.key), seq: business.seq },
      };
      const isTaken = (place) => row[place] && this.#rowsAt(place, row[place].key)[0]?.[place].seq >= row[place].seq;
      if (!stored && (isTaken('resource') || isTaken('business'))) throw new PlaceTaken();
      this.operations.set(id, row);
    }
  }

  #rowsAt(place, key) {
    const rows = [...this.operations.values()].filter((row) => row[place]?.key === key);
    return rows.sort((a, b) => b[place].seq - a[place].seq);
  }

  neighbours({ origin }, call, businessKey) {
    function neighbour({ run, index, status, changedAt, ...places }, place) {
      const { origin, calls } = run.state;
      const { seq } = places[place];
      return { runId: origin.id, actorId: origin.actor.id, seq, status, changedAt, call: () => calls[index] };
    }
    const onResource = this.#rowsAt('resource', core.resourceKey(origin, call))
      .filter(({ status }, at) => at === 0 || !core.LEFT_NO_EFFECT.includes(status))
      .map((row) => neighbour(row, 'resource'));
    const [keyed] = businessKey === null ? [] : this.#rowsAt('business', core.businessKeyOf(origin, call, businessKey));
    return { onResource, withBusinessKey: keyed ? neighbour(keyed, 'business') : null };
  }

  /** Every call of every run. */
  get calls() {
    return this.runs.flatMap((run) => run.state.calls.map((call) => ({ run, call })));
  }
}
