import { type Caller, RequestRefused, tenantLimit } from '@readback/core';
import { countRequest } from '@readback/ledger';
import type { Engine } from '../engine.ts';

/** Binds the holders of API keys. Code that has the database's address is paced by admission alone. */
export async function limitRate({ catalogue, ledger }: Engine, caller: Caller, tenant: string): Promise<void> {
  const perMinute = caller.key && tenantLimit(catalogue.config.limits, tenant, 'requestsPerMinute');
  if (!perMinute) return;
  const retryAfterMs = await countRequest(ledger, tenant, perMinute);
  if (retryAfterMs === 0) return;
  const message = `This tenant is limited to ${perMinute} tasks and follow-ups a minute, so this one was not taken.`;
  throw new RequestRefused('rate_limited', message, { retryAfterMs });
}
