import { createHash } from 'node:crypto';

/** Each throw depends on the seed and its label alone, so the order in which processes get to it changes nothing. */
export interface Dice {
  /** From `low` up to, but not including, `high`. */
  between(label: string, low: number, high: number): number;
  pick<Choice extends string>(label: string, weights: Record<Choice, number>): Choice;
}

export function diceFor(seed: number): Dice {
  const fraction = (label: string): number =>
    createHash('sha256').update(`${seed}/${label}`).digest().readUInt32BE() / 2 ** 32;
  const between: Dice['between'] = (label, low, high) => low + Math.floor(fraction(label) * (high - low));
  return {
    between,
    pick<Choice extends string>(label: string, weights: Record<Choice, number>): Choice {
      const faces = Object.entries<number>(weights).flatMap(([choice, weight]) => Array(weight).fill(choice));
      return faces[between(label, 0, faces.length)];
    },
  };
}

/** Gives a function that numbers the occurrences of each label, from 1. */
export function counter(): (label: string) => number {
  const seen = new Map<string, number>();
  return (label) => {
    const count = (seen.get(label) ?? 0) + 1;
    seen.set(label, count);
    return count;
  };
}
