// What a tool worker can learn from running a user's code.
import type { Attachment } from '../turn/media.ts';
import type { Reason } from './reasons.ts';

/** What a tool returned, after its `output` schema. */
export type Shaped = {
  output?: string;
  outputProblem?: string;
  pendingReview?: boolean;
  attachments?: Attachment[];
  attachmentProblem?: string;
};

export type FailureReason = Extract<
  Reason,
  | 'bad_input'
  | 'not_allowed'
  | 'denied_by_tool'
  | 'rejected'
  | 'conflict'
  | 'tool_withdrawn'
  | 'bad_output'
  | PassingReason
>;

const PASSING = ['timed_out', 'unavailable', 'tool_error', 'gate_error', 'worker_lost'] as const;

/** A failure that another try may not meet. */
export type PassingReason = (typeof PASSING)[number];

export const isPassing = (reason: Reason): reason is PassingReason => (PASSING as readonly string[]).includes(reason);

export interface Failure {
  kind: 'failed';
  reason: FailureReason;
  /** For the model. */
  detail?: string;
}

export type ReadOutcome = ({ kind: 'returned' } & Shaped) | Failure;
