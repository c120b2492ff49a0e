// Compares what the destinations, the callers and the model saw with what the ledger says. It does no I/O.
import type { ApprovalView, OperationView, RunView } from 'readback';
import { checkHistory } from '../../packages/testing/src/index.ts';
import type { Effect, Send } from './destinations.ts';
import { DESTINATIONS, TERMS } from './terms.ts';

/** A caller's own record of one task. */
export interface Submission {
  task: string;
  /** Null if it was never accepted. */
  runId: string | null;
  /** When the approver said yes to each payment, on the destinations' clock. */
  approvedAt: Record<string, number>;
  /** An answer of the API that was neither a success nor an outage. */
  refusal: string | null;
}

export interface Evidence {
  submissions: Submission[];
  sends: Send[];
  effects: Effect[];
  runs: RunView[];
  operations: OperationView[];
  approvals: ApprovalView[];
  /** By run id. */
  histories: Record<string, Parameters<typeof checkHistory>[0]>;
  modelRefusals: string[];
  crashes: string[];
}

export interface Violation {
  kind: keyof typeof RULES;
  detail: string;
}

const RULES = {
  applied_twice: appliedTwice,
  sent_twice: sentTwice,
  receipt_without_effect: receiptsWithoutEffect,
  unreported_effect: unreportedEffects,
  unapproved_write: unapprovedWrites,
  stuck_run: stuckRuns,
  lost_run: lostRuns,
  duplicate_run: duplicateRuns,
  bad_history: badHistories,
  refused_request: ({ submissions }) =>
    submissions.flatMap(({ task, refusal }) => (refusal ? `${task}: ${refusal}` : [])),
  crashed_worker: ({ crashes }) => crashes,
} satisfies Record<string, (evidence: Evidence) => Iterable<string>>;

export function check(evidence: Evidence): Violation[] {
  return Object.entries(RULES).flatMap(([kind, rule]) =>
    Array.from(rule(evidence), (detail) => ({ kind: kind as Violation['kind'], detail })),
  );
}

export const isOpen = ({ status }: RunView): boolean =>
  ['queued', 'running', 'awaiting_approval', 'reconciling'].includes(status);

export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    group.push(item);
    groups.set(key, group);
  }
  return groups;
}

/** By payment and not by key, so that a second try under a fresh key counts too. */
function* repeated(entries: (Send | Effect)[]): Generator<string> {
  for (const [ref, group] of groupBy(entries, (entry) => entry.ref)) {
    const keys = [...new Set(group.map(({ key }) => key))].join(', ');
    if (group.length > 1) yield `${ref}: ${group.length} times at ${group[0]?.destination}, under ${keys}`;
  }
}

function appliedTwice({ effects }: Evidence): Iterable<string> {
  return repeated(effects);
}

/** A refusal is a known outcome, after which the model may ask again. */
function sentTwice({ sends }: Evidence): Iterable<string> {
  return repeated(sends.filter(({ destination, fate }) => !DESTINATIONS[destination].dedupes && fate !== 'refused'));
}

function* receiptsWithoutEffect({ runs, operations, effects }: Evidence): Generator<string> {
  const applied = groupBy(effects, ({ destination, key }) => `${destination}/${key}`);
  const claims = [
    ...runs.flatMap(({ id, receipts }) => receipts.map((receipt) => ({ ...receipt, runId: id }))),
    ...operations.filter(({ status }) => status === 'completed'),
  ];
  for (const { runId, tool, idempotencyKey, output } of claims) {
    const claimed = output as { effect?: number; cents?: number } | null;
    const found = applied.get(`${tool}/${idempotencyKey}`) ?? [];
    if (!found.some(({ id, cents }) => id === claimed?.effect && cents === claimed.cents)) {
      yield `run ${runId} claims ${JSON.stringify(output)} under ${idempotencyKey}`;
    }
  }
}

function* unreportedEffects({ effects, operations, runs }: Evidence): Generator<string> {
  const operationsByKey = new Map(operations.map((operation) => [operation.idempotencyKey, operation]));
  const runsById = new Map(runs.map((run) => [run.id, run]));
  for (const { ref, key, destination } of effects) {
    const operation = operationsByKey.get(key);
    const run = runsById.get(operation?.runId ?? '');
    const receipted = run?.receipts.some(({ idempotencyKey }) => idempotencyKey === key);
    const acknowledged = operation?.status === 'completed' && !DESTINATIONS[destination].readsBack;
    const flagged = operation?.status === 'unconfirmed' && run?.status === 'unconfirmed';
    if (run && run.effects !== 'none' && (receipted || acknowledged || flagged)) continue;
    yield `${ref} under ${key}: its operation is ${operation?.status ?? 'missing'}, its run ${run?.status ?? 'missing'}`;
  }
}

/** The approver must have said yes beforehand, and the ledger must hold that yes for the same call. */
function* unapprovedWrites({ sends, submissions, operations, approvals }: Evidence): Generator<string> {
  const approvedAt = new Map(submissions.flatMap((submission) => Object.entries(submission.approvedAt)));
  const calls = new Set(approvals.filter(({ status }) => status === 'approved').map(({ callId }) => callId));
  const keys = new Set(operations.filter(({ callId }) => calls.has(callId)).map((each) => each.idempotencyKey));
  for (const { ref, key, cents, at } of sends) {
    const approved = keys.has(key) && (approvedAt.get(ref) ?? Infinity) <= at;
    if (cents > TERMS.approvalAboveCents && !approved) yield `${ref} under ${key}`;
  }
}

function* stuckRuns({ runs }: Evidence): Generator<string> {
  const openCall = ['waiting', 'queued', 'awaiting_approval', 'running', 'unknown_outcome'];
  for (const run of runs) {
    if (!isOpen(run) && !run.calls.some(({ status }) => openCall.includes(status))) continue;
    const calls = run.calls.map(({ status }) => status).join(', ');
    yield `run ${run.id} is ${run.status}, with calls [${calls}], blocked on ${JSON.stringify(run.blockedOn)}`;
  }
}

function* lostRuns({ submissions, runs }: Evidence): Generator<string> {
  const tasks = new Map(runs.map(({ id, idempotencyKey }) => [id, idempotencyKey]));
  for (const { task, runId } of submissions) {
    if (runId === null) yield `${task} was never accepted`;
    else if (tasks.get(runId) !== task) yield `${task} was accepted as run ${runId}, which the ledger lacks`;
  }
}

function* duplicateRuns({ runs }: Evidence): Generator<string> {
  for (const [task, group] of groupBy(runs, ({ idempotencyKey }) => String(idempotencyKey))) {
    if (group.length > 1) yield `${task} has runs ${group.map(({ id }) => id).join(', ')}`;
  }
}

/** An ended run's history must be fit for a follow-up message. */
function* badHistories({ runs, histories, modelRefusals }: Evidence): Generator<string> {
  for (const refusal of modelRefusals) yield `the model refused a request: ${refusal}`;
  for (const { id } of runs.filter((run) => !isOpen(run))) {
    const history = histories[id];
    const problem = history ? checkHistory([...history, { role: 'user', content: 'And now?' }]) : 'it has no history';
    if (problem) yield `run ${id}: ${problem}`;
  }
}
