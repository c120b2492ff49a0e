import { CALL_STATUSES, type Call, type CallStatus, isSettled } from '../calls/call.ts';
import type { Shaped } from '../calls/outcome.ts';
import { digestText, type Json } from '../json.ts';
import type { Origin } from '../run/state.ts';

/** What the tool promised when the operation began, so that any process can decide about it later. */
export interface WriteTerms {
  timeoutMs: number;
  dedupesForMs: number | null;
  reconcileForMs: number;
  readsBack: boolean;
}

/** One intended effect. It exists from the moment its intent is committed. */
export interface Operation {
  id: string;
  idempotencyKey: string;
  /** Its place among the operations on its resource. The ledger lets one operation have each place. */
  resourceSeq: number;
  /** Likewise among those with its business key. */
  business?: { key: string; seq: number };
  terms: WriteTerms;
  sends: number;
  firstSentAt: number;
  /** The latest attempt may be under way until then. */
  attemptEndsAt: number;
  /** Set from the intent of an attempt until its outcome is recorded. */
  sending?: { at: number };
  /** Set from an unclear attempt until the call settles. */
  doubt?: Doubt;
  /** The reply to `execute`, kept while `readBack` may want it. */
  response?: Json;
  resolution?: Decider & { outcome: 'applied' | 'not_applied' };
}

export interface Doubt {
  since: number;
  probes: number;
  mayResend: boolean;
  /** Set from when a pause keeps a resend back until the next finding. */
  pausedAt?: number;
  /** All such time before, which does not count against `reconcileForMs`. */
  pausedMs?: number;
}

export const doubtEndsAt = ({ since, pausedMs = 0 }: Doubt, terms: WriteTerms): number =>
  since + pausedMs + terms.reconcileForMs;

/** An approval or an operation holds its call to the version of the tool that began it. */
export const pinnedVersion = (call: Call): string | undefined =>
  call.operation || call.approval ? call.gate?.toolVersion : undefined;

export interface Decider {
  actorId: string;
  keyId: string | null;
  reason: string | null;
  at: number;
}

export interface Prepared {
  summary: string | null;
  data: Json;
}

export const APPROVAL_STATUSES = ['pending', 'approved', 'denied', 'expired', 'void'] as const;

export interface Approval {
  id: string;
  status: (typeof APPROVAL_STATUSES)[number];
  possibleDuplicate: boolean;
  requestedAt: number;
  expiresAt: number;
  decidedBy?: Decider;
}

/** The call whose outcome a repeat shares. A refused approval has no operation. */
export interface RepeatOf {
  runId: string;
  call: number;
  operationId?: string;
  idempotencyKey?: string;
  /** The person who resolved the original. */
  resolvedBy?: string;
}

export type Match = boolean | 'pending' | 'failed';

/** What asking the destination came to. */
export type Finding =
  | ({ kind: 'found'; match: Match } & Shaped)
  | { kind: 'absent' }
  | { kind: 'unreadable'; why: string }
  | { kind: 'no_read_back' };

/** The statuses of a write that has, or may have, taken effect. */
export const MAY_HAVE_APPLIED: readonly CallStatus[] = ['verified', 'completed', 'accepted', 'unconfirmed'];

export const LEFT_NO_EFFECT = CALL_STATUSES.filter((status) => isSettled(status) && !MAY_HAVE_APPLIED.includes(status));

/** A write that names no resource counts its tool, within its run, as the resource. */
export function resourceKey({ id, tenant }: Origin, { tool, resource }: Pick<Call, 'tool' | 'resource'>): string {
  return digestText(JSON.stringify([tenant, resource ?? [id, tool]]));
}

export function businessKeyOf({ tenant }: Origin, { tool }: Pick<Call, 'tool'>, key: string): string {
  return digestText(JSON.stringify([tenant, tool, key]));
}

export function operationOf(call: Call): Operation {
  if (!call.operation) throw new Error(`call ${call.index} has no operation`);
  return call.operation;
}
