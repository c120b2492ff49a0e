import type { Draft } from './draft.ts';
import { outOfBudget, stoppedBy } from './endings.ts';

/** Counts the work done so far, and ends a request whose time is up. The sweep may not have got to it yet. */
export function checkClock(draft: Draft): void {
  const { request } = draft.editRun();
  if (request.workingSince !== null) {
    // A worker reports well within a lease. A longer gap was an outage, and not work.
    const gap = draft.now - request.workingSince;
    if (gap > 0 && gap <= draft.settings.leaseMs) request.workMs += gap;
    request.workingSince = draft.now;
  }
  if (request.deadline !== null && draft.now >= request.deadline) request.ending ??= stoppedBy('deadline');
  if (request.workMs >= request.budget.seconds * 1000) request.ending ??= outOfBudget('seconds');
}
