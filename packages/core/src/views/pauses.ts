import type { PauseTarget } from '../fleet/pauses.ts';

export type PauseRequest = PauseTarget & { reason?: string };

export interface PauseView {
  target: PauseTarget;
  /** Null also when the pause spans tenants and the caller does not. */
  reason: string | null;
  since: string;
  /** False for a tenant's key, unless the pause is that tenant's own doing. */
  mayResume: boolean;
}

export interface Paused extends PauseView {
  /** Set when the name may be mistyped. The pause is in force all the same. */
  warning: string | null;
}

export interface Resumed {
  target: PauseTarget;
  /** False if it was not paused. */
  resumed: boolean;
  stillPaused: PauseView[];
}
