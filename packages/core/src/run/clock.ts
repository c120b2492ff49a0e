import type { Draft } from './draft.ts';
import { outOfBudget, stoppedBy } from './endings.ts';

/** Counts the work done so far, and ends a request whose time is up. The sweep may not have got to it yet. */
export function checkClock(draft: Draft): void {
  const { request } = draft.editRun();
  if (request.workingSince !== null) {
    request.workMs += Math.max(0, draft.now - request.workingSince);
    request.workingSince = draft.now;
  }
  if (request.deadline !== null && draft.now >= request.deadline) request.ending ??= stoppedBy('deadline');
  if (request.workMs >= request.budget.seconds * 1000) request.ending ??= outOfBudget('seconds');
}
