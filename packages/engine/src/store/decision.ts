import {
  type Circumstances,
  decide,
  type Message,
  type Notice,
  type OutcomeTally,
  type Transition,
  talliesOf,
  type Wanted,
} from '@readback/core';
import type { StoredRun } from '@readback/ledger';

export interface Applied<Result> {
  result: Result;
  /** The run after this transition and any that shared its commit. */
  run: StoredRun;
}

/** A transition that waits for its commit. */
export interface Pending {
  transition: Transition<unknown>;
  /** A cached state older than this version is known to be out of date. */
  atLeast: number;
  /** It was part of a commit that the database refused, and is now tried on its own. */
  alone: boolean;
  resolve(applied: Applied<unknown>): void;
  reject(error: unknown): void;
}

/** What a run's pending transitions come to, taken in turn. Nobody is told until the ledger bears it out. */
export class Decision {
  readonly before: StoredRun;
  readonly after: StoredRun;
  readonly pending: Pending[];
  readonly messages: Message[] = [];
  readonly notices: Notice[] = [];
  readonly tallies: OutcomeTally[] = [];
  readonly wanted: Wanted[] = [];
  readonly #outcomes: ({ result: unknown } | { error: unknown })[] = [];

  constructor(before: StoredRun, pending: Pending[], circumstances: Circumstances) {
    this.before = before;
    this.after = before;
    this.pending = pending;
    for (const { transition } of pending) {
      try {
        const { draft, result, notices } = decide(this.after, transition, circumstances);
        const { origin, run, calls } = draft;
        this.tallies.push(...talliesOf(this.after.run, run));
        if (draft.changed) this.after = { origin, run, calls, version: before.version + 1 };
        this.messages.push(...draft.messages);
        this.notices.push(...notices);
        this.wanted.push(...draft.wanted);
        this.#outcomes.push({ result });
      } catch (error) {
        this.#outcomes.push({ error });
      }
    }
  }

  announce(): void {
    this.#outcomes.forEach((outcome, at) => {
      if ('error' in outcome) this.pending[at]?.reject(outcome.error);
      else this.pending[at]?.resolve({ result: outcome.result, run: this.after });
    });
  }
}
