/** What the workers' config and the rest of the harness agree on. Times are short, so that many fit in a run. */
export const TERMS = {
  leaseMs: 2_000,
  timeoutMs: 1_500,
  reconcileForMs: 8_000,
  approvalExpiresMs: 6_000,
  approvalAboveCents: 2_000,
};

/** Each has a write tool of the same name. */
export const DESTINATIONS = {
  deduplicating: { dedupes: true, readsBack: true },
  plain: { dedupes: false, readsBack: true },
  blind: { dedupes: false, readsBack: false },
};

export type DestinationName = keyof typeof DESTINATIONS;

export interface Payment {
  /** Names one intended effect, whatever key the product sends it under. */
  ref: string;
  account: string;
  cents: number;
}
