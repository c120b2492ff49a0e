// Whether a write that passed the gate may go ahead, given what else has been written.
import { type Call, type CallStatus, isSettled } from '../calls/call.ts';
import type { Reason } from '../calls/reasons.ts';
import type { RunState } from '../run/state.ts';
import { MAY_HAVE_APPLIED } from './operation.ts';

/** Another operation of the same tenant. */
export interface Neighbour {
  runId: string;
  seq: number;
  status: CallStatus;
  /** When its status last changed. Any effect that the ledger knows of came before this. */
  changedAt: number;
  /** Parsed when asked for. */
  call(): Call;
}

export interface Neighbours {
  /** Newest first: the latest operation on the resource, and those that are open or may have applied. */
  onResource: Neighbour[];
  /** The latest operation with the write's business key. */
  withBusinessKey: (Neighbour & { actorId: string }) | null;
}

export type Screening =
  | { kind: 'repeat'; runId: string; first: Call }
  | { kind: 'conflict'; reason: Reason }
  | { kind: 'wait' }
  | { kind: 'clear'; possibleDuplicate: boolean; reuseKey?: string };

const mayHaveApplied = ({ status }: { status: CallStatus }): boolean => MAY_HAVE_APPLIED.includes(status);

/** These outcomes were no verdict on the write itself. */
function allowsNewTry({ status, reason }: Call): boolean {
  if (status === 'unavailable' || status === 'timeout' || status === 'conflict' || status === 'cancelled') return true;
  return reason === 'resolved_not_applied' || reason === 'not_allowed';
}

const wasDecided = ({ operation, approval }: Call): boolean =>
  operation !== undefined || approval?.status === 'denied' || approval?.status === 'expired';

export function screenWrite(state: RunState, call: Call, neighbours: Neighbours): Screening {
  // Its operation has held the resource since its intent.
  if (call.operation) return { kind: 'clear', possibleDuplicate: false };

  const runId = state.origin.id;
  const identical = state.calls.filter(
    (other) => other.index !== call.index && other.tool === call.tool && other.inputDigest === call.inputDigest,
  );
  const last = identical.findLast(wasDecided);
  if (last?.request === call.request && !allowsNewTry(last) && !wasWrittenSince(state, last, neighbours)) {
    return isSettled(last.status) ? { kind: 'repeat', runId, first: last } : { kind: 'wait' };
  }

  const keyed = neighbours.withBusinessKey;
  const first = keyed?.call();
  const sameBusiness = first?.inputDigest === call.inputDigest && keyed?.actorId === state.origin.actor.id;
  if (keyed && first && !allowsNewTry(first)) {
    if (!sameBusiness) return { kind: 'conflict', reason: 'business_key_taken' };
    if (!isSettled(first.status)) return { kind: 'wait' };
    return { kind: 'repeat', runId: keyed.runId, first: (keyed.runId === runId && state.calls[first.index]) || first };
  }

  const { onResource } = neighbours;
  if (onResource.some(({ status }) => status === 'unconfirmed'))
    return { kind: 'conflict', reason: 'resource_in_doubt' };
  if (onResource.some(({ status }) => !isSettled(status))) return { kind: 'wait' };
  const readAt = factsReadAt(state, call);
  if (onResource.some((other) => other.runId !== runId && mayHaveApplied(other) && other.changedAt >= readAt)) {
    return { kind: 'conflict', reason: 'stale_facts' };
  }

  const reuseKey = keyToReuse(sameBusiness ? first : last);
  return { kind: 'clear', possibleDuplicate: identical.some(mayHaveApplied), reuseKey };
}

/** If a person's `not_applied` was wrong and that write does land, its key still lets the destination drop this one. */
function keyToReuse(earlier: Call | undefined): string | undefined {
  if (!earlier?.operation || !allowsNewTry(earlier)) return undefined;
  const { id, idempotencyKey } = earlier.operation;
  return earlier.reason === 'resolved_not_applied' || idempotencyKey !== id ? idempotencyKey : undefined;
}

function wasWrittenSince({ calls }: RunState, first: Call, { onResource }: Neighbours): boolean {
  const { operation, resource, tool } = first;
  if (operation) return onResource.some((other) => other.seq > operation.resourceSeq && mayHaveApplied(other));
  return calls.some(
    (other) =>
      other.index > first.index &&
      other.operation !== undefined &&
      mayHaveApplied(other) &&
      other.resource === resource &&
      (resource !== null || other.tool === tool),
  );
}

/** When the oldest of the call's facts began to be read. */
function factsReadAt({ calls }: RunState, call: Call): number {
  const times = call.needs.map((index) => calls[index]?.trail.findLast(({ kind }) => kind !== 'probe')?.at);
  return Math.min(...times.map((at) => at ?? Infinity));
}
