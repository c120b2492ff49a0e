// Who sees sensitive values.
import type { Caller } from '../access.ts';
import type { Call } from '../calls/call.ts';
import type { RunState } from '../run/state.ts';
import { type AuditEntry, auditTrail } from '../views/writes.ts';
import { MASKED, type Mask, maskOf, noMask } from './mask.ts';
import { hasSensitiveCall, type ServingConfig } from './paths.ts';

/** A caller with no key holds the database's address, so nothing can be kept from it. */
export const maskSeenBy = (caller: Caller, state: RunState, config: ServingConfig): Mask =>
  caller.key ? maskOf(state, config) : noMask(state);

/** An approval stays `pending` until a sweep comes by, so its time is checked too. */
export const mustJudge = ({ key }: Caller, { approval }: Call, now: number): boolean =>
  key?.role === 'approver' && approval?.status === 'pending' && now < approval.expiresAt;

/** Words arrive before the call that makes them sensitive, so it is enough that there could be one. */
export function mayStreamSensitive(state: RunState, config: ServingConfig): boolean {
  return config.agents.get(state.origin.agent)?.sensitive !== undefined || hasSensitiveCall(state, config);
}

/** A digest has no salt. With the rest of an input in view, a short value could be found by trying each. */
export function auditSeenBy(caller: Caller, state: RunState, config: ServingConfig): AuditEntry[] {
  const shown = maskSeenBy(caller, state, config).state;
  return auditTrail(shown).map((entry) => (shown === state ? entry : { ...entry, inputDigest: MASKED }));
}
