import {
  type Caller,
  identifier,
  maySee,
  OUTCOME_PERIODS,
  type OutcomeBucket,
  outcomeBuckets,
  outcomeWindow,
  parseRequest,
  requireRole,
} from '@readback/core';
import { findOutcomeTotals } from '@readback/ledger';
import { z } from 'zod';
import type { Engine } from '../engine.ts';

export const outcomeFilterSchema = z.strictObject({
  period: z.enum(OUTCOME_PERIODS).default('day').describe('By 5 minutes, an hour, 6 hours and a day.'),
  tenant: identifier.optional(),
});

export type OutcomeFilter = z.input<typeof outcomeFilterSchema>;

export async function listOutcomes(
  { ledger, runs }: Engine,
  caller: Caller,
  query: unknown = {},
): Promise<OutcomeBucket[]> {
  requireRole(caller, 'see the fleet');
  const { period, tenant = caller.tenant } = parseRequest(outcomeFilterSchema, query);
  const window = outcomeWindow(period, runs.clock.now());
  const isHidden = tenant !== null && !maySee(caller, tenant);
  return outcomeBuckets(window, isHidden ? [] : await findOutcomeTotals(ledger, tenant, window));
}
