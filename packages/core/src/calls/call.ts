import type { Json } from '../json.ts';
import type { CallMark } from '../run/marks.ts';
import type { Work } from '../run/state.ts';
import type { Attachment } from '../turn/media.ts';
import type { Approval, Operation, Prepared, RepeatOf } from '../writes/operation.ts';
import type { Reason } from './reasons.ts';

const OPEN_CALL_STATUSES = ['waiting', 'queued', 'awaiting_approval', 'running', 'unknown_outcome'] as const;

export const CALL_STATUSES = [
  ...OPEN_CALL_STATUSES,
  'completed',
  'verified',
  'accepted',
  'invalid',
  'denied',
  'timeout',
  'unavailable',
  'rejected',
  'conflict',
  'skipped',
  'cancelled',
  'unconfirmed',
] as const;

export type CallStatus = (typeof CALL_STATUSES)[number];

/** One try at a call, or one question to its destination. */
export interface TrailEntry {
  kind: 'attempt' | 'send' | 'probe';
  at: number;
  ms: number;
  outcome: string;
  /** Set when a long series of like entries is kept as one. */
  times?: number;
}

/** Who and what judged a call, as of its latest pass through the gate. */
export interface Gatekeepers {
  toolVersion: string;
  toolOwner: string | null;
  policyVersion: string | null;
  /** The paths of the version that ran it, which may be newer than the one that it was proposed to. */
  sensitive?: readonly string[];
}

/** A client `tool_use` block and all that came of it. Fields marked optional are absent until they apply. */
export interface Call extends Work {
  /** Its place among the run's calls, in the model's order. */
  index: number;
  /** Its place in the order of running, in which needs move ahead. */
  rank: number;
  request: number;
  toolUseId: string;
  tool: string;
  kind: 'read' | 'write';
  /** As the model sent it. */
  input: Json;
  inputDigest: string;
  resource: string | null;
  /** The indexes of the calls that its needs are bound to. */
  needs: number[];
  status: CallStatus;
  proposedAt: number;
  modelRequestId: string | null;
  trail: TrailEntry[];
  marks: CallMark[];
  gate?: Gatekeepers;
  /** Its tool has one, which is then what its queue waits for. */
  hasRateLimit?: true;
  /** The paths that were sensitive when it was made. They stay so, whatever the config that shows it says. */
  sensitive?: readonly string[];

  settledAt?: number;
  reason?: Reason;
  /** Added to the reason's sentence for the model. */
  detail?: string;
  /** JSON text, so that every reader gets the same bytes. */
  output?: string;
  /** Why `output` is absent or incomplete, for the operator. */
  outputProblem?: string;
  pendingReview?: boolean;
  /** Kept here until the join moves them into the history. */
  attachments?: Attachment[];
  /** Why an attachment was left out. It leaves `output` whole, and so fit to be a fact. */
  attachmentProblem?: string;

  prepared?: Prepared;
  approval?: Approval;
  operation?: Operation;
  repeatOf?: RepeatOf;
  /** When scheduled reconciliation next asks about it. */
  probeAt?: number;
}

const OPEN = new Set<CallStatus>(OPEN_CALL_STATUSES);

export const isSettled = (status: CallStatus): boolean => !OPEN.has(status);

export const succeeded = ({ status }: Pick<Call, 'status'>): boolean => status === 'completed' || status === 'verified';

export const isError = (call: Pick<Call, 'status'>): boolean => !succeeded(call) && call.status !== 'accepted';

/** Settled for the model's purposes, though a later finding may change it. */
export const isProvisional = (status: CallStatus): boolean => status === 'accepted' || status === 'unconfirmed';

export const callId = (runId: string, index: number): string => `${runId}.${index}`;
