// What follows an attempt at a delivery: for that delivery, and for the others to its endpoint.
import { LIMITS } from '../limits.ts';
import type { DeliveryStatus } from './views.ts';

/** How long a delivery goes on failing before it is dead. */
export const DELIVERY_PATIENCE_MS = 3 * 86_400_000;
const MAX_BACKOFF_MS = 3_600_000;

/** Requests that one process has in flight to one endpoint. */
export const ENDPOINT_CONCURRENCY = 64;
const FAILURES_UNTIL_DOWN = 16;
const MAX_PROBE_PAUSE_MS = 10_000;
const MAX_ASKED_PAUSE_MS = 60_000;

export interface Attempt {
  delivered: boolean;
  outcome: string;
  retryAfterMs: number;
}

export interface Chance {
  backoffMs: number;
  random(): number;
}

function backoff(failures: number, maxMs: number, { backoffMs, random }: Chance): number {
  return Math.ceil((Math.min(maxMs, backoffMs * 2 ** failures) * (1 + random())) / 2);
}

/** `failures` and `failingForMs` are from before this attempt. */
export function afterAttempt(
  { delivered, retryAfterMs }: Attempt,
  { failures, failingForMs }: { failures: number; failingForMs: number },
  chance: Chance,
): { status: DeliveryStatus; delayMs: number | null } {
  if (delivered) return { status: 'delivered', delayMs: null };
  if (failingForMs >= DELIVERY_PATIENCE_MS) return { status: 'dead', delayMs: null };
  const asked = Math.ceil(Math.min(retryAfterMs, LIMITS.retryAfterMs));
  return { status: 'pending', delayMs: asked + backoff(failures, MAX_BACKOFF_MS, chance) };
}

/** What one process has lately seen of an endpoint. */
export interface EndpointHealth {
  failuresInARow: number;
  /** Attempts that were made one at a time, and failed, since it went down. */
  probes: number;
  pausedUntil: number;
}

export const HEALTHY: EndpointHealth = { failuresInARow: 0, probes: 0, pausedUntil: 0 };

export const isDown = ({ failuresInARow }: EndpointHealth): boolean => failuresInARow >= FAILURES_UNTIL_DOWN;

export function healthAfter(
  health: EndpointHealth,
  attempt: Attempt & { wasProbe: boolean },
  now: number,
  chance: Chance,
): EndpointHealth {
  if (attempt.delivered) return { ...HEALTHY, pausedUntil: isDown(health) ? 0 : health.pausedUntil };
  const next = { ...health, failuresInARow: health.failuresInARow + 1, probes: health.probes + +attempt.wasProbe };
  const asked = Math.min(attempt.retryAfterMs, MAX_ASKED_PAUSE_MS);
  const pauseMs = Math.max(asked, isDown(next) ? backoff(next.probes, MAX_PROBE_PAUSE_MS, chance) : 0);
  return { ...next, pausedUntil: Math.max(health.pausedUntil, now + pauseMs) };
}

/** How many more attempts may start. An endpoint that is down gets one at a time, however long its backlog. */
export function roomAt(health: EndpointHealth, inFlight: number, now: number): number {
  if (now < health.pausedUntil) return 0;
  return Math.max(0, (isDown(health) ? 1 : ENDPOINT_CONCURRENCY) - inFlight);
}
