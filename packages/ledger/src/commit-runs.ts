import {
  awaitsAdmission,
  businessKeyOf,
  type Call,
  isActive,
  lateProbeTime,
  type Message,
  type Notice,
  noticesOf,
  type OutcomeTally,
  oldestParkedStep,
  pausesAwaited,
  type RunState,
  resourceKey,
  talliesOf,
  waitOf,
  webhookEvent,
} from '@readback/core';
import type { Pool } from './database/index.ts';
import { causeText } from './fleet/waits.ts';
import type { Reading } from './schema.ts';
import { storedMessage } from './stored-message.ts';

export interface StoredRun extends RunState {
  /** Counts commits. 0 is a run that has not been stored. */
  readonly version: number;
}

interface Row {
  columns: object;
  text: string;
}

/** One run's next version, as the rows that it adds or replaces. */
export interface RunChange {
  id: string;
  isNew: boolean;
  run: Row;
  calls: Row[];
  messages: Row[];
  operations: object[];
  approvals: object[];
  notices: Row[];
  tallies: object[];
  chars: number;
}

/** By default `notices` and `tallies` are those of a single transition. The commit drops notices that no endpoint wants. */
export function toChange(
  before: StoredRun,
  after: StoredRun,
  messages: readonly Message[],
  notices: readonly Notice[] = noticesOf(before, after),
  tallies: readonly OutcomeTally[] = talliesOf(before.run, after.run),
): RunChange {
  const { origin, run, version } = after;
  const { id, tenant } = origin;
  const isNew = before.version === 0;
  const change: RunChange = {
    id,
    isNew,
    run: { columns: runColumns(after, isNew, origin !== before.origin), text: JSON.stringify(run) },
    calls: [],
    messages: messages.map((message, at) => ({
      columns: { run_id: id, index: before.run.messageCount + at },
      text: storedMessage(message, after.calls.slice(before.run.joinFrom ?? before.calls.length)),
    })),
    operations: [],
    approvals: [],
    notices: notices.map((notice) => ({
      columns: { run_id: id, sequence: notice.sequence, tenant, type: notice.type },
      text: JSON.stringify(webhookEvent(notice)),
    })),
    tallies: tallies.map((tally) => ({ run_id: id, tenant, ...tally })),
    chars: 0,
  };

  for (const call of after.calls === before.calls ? [] : after.calls) {
    const old = before.calls[call.index];
    if (call === old) continue;
    // A tool's name that the model made up is content, and may be of any length.
    const tool = call.reason === 'unknown_tool' ? '' : call.tool;
    change.calls.push({ columns: { run_id: id, index: call.index, tool, version }, text: JSON.stringify(call) });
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
  for (const { text } of [change.run, ...change.calls, ...change.messages, ...change.notices])
    change.chars += text.length;
  return change;
}

function runColumns(state: StoredRun, isNew: boolean, isNewlyBound: boolean): object {
  const { origin, run, version } = state;
  const { id, tenant, agent, idempotencyKey } = origin;
  const parked = oldestParkedStep(state);
  const wait = waitOf(state);
  const pauses = pausesAwaited(state);
  const columns = {
    id,
    version,
    status: run.status,
    sweep_at: run.sweepAt ?? undefined,
    probe_at: lateProbeTime(state) ?? undefined,
    parked_queue: parked?.queue,
    parked_at: parked?.jobAt,
    waiting_priority: awaitsAdmission(run) ? (run.request.priority ?? 0) : undefined,
    active: isActive(run) && pauses.length === 0,
    turn_waits_for: run.turn.step?.phase === 'queued' ? run.turn.step.reason : undefined,
    wait: wait ? causeText(wait.cause) : undefined,
    wait_since: wait?.since,
    paused_by: pauses.length > 0 ? JSON.stringify(pauses) : undefined,
    updated_at: run.updatedAt,
    origin: isNew || isNewlyBound ? JSON.stringify(origin) : undefined,
  };
  return isNew ? { ...columns, tenant, agent, idempotency_key: idempotencyKey } : columns;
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
    tool_version: call.gate?.toolVersion,
  };
}

/** What the decisions rest on, besides their runs. If it no longer holds, they are all void. */
export interface CommitGuard extends Pick<Reading, 'incarnation' | 'holds' | 'topics'> {
  validUntil: number;
}

/** A table's rows, and their texts one to a line. JSON holds no raw newline, so the texts need no escaping. */
function parameters(rows: Row[]): (string | null)[] {
  if (rows.length === 0) return [null, null];
  return [JSON.stringify(rows.map(({ columns }) => columns)), rows.map(({ text }) => text).join('\n')];
}

const jsonRows = (rows: object[]): string | null => (rows.length > 0 ? JSON.stringify(rows) : null);

/**
 * One statement for all. `committed` leaves out each run that lost a race, and is null if the guard failed.
 * With no guard it is for a caller's own connection, on which it leaves no prepared statement.
 */
export async function commitRuns(
  { pool }: { pool: Pick<Pool, 'query'> },
  changes: readonly RunChange[],
  guard: CommitGuard | null,
): Promise<Reading & { committed: string[] | null }> {
  const changed = changes.filter(({ isNew }) => !isNew).sort((a, b) => (a.id < b.id ? -1 : 1));
  const { rows } = await pool.query({
    name: guard ? 'readback_commit_runs' : undefined,
    text: `select to_json(committed) as committed, now_ms::float8 as now, incarnation, holds, topics
           from readback.commit_runs($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17)`,
    values: [
      guard?.incarnation,
      guard?.holds,
      guard?.topics,
      guard?.validUntil,
      ...parameters(changed.map((change) => change.run)),
      ...parameters(changes.flatMap((change) => (change.isNew ? change.run : []))),
      ...parameters(changes.flatMap((change) => change.calls)),
      ...parameters(changes.flatMap((change) => change.messages)),
      jsonRows(changes.flatMap((change) => change.operations)),
      jsonRows(changes.flatMap((change) => change.approvals)),
      ...parameters(changes.flatMap((change) => change.notices)),
      jsonRows(changes.flatMap((change) => change.tallies)),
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

/** Nothing was stored: a transaction that is still open has used a new run's idempotency key. */
export const isKeyHeld = (error: unknown): boolean => Object(error).code === '55P03';
