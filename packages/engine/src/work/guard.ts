// What stands between a worker and the claim of a step. A step that waits here is still queued, and uses no budget.
import type { Clearance, Hold } from '@readback/core';

export interface Pass extends Clearance {
  release(): Promise<void> | void;
}

export interface Guard<Given extends Pass> {
  clear(runId: string): Promise<Given>;
  permits?: { stopWaiting(): void; close(): Promise<void> };
}

export const UNGUARDED: Guard<Pass> = { clear: async () => ({ release() {} }) };

/** Puts a step back on its queue, for another process. */
export const GIVE_BACK: Hold = { reason: 'backlog', until: 0 };
