import {
  businessKeyOf,
  type Call,
  lateProbeTime,
  type Message,
  oldestParkedStep,
  type RunState,
  resourceKey,
} from '@readback/core';
import type { Ledger, Reading } from './schema.ts';

export interface StoredRun extends RunState {
  /** Counts commits. 0 is a run that has not been stored. */
  readonly version: number;
}

/** One run's next version, as the rows that it adds or replaces. */
export interface RunChange {
  isNew: boolean;
  run: object;
  calls: object[];
  messages: object[];
  operations: object[];
  approvals: object[];
  chars: number;
}

export function toChange(before: StoredRun, after: StoredRun, messages: readonly Message[]): RunChange {
  const { origin, run, version } = after;
  const { id, tenant } = origin;
  const isNew = before.version === 0;
  const parked = oldestParkedStep(after);
  const change: RunChange = { isNew, run: {}, calls: [], messages: [], operations: [], approvals: [], chars: 0 };
  function text(value: unknown): string {
    const json = JSON.stringify(value);
    change.chars += json.length;
    return json;
  }

  change.run = {
    id,
    version,
    status: run.status,
    state: text(run),
    sweep_at: run.sweepAt ?? undefined,
    probe_at: lateProbeTime(after) ?? undefined,
    parked_queue: parked?.queue,
    parked_at: parked?.jobAt,
    ...(isNew && { tenant, agent: origin.agent, idempotency_key: origin.idempotencyKey, origin: text(origin) }),
  };
  change.messages = messages.map((message, at) => ({
    run_id: id,
    index: before.run.messageCount + at,
    body: text(message),
  }));

  if (after.calls === before.calls) return change;
  for (const call of after.calls) {
    const old = before.calls[call.index];
    if (call === old) continue;
    change.calls.push({ run_id: id, index: call.index, version, state: text(call) });
    if (call.operation && (!old?.operation || old.status !== call.status)) {
      change.operations.push(operationRow(after, call));
    }
    if (call.approval && call.approval.status !== old?.approval?.status) {
      change.approvals.push({
        id: call.approval.id,
        run_id: id,
        call: call.index,
        tenant,
        status: call.approval.status,
      });
    }
  }
  return change;
}

function operationRow({ origin }: RunState, call: Call): object {
  const business = call.operation?.business;
  return {
    id: call.operation?.id,
    run_id: origin.id,
    call: call.index,
    tenant: origin.tenant,
    tool: call.tool,
    status: call.status,
    resource_key: resourceKey(origin, call),
    resource_seq: call.operation?.resourceSeq,
    business_key: business && businessKeyOf(origin, call, business.key),
    business_seq: business?.seq,
  };
}

export interface CommitGuard {
  /** The server from which the changed states were read. */
  incarnation: string;
  /** Decisions that reach the server after this time are void. */
  validUntil: number;
}

const jsonRows = (rows: object[]): string | null => (rows.length > 0 ? JSON.stringify(rows) : null);

/** One statement for all. `committed` leaves out each run that lost a race, and is null if the guard failed. */
export async function commitRuns(
  { pool }: Ledger,
  changes: readonly RunChange[],
  guard: CommitGuard,
): Promise<Reading & { committed: string[] | null }> {
  const { rows } = await pool.query({
    name: 'readback_commit_runs',
    text: `select to_json(committed) as committed, now_ms::float8 as now, incarnation
           from readback.commit_runs($1, $2, $3, $4, $5, $6, $7, $8)`,
    values: [
      guard.incarnation,
      guard.validUntil,
      jsonRows(changes.flatMap((change) => (change.isNew ? [] : change.run))),
      jsonRows(changes.flatMap((change) => (change.isNew ? change.run : []))),
      jsonRows(changes.flatMap((change) => change.calls)),
      jsonRows(changes.flatMap((change) => change.messages)),
      jsonRows(changes.flatMap((change) => change.operations)),
      jsonRows(changes.flatMap((change) => change.approvals)),
    ],
  });
  return rows[0];
}

/** Another write took the place that one of the new operations claimed. */
export function isPlaceTaken(error: unknown): boolean {
  const { code, constraint } = Object(error);
  return code === '23505' && String(constraint).startsWith('operations_place');
}

/** Nothing was stored, and the same statement may well succeed. */
export const isDeadlock = (error: unknown): boolean => Object(error).code === '40P01';
