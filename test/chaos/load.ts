// The callers: each submits a task, plays its approver, perhaps cancels, and waits for the end.
import { setTimeout as sleep } from 'node:timers/promises';
import type { ApprovalView, Page, RunView } from 'readback';
import { type Api, Refusal, WAIT_SECONDS } from './api.ts';
import { isOpen, type Submission } from './check.ts';
import type { Dice } from './dice.ts';
import type { Fault, Saboteur } from './faults.ts';
import type { Stage } from './stage.ts';
import { type ChaosTask, taskAt } from './tasks.ts';
import type { Payment } from './terms.ts';

/** A machine that cannot keep up slows the load down. */
const MAX_OPEN_RUNS = 250;
/** A run that takes longer is left to the checker. */
const PATIENCE_MS = 120_000;
const IGNORE_MS = 1_000;

export interface Load {
  runs: number;
  seconds: number;
  faults: Fault[];
  onProgress(submitted: number): void;
}

/** Resolves once the faults are over and every caller has seen its run end, or has lost patience. */
export async function runLoad(
  stage: Stage,
  api: Api,
  dice: Dice,
  saboteur: Saboteur,
  load: Load,
): Promise<Submission[]> {
  const submissions: Submission[] = [];
  const open = new Set<Promise<void>>();
  const startedAt = performance.now();
  for (let index = 0; index < load.runs; index++) {
    const earlyMs = startedAt + (index / load.runs) * load.seconds * 1_000 - performance.now();
    if (earlyMs > 0) await sleep(earlyMs);
    if (open.size >= MAX_OPEN_RUNS) await Promise.race(open);
    for (const fault of load.faults) if (fault.beforeTask === index) await saboteur.begin(fault);

    const task = taskAt(dice, index);
    const submission: Submission = { task: task.name, runId: null, approvedAt: {}, refusal: null };
    submissions.push(submission);
    const following = follow(api, stage.keys, task, submission).finally(() => open.delete(following));
    open.add(following);
    load.onProgress(index + 1);
  }
  await Promise.all([saboteur.recovered(), ...open]);
  return submissions;
}

async function follow(api: Api, keys: Stage['keys'], task: ChaosTask, submission: Submission): Promise<void> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const submitter = { key: keys.submitter, signal };
  const approver = { key: keys.approver, signal };

  async function decide({ id, input, possibleDuplicate }: ApprovalView): Promise<void> {
    const decision = possibleDuplicate ? 'deny' : task.decision;
    if (decision === 'ignore') return sleep(IGNORE_MS);
    // Noted beforehand, since the answer may be lost.
    if (decision === 'approve') submission.approvedAt[(input as unknown as Payment).ref] ??= performance.now();
    await api(`/v1/approvals/${id}`, { ...approver, body: { decision, actor: { id: 'approver' } } }).catch(unlessOver);
  }

  try {
    const body = { agent: 'payer', input: task.name, actor: { id: 'customer' } };
    let run = await api<RunView>('/v1/runs', { ...submitter, body, idempotencyKey: task.name });
    submission.runId = run.id;
    if (task.cancelAfterMs !== null) {
      await sleep(task.cancelAfterMs);
      await api(`/v1/runs/${run.id}/cancel`, { ...submitter, body: null }).catch(unlessOver);
    }
    while (isOpen(run)) {
      run = await api<RunView>(`/v1/runs/${run.id}?wait=${WAIT_SECONDS}`, submitter);
      if (run.status !== 'awaiting_approval') continue;
      const pending = await api<Page<ApprovalView>>(`/v1/approvals?run=${run.id}`, approver);
      await Promise.all(pending.data.map(decide));
    }
  } catch (error) {
    if (error instanceof Refusal) submission.refusal = error.message;
    else if (!signal.aborted) throw error;
  }
}

/** An approval or a run may be over by the time that a decision, a cancel or the retry of one arrives. */
function unlessOver(error: unknown): void {
  if (!(error instanceof Refusal && error.status === 409)) throw error;
}
