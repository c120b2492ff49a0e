// The config's `limits`: how the fleet is shared.
import { z } from 'zod';

export interface TenantLimits {
  /** Runs that are under way. One that awaits a person does not count. */
  activeRuns?: number;
  /** Tasks and follow-ups over HTTP. */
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

const tenantLimits = z
  .strictObject({
    activeRuns: z.int().positive(),
    requestsPerMinute: z.int().positive(),
    usdPerDay: z.number().positive(),
  })
  .partial();

export const limitsSchema = z
  .strictObject({
    modelConcurrency: z.int().positive(),
    perTenant: tenantLimits,
    tenants: z.record(z.string(), tenantLimits),
  })
  .partial();

export function tenantLimit(limits: Limits | undefined, tenant: string, name: keyof TenantLimits): number | undefined {
  return limits?.tenants?.[tenant]?.[name] ?? limits?.perTenant?.[name];
}
