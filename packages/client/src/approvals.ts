import type { ApprovalView, Task } from '@readback/core';
import { type Listing, list, type PageFilter } from './pages.ts';
import { asStored, type CallOptions, changeOnce, get, pathOf, post } from './requests.ts';
import type { Settings } from './settings.ts';

export interface ApprovalFilter extends PageFilter {
  run?: string;
  /** `pending` by default. */
  status?: ApprovalView['status'] | 'any';
}

export interface Decider {
  actor: Task['actor'];
  reason?: string;
}

/** A decision that is stored already, with the same actor and reason, resolves as if it had just been made. */
export interface Approvals {
  list(filter?: ApprovalFilter, options?: CallOptions): Listing<ApprovalView>;
  get(id: string, options?: CallOptions): Promise<ApprovalView>;
  approve(id: string, by: Decider, options?: CallOptions): Promise<ApprovalView>;
  deny(id: string, by: Decider, options?: CallOptions): Promise<ApprovalView>;
}

export function approvals(settings: Settings): Approvals {
  const read: Approvals['get'] = async (id, options) => get(settings, pathOf('approvals', id), options);
  const decide =
    (decision: 'approve' | 'deny', decided: ApprovalView['status']): Approvals['approve'] =>
    (id, by, options) =>
      changeOnce(
        () => post(settings, pathOf('approvals', id), { ...by, decision }, options),
        () => read(id, options),
        ({ status, decision: stored }) =>
          status === decided &&
          stored?.actor.id === asStored(by.actor.id) &&
          (stored.reason ?? '') === asStored(by.reason ?? ''),
      );
  return {
    list: (filter, options) => list(settings, '/v1/approvals', filter, options),
    get: read,
    approve: decide('approve', 'approved'),
    deny: decide('deny', 'denied'),
  };
}
