import type { CallStatus, OperationView, Task } from '@readback/core';
import { type Listing, list, type PageFilter, type TimeFilter } from './pages.ts';
import { ask, asStored, type CallOptions, changeOnce, get, pathOf, post, withWait } from './requests.ts';
import { checkAmount, type Settings } from './settings.ts';

export interface OperationFilter extends PageFilter, TimeFilter {
  status?: CallStatus;
  run?: string;
  tool?: string;
  version?: string;
  resource?: string;
}

export interface Resolution {
  outcome: 'applied' | 'not_applied';
  actor: Task['actor'];
  /** How the outcome was established. */
  reason: string;
}

export interface RecheckOptions extends CallOptions {
  /** Waits this long for the finding, up to 5 minutes. */
  waitMs?: number;
}

export interface Operations {
  list(filter?: OperationFilter, options?: CallOptions): Listing<OperationView>;
  get(id: string, options?: CallOptions): Promise<OperationView>;
  /** A resolution that is stored already, with the same actor and reason, resolves as if it had just been made. */
  resolve(id: string, resolution: Resolution, options?: CallOptions): Promise<OperationView>;
  recheck(id: string, options?: RecheckOptions): Promise<OperationView>;
}

const LONGEST_WAIT_MS = 300_000;

export function operations(settings: Settings): Operations {
  const read: Operations['get'] = async (id, options) => get(settings, pathOf('operations', id), options);
  return {
    list: (filter, options) => list(settings, '/v1/operations', filter, options),
    get: read,
    resolve: (id, resolution, options) =>
      changeOnce(
        () => post(settings, `${pathOf('operations', id)}/resolve`, resolution, options),
        () => read(id, options),
        ({ resolution: stored }) =>
          stored?.outcome === resolution.outcome &&
          stored.actor.id === asStored(resolution.actor.id) &&
          stored.reason === asStored(resolution.reason).trim(),
      ),
    async recheck(id, options = {}) {
      const waitMs = Math.min(checkAmount('waitMs', options.waitMs ?? 0), LONGEST_WAIT_MS);
      const path = withWait(`${pathOf('operations', id)}/recheck`, waitMs);
      return (await ask<OperationView>(settings, { method: 'POST', path, waitMs, signal: options.signal })).body;
    },
  };
}
