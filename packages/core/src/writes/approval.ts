import { queueCall, settle } from '../calls/settle.ts';
import { RequestRefused } from '../errors.ts';
import { checkClock } from '../run/clock.ts';
import type { Draft } from '../run/draft.ts';
import type { RunState } from '../run/state.ts';
import type { Approval, Decider } from './operation.ts';

/** The call holds no worker while it waits. What the approval binds is on the call, and never changes. */
export function openApproval(draft: Draft, index: number, possibleDuplicate: boolean, expiresMs: number): void {
  const call = draft.editCall(index);
  call.status = 'awaiting_approval';
  call.step = null;
  call.approval = {
    id: draft.circumstances.newId(),
    status: 'pending',
    possibleDuplicate,
    requestedAt: draft.now,
    expiresAt: draft.now + expiresMs,
  };
}

export function expireApproval(draft: Draft, index: number): void {
  const { approval } = draft.call(index);
  if (approval?.status !== 'pending' || approval.expiresAt > draft.now) return;
  draft.editCall(index).approval = { ...approval, status: 'expired' };
  settle(draft, index, { reason: 'approval_expired' });
}

function asksForOwnWrite({ origin, run }: RunState, { actorId, keyId }: Omit<Decider, 'at'>): boolean {
  return actorId === origin.actor.id || (keyId !== null && run.inputKeys.includes(keyId));
}

const CLOSED: Record<Exclude<Approval['status'], 'pending'>, string> = {
  approved: 'This approval was already decided: it was approved.',
  denied: 'This approval was already decided: it was denied.',
  expired: 'This approval has expired.',
  void: 'This approval is void, because its run was stopped.',
};

export function decideApproval(draft: Draft, index: number, approve: boolean, by: Omit<Decider, 'at'>): void {
  expireApproval(draft, index);
  const { approval } = draft.call(index);
  if (!approval) throw new RequestRefused('not_found', 'There is no such approval.');
  if (approval.status !== 'pending') throw new RequestRefused('wrong_state', CLOSED[approval.status]);
  checkClock(draft);
  if (draft.run.request.ending) throw new RequestRefused('wrong_state', CLOSED.void);
  if (approve && asksForOwnWrite(draft, by)) {
    throw new RequestRefused('forbidden', 'Whoever asked for a change cannot approve it. Ask another approver.');
  }

  const decidedBy = { ...by, at: draft.now };
  draft.editCall(index).approval = { ...approval, status: approve ? 'approved' : 'denied', decidedBy };
  if (approve) queueCall(draft, index);
  else settle(draft, index, { reason: 'approval_denied', detail: by.reason ? `Reason: ${by.reason}` : undefined });
}
