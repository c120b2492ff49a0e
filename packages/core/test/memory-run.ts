// Drives one run through the real transitions, with no ledger, no queue and a clock of its own.
import * as core from '../src/index.ts';

const GATE = { toolVersion: '1', toolOwner: null, policyVersion: null };
const TERMS = { timeoutMs: 1_000, dedupesForMs: null, reconcileForMs: 1_000, readsBack: true };

const failed = (reason) => ({ kind: 'failed', reason });
const found = (match) => ({ kind: 'found', match, output: '{}' });
const readBack = (finding) => ({ kind: 'read_back', response: null, finding });

export const READS = {
  returned: { kind: 'returned', output: '{}' },
  bad_output: { kind: 'returned' },
  denied: failed('not_allowed'),
  timed_out: failed('timed_out'),
};

export const SENDS = {
  verified: readBack(found(true)),
  acknowledged: { kind: 'acknowledged', output: '{}' },
  pending: readBack(found('pending')),
  mismatch: readBack(found(false)),
  rejected: failed('rejected'),
  unavailable: failed('unavailable'),
  reply_lost: failed('timed_out'),
};

export const FINDINGS = { found: found(true), absent: { kind: 'absent' }, failed: found('failed') };

export class MemoryRun {
  now = 0;
  messages = [];
  /** Jobs that transitions asked for and no worker has taken. */
  jobs = [];
  state;
  holds = new Map();
  #ids = 0;
  #settings = core.settingsSchema.parse({});

  constructor({ budget = {}, asked = undefined, deadline = null } = {}) {
    this.state = core.blankRun({
      id: 'run',
      tenant: 'shop',
      agent: 'support',
      actor: { id: 'C-17', claims: {} },
      metadata: {},
      snapshotId: 'snapshot',
      budget: { ...core.DEFAULT_BUDGET, ...budget },
      idempotencyKey: null,
      taskDigest: null,
      createdAt: 0,
    });
    this.apply(core.beginRequest, { input: 'Hello', budget: asked, expect: [], deadline, keyId: null });
  }

  get circumstances() {
    const { now, holds } = this;
    return { now, holds, settings: this.#settings, random: () => 0.5, newId: () => `${++this.#ids}` };
  }

  /** The state passes through JSON, as it does through the ledger. */
  apply(transition, ...args) {
    const { draft, result } = core.decide(this.state, (next) => transition(next, ...args), this.circumstances);
    this.state = JSON.parse(JSON.stringify({ origin: draft.origin, run: draft.run, calls: draft.calls }));
    this.messages.push(...draft.messages);
    this.jobs.push(...draft.wanted);
    return result;
  }

  /** Moves the clock on to when the job is due. Null if its step is no longer wanted. */
  claim(job) {
    this.jobs = this.jobs.filter((other) => other !== job);
    this.now = Math.max(this.now, job.at);
    return this.apply(core.claimStep, job.step, job.queue);
  }

  report(claim, transition, ...args) {
    return this.apply(core.ifHeld(claim, (draft) => transition(draft, claim.step, ...args)));
  }

  /** Takes the queued turn, in which the model asks for `calls`. */
  propose(calls, spent = {}) {
    const claim = this.claim(this.jobs.find((job) => job.step === core.TURN));
    const proposals = calls.map(({ tool, input, ...call }, at) => {
      const index = this.state.calls.length + at;
      const use = { type: 'tool_use', id: `toolu_${index}`, name: tool, input: input ?? { index } };
      return { use, kind: 'read', resource: null, needs: [], ...call };
    });
    const content = proposals.map(({ use }) => use);
    const reply = { content, stopReason: 'tool_use', stopSequence: null, containerId: null, cut: false, imprecise: [] };
    const report = { kind: 'calls', reply, content, proposals, requestId: null };
    this.report(claim, (draft) => core.recordTurn(draft, report, spent));
  }

  read(claim, outcome) {
    this.report(claim, core.recordRead, GATE, outcome);
  }

  /** Gives `send` once the intent is recorded. */
  intend(claim, { wantsApproval = false, terms = {} } = {}) {
    const keyOf = (call) => core.resourceKey(this.state.origin, call);
    const onResource = this.state.calls
      .filter((call) => call.operation && call.index !== claim.step)
      .filter((call) => keyOf(call) === keyOf(this.state.calls[claim.step]))
      .map((call) => ({
        runId: this.state.origin.id,
        seq: call.operation.resourceSeq,
        status: call.status,
        changedAt: call.settledAt ?? this.now,
        call: () => call,
      }))
      .sort((a, b) => b.seq - a.seq);
    const prepared = { summary: null, data: null };
    return this.report(claim, core.proposeWrite, {
      gate: GATE,
      terms: { ...TERMS, ...terms },
      businessKey: null,
      neighbours: { onResource, withBusinessKey: null },
      readiness: { prepared, wantsApproval, repeatable: false, approvalExpiresMs: 1_000 },
    });
  }

  send(claim, outcome) {
    this.report(claim, core.recordSend, outcome);
  }

  probe(claim, finding) {
    this.report(claim, core.afterFinding, finding);
  }

  pause(target) {
    this.holds.set(core.pauseScope(target), { reason: 'paused', until: core.NO_END });
  }

  resume(target) {
    this.holds.delete(core.pauseScope(target));
  }

  /** With `watermarks`, those queues have a backlog. */
  sweep(watermarks = {}, resumedAt = 0) {
    this.apply(core.sweepRun, new Map(Object.entries(watermarks)), 0, resumedAt);
  }

  cancel() {
    this.apply(core.cancelRequest);
  }
}
