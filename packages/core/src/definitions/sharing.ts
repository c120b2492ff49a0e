// The config's `limits`: how the fleet is shared.
import { z } from 'zod';
import { duration } from './settings.ts';

export interface TenantLimits {
  /** Runs that are under way. One that awaits a person does not count. */
  activeRuns?: number;
  /** Tasks and follow-ups over HTTP. A minute's worth may come at once. */
  requestsPerMinute?: number;
  /** What the model may cost in one UTC day. */
  usdPerDay?: number;
}

/** Each limit holds across all processes. */
export interface Limits {
  /** Requests to the model in flight. */
  modelConcurrency?: number;
  /** For each tenant. */
  perTenant?: TenantLimits;
  /** By name. Laid over `perTenant`. */
  tenants?: Record<string, TenantLimits>;
}

export interface RateLimit {
  max: number;
  perMs: number;
}

export const count = z.int32().positive();

/** The ledger keeps a row for each call in the window, so a higher rate is given over a shorter one. */
const MOST_IN_WINDOW = 10_000;

export const rateLimitSchema = z.strictObject({
  max: count.max(MOST_IN_WINDOW, `must be at most ${MOST_IN_WINDOW}: give the same rate over a shorter perMs`),
  perMs: duration,
});

const tenantLimits = z
  .strictObject({
    activeRuns: count,
    requestsPerMinute: count,
    usdPerDay: z.number().positive(),
  })
  .partial();

export const limitsSchema = z
  .strictObject({
    modelConcurrency: count,
    perTenant: tenantLimits,
    tenants: z.record(z.string(), tenantLimits),
  })
  .partial();

export function tenantLimit(limits: Limits | undefined, tenant: string, name: keyof TenantLimits): number | undefined {
  return limits?.tenants?.[tenant]?.[name] ?? limits?.perTenant?.[name];
}

export const limitsSpend = (limits: Limits | undefined): boolean =>
  [limits?.perTenant, ...Object.values(limits?.tenants ?? {})].some((own) => own?.usdPerDay !== undefined);
