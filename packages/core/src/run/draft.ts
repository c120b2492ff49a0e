import type { Call } from '../calls/call.ts';
import type { Settings } from '../definitions/settings.ts';
import type { Holds } from './holds.ts';
import type { Message, Origin, Run, RunState, Work } from './state.ts';

/** The step number of a run's turn. A call's is its index. */
export const TURN = -1;

/** All that a decision takes from outside the run. */
export interface Circumstances {
  /** The ledger's time. */
  now: number;
  settings: Settings;
  holds?: Holds;
  random(): number;
  newId(): string;
}

/** A step that needs a job. */
export interface Wanted {
  queue: string;
  step: number;
  at: number;
}

/** The next state of a run while it is being decided. Parts are copied when edited, so the last state stays whole. */
export class Draft implements RunState {
  origin: Origin;
  readonly now: number;
  readonly circumstances: Circumstances;
  readonly messages: Message[] = [];
  readonly wanted: Wanted[] = [];
  readonly #base: RunState;
  #run: Run;
  #calls: readonly Call[];

  constructor(base: RunState, circumstances: Circumstances) {
    this.origin = base.origin;
    this.now = circumstances.now;
    this.circumstances = circumstances;
    this.#base = base;
    this.#run = base.run;
    this.#calls = base.calls;
  }

  get run(): Readonly<Run> {
    return this.#run;
  }

  get calls(): readonly Readonly<Call>[] {
    return this.#calls;
  }

  get settings(): Settings {
    return this.circumstances.settings;
  }

  get changed(): boolean {
    return this.#run !== this.#base.run || this.#calls !== this.#base.calls;
  }

  call(index: number): Readonly<Call> {
    const call = this.#calls[index];
    if (!call) throw new Error(`run ${this.origin.id} has no call ${index}`);
    return call;
  }

  editRun(): Run {
    const run = this.#run;
    if (run === this.#base.run) this.#run = { ...run, request: { ...run.request }, turn: { ...run.turn } };
    return this.#run;
  }

  editCall(index: number): Call {
    const call = this.call(index);
    if (call !== this.#base.calls[index]) return call;
    const copy = { ...call, operation: call.operation && { ...call.operation } };
    this.#editCalls()[index] = copy;
    return copy;
  }

  editWork(step: number): Work {
    return step === TURN ? this.editRun().turn : this.editCall(step);
  }

  addCall(call: Call): void {
    this.#editCalls().push(call);
  }

  addMessage(message: Message): void {
    this.messages.push(message);
    this.editRun().messageCount++;
  }

  #editCalls(): Call[] {
    if (this.#calls === this.#base.calls) this.#calls = [...this.#calls];
    return this.#calls as Call[];
  }
}

/** Decides on a draft and says how it went. Losing a race is a value. It may run again on a newer state. */
export type Transition<Result> = (draft: Draft) => Result;
