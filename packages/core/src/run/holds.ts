// A hold keeps every worker of the fleet from starting some kind of step for a while.
import { type Draft, TURN } from './draft.ts';
import type { WaitReason } from './state.ts';

export interface Hold {
  reason: WaitReason;
  until: number;
}

/** By scope. Some may have run out. */
export type Holds = ReadonlyMap<string, Hold>;

export const modelScope = (model: string): string => `model:${model}`;

export function holdOn(draft: Draft, step: number): Hold | undefined {
  const { holds } = draft.circumstances;
  const hold = step === TURN && holds?.size ? holds.get(modelScope(draft.origin.model)) : undefined;
  return hold && hold.until > draft.now ? hold : undefined;
}
