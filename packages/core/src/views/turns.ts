// A run as a conversation in time: what was asked, each request to the model, and the calls that it led to.
import type { CallStatus } from '../calls/call.ts';
import type { Usage } from '../run/budget.ts';
import type { TrailView } from './writes.ts';

/** What a caller sent, in a task or a follow-up. */
export interface InputTurn {
  kind: 'input';
  at: string;
  text: string;
  /** Its images and documents, which are not given. */
  attachments: number;
}

/** A call's course. Its arguments and result are in the run's `calls`, under the same id. */
export interface CallCourse {
  id: string;
  kind: 'read' | 'write';
  /** The calls whose results it relies on. */
  needs: string[];
  /** Each status that it has had, from when it was proposed. */
  phases: { status: CallStatus; at: string }[];
  trail: TrailView[];
}

/** One request to the model. */
export interface ModelTurn {
  kind: 'model';
  /** The `attempt` of its events. */
  attempt: number;
  /** `discarded`: the request failed or its reply could not be used, and nothing came of it. */
  outcome: 'under_way' | 'stored' | 'discarded';
  startedAt: string;
  endedAt: string | null;
  /** The model's own words. They prove nothing. */
  text: string;
  usage: Pick<Usage, 'inputTokens' | 'outputTokens' | 'cacheReadTokens' | 'cacheWriteTokens' | 'usd'>;
  calls: CallCourse[];
}

export type TurnView = InputTurn | ModelTurn;
