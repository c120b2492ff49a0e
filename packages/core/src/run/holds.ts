// A hold keeps every worker of the fleet from starting some kind of step for a while.
import { type Draft, TURN } from './draft.ts';
import type { QueuedStep, WaitReason } from './state.ts';

export interface Hold {
  reason: WaitReason;
  /** A breaker stays open past this, when one call may go as its probe. */
  until: number;
}

/** By scope: a model's, or the name of a tool's queue. Some may have run out. */
export type Holds = ReadonlyMap<string, Hold>;

/** What a worker found out about a step before it claims it. */
export interface Clearance {
  hold?: Hold;
  /** It may pass an open breaker. */
  isProbe?: boolean;
}

export const modelScope = (model: string): string => `model:${model}`;

export function holdOn(draft: Draft, step: number, queue: string, clearance: Clearance): Hold | undefined {
  const { holds } = draft.circumstances;
  if (clearance.hold || !holds?.size) return clearance.hold;
  // A write in doubt does not wait: its worker sends it back to be asked about.
  if (step !== TURN) return clearance.isProbe || draft.call(step).operation?.doubt ? undefined : holds.get(queue);
  const hold = holds.get(modelScope(draft.origin.model));
  return hold && hold.until > draft.now ? hold : undefined;
}

const LONGEST_LOOK_AWAY_MS = 120_000;

/** When a step that was held looks again. */
export function heldForMs(draft: Draft, hold: Hold, queued: QueuedStep): number {
  let ms = Math.max(0, hold.until - draft.now);
  // Looking costs a commit, so a long outage's calls look less and less often.
  if (hold.reason === 'breaker') {
    ms = Math.max(ms, draft.settings.backoffMs, Math.min(LONGEST_LOOK_AWAY_MS, (draft.now - queued.since) / 4));
  }
  // They come back over a quarter as long again, not all at once.
  return Math.ceil(ms * (1 + draft.circumstances.random() / 4));
}
