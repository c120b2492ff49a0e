import { type Hold, limitsSpend, modelScope, TURN_QUEUE, tenantLimit } from '@readback/core';
import { addSpend, placeHold, readSpendToday } from '@readback/ledger';
import type { Engine } from '../engine.ts';
import { batched } from '../store/batched.ts';
import { GIVE_BACK, type Guard, type Pass } from '../work/guard.ts';
import { permitsFor } from './permits.ts';

/** How soon a turn that waits for tomorrow looks again, as a multiple of `backoffMs`. The limit may have been raised. */
const RECHECK_BACKOFFS = 120;

export interface TurnGuard extends Guard<Pass> {
  /** Counts a request's cost against its tenant's day. */
  charge(tenant: string, usd: number): Promise<void>;
  /** Keeps the whole fleet from asking a model that has refused for its rate limit. */
  rest(model: string, ms: number): Promise<unknown>;
}

/** The limits `modelConcurrency` and `usdPerDay`. */
export function guardTurns(engine: Engine): TurnGuard {
  const { ledger, runs, catalogue } = engine;
  const { limits } = catalogue.config;
  const permits = permitsFor(engine, { scope: TURN_QUEUE, concurrency: limits?.modelConcurrency });
  const countsSpend = limitsSpend(limits);
  const spentToday = batched((tenants: readonly string[]) => readSpendToday(ledger, tenants));
  const add = batched(async (costs: readonly { tenant: string; usd: number }[]) => {
    await addSpend(ledger, costs);
    return [...costs];
  });

  async function holdForSpend(runId: string): Promise<Hold | undefined> {
    const tenant = (runs.peek(runId) ?? (await runs.load(runId)))?.origin.tenant ?? '';
    const limit = tenantLimit(limits, tenant, 'usdPerDay');
    if (limit === undefined || (await spentToday(tenant)) < limit) return undefined;
    return { reason: 'rate_limited', until: runs.clock.now() + catalogue.settings.backoffMs * RECHECK_BACKOFFS };
  }

  return {
    permits,
    async clear(runId) {
      const permit = permits && (await permits.take());
      const release = (): void => permit?.release();
      if (permit === null) return { hold: GIVE_BACK, release };
      try {
        return { hold: countsSpend ? await holdForSpend(runId) : undefined, release };
      } catch (error) {
        release();
        throw error;
      }
    },
    rest: (model, ms) => placeHold(ledger, modelScope(model), 'rate_limited', ms),
    async charge(tenant, usd) {
      if (usd > 0 && tenantLimit(limits, tenant, 'usdPerDay') !== undefined) await add({ tenant, usd });
    },
  };
}
