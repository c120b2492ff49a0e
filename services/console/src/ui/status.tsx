// The words and colour of each status.
import type { ReactNode } from 'react';
import type { ApprovalView, BlockedOn, CallStatus, RunStatus, RunView } from 'readback/client';
import { words } from './format.ts';

export type Tone = 'good' | 'busy' | 'warn' | 'doubt' | 'bad' | 'neutral';

export const RUN_TONES: Record<RunStatus, Tone> = {
  queued: 'busy',
  running: 'busy',
  awaiting_approval: 'warn',
  reconciling: 'doubt',
  answered: 'good',
  settling: 'busy',
  needs_information: 'neutral',
  review_pending: 'warn',
  declined: 'neutral',
  cancelled: 'neutral',
  unconfirmed: 'doubt',
  unmet: 'bad',
  refused: 'bad',
  truncated: 'bad',
  budget_exceeded: 'bad',
  service_unavailable: 'bad',
  failed: 'bad',
};

export const CALL_TONES: Record<CallStatus, Tone> = {
  waiting: 'neutral',
  queued: 'neutral',
  awaiting_approval: 'warn',
  running: 'busy',
  unknown_outcome: 'doubt',
  completed: 'neutral',
  verified: 'good',
  accepted: 'busy',
  invalid: 'bad',
  denied: 'bad',
  timeout: 'bad',
  unavailable: 'bad',
  rejected: 'bad',
  conflict: 'bad',
  skipped: 'neutral',
  cancelled: 'neutral',
  unconfirmed: 'doubt',
};

export const APPROVAL_TONES: Record<ApprovalView['status'], Tone> = {
  pending: 'warn',
  approved: 'good',
  denied: 'bad',
  expired: 'neutral',
  void: 'neutral',
};

export const EFFECTS: Record<RunView['effects'], { label: string; tone: Tone }> = {
  none: { label: 'Nothing changed', tone: 'neutral' },
  applied: { label: 'Change applied', tone: 'good' },
  pending: { label: 'Change pending', tone: 'busy' },
  in_doubt: { label: 'Change in doubt', tone: 'doubt' },
};

/** Each ends the sentence "It waits for". */
export const WAITS: Record<BlockedOn['reason'], string> = {
  approval: 'an approver',
  backlog: 'its place in the queue',
  backoff: 'another try, after a failure',
  breaker: 'a failing destination to recover',
  no_worker: 'a worker, and none is running',
  paused: 'the end of a pause',
  rate_limited: 'a rate limit to allow it',
  reconciling: 'the destination to say what happened',
  resource_locked: 'an earlier write to the same record',
  version_missing: 'a worker that has its version',
};

const OPEN: readonly RunStatus[] = ['queued', 'running', 'awaiting_approval', 'reconciling'];

export const isOpen = ({ status }: RunView): boolean => OPEN.includes(status);

export function Badge({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  return (
    <span className="badge" data-tone={tone}>
      {children}
    </span>
  );
}

export function Status<Code extends string>({ of, tones }: { of: Code; tones: Record<Code, Tone> }): ReactNode {
  return <Badge tone={tones[of]}>{words(of)}</Badge>;
}
