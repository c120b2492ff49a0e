// What the ledger stores of a run. Times are milliseconds on the ledger's clock.
import type { Call } from '../calls/call.ts';
import type { Json } from '../json.ts';
import type { HistorySize } from '../turn/history.ts';
import type { Block, Prose } from '../turn/reply.ts';
import type { Budget, Usage } from './budget.ts';
import type { Ending } from './endings.ts';
import type { InputMark, RunMark } from './marks.ts';
import type { Wishes } from './submission.ts';

export const OPEN_RUN_STATUSES = ['queued', 'running', 'awaiting_approval', 'reconciling'] as const;

export const ENDED_RUN_STATUSES = [
  'unconfirmed',
  'cancelled',
  'budget_exceeded',
  'refused',
  'truncated',
  'failed',
  'service_unavailable',
  'settling',
  'unmet',
  'review_pending',
  'declined',
  'needs_information',
  'answered',
] as const;

export const RUN_STATUSES = [...OPEN_RUN_STATUSES, ...ENDED_RUN_STATUSES] as const;

export type RunStatus = (typeof RUN_STATUSES)[number];

export interface Actor {
  id: string;
  claims: Record<string, Json>;
}

export interface Message {
  role: 'user' | 'assistant';
  content: string | Block[];
}

/** From the authenticated request. Once it is bound to its agent, it never changes. */
export interface Origin {
  id: string;
  tenant: string;
  agent: string;
  actor: Actor;
  metadata: Record<string, Json>;
  model: string;
  snapshotId: string;
  /** The most that any request of this run may spend. */
  budget: Budget;
  /** Set until a process that has the config fills in the three fields above. */
  unbound?: Wishes;
  idempotencyKey: string | null;
  taskDigest: string | null;
  createdAt: number;
}

export type WaitReason =
  'backlog' | 'backoff' | 'rate_limited' | 'breaker' | 'paused' | 'resource_locked' | 'version_missing' | 'reconciling';

export interface QueuedStep {
  phase: 'queued';
  queue: string;
  reason: WaitReason;
  since: number;
  /** No worker may claim it sooner. */
  dueAt: number;
  /** When its latest job was due. */
  jobAt: number;
  /** The sweep found it behind a backlog, and will not look again until that queue has moved past it. */
  parked: boolean;
  expiresAt: number;
}

export interface HeldStep {
  phase: 'held';
  queue: string;
  since: number;
  leaseUntil: number;
  /** When the wait that this claim interrupts began. */
  waitedSince: number;
}

/** What a turn and a call have in common: workers take them a step at a time. */
export interface Work {
  step: QueuedStep | HeldStep | null;
  /** Counts claims. It fences off any worker that holds an earlier number. */
  attempt: number;
  failures: number;
}

export interface Turn extends Work {
  unusableReplies: number;
  throttled: number;
  /** Times that the room for output has been doubled. */
  doublings: number;
  /** The length of the prompt whose reply was last cut. */
  promptTokens: number;
  /** The context window ran out, so this try has the API shorten the context. */
  shrinking: boolean;
}

/** One caller input and all that follows from it. */
export interface Request {
  number: number;
  firstCall: number;
  budget: Budget;
  expect: string[];
  deadline: number | null;
  priority?: number;
  /** The W3C `traceparent` under which its steps are traced. */
  trace?: string;
  /** Set until it is admitted. */
  waitingSince?: number;
  usage: Usage;
  started: boolean;
  workMs: number;
  workingSince: number | null;
  promptedForSilence: boolean;
  promptedForOutput: boolean;
  /** Once set, nothing new starts. The request ends when no write is in flight. */
  ending: Ending | null;
  /** Absent while it is open, which a retry makes it again. */
  endedAt?: number;
  answer: { text: string; citations?: Prose['citations']; stopSequence: string | null; output: Json } | null;
  /** What the paused replies at the end of the history said. The answer goes on from there. */
  paused?: Prose;
  /** The API's id of the latest request to the model. */
  modelRequestId?: string | null;
}

export interface Run {
  status: RunStatus;
  request: Request;
  turn: Turn;
  /** The first of the calls whose results the history still lacks. */
  joinFrom: number | null;
  messageCount: number;
  /** Absent until there is a message. */
  history?: HistorySize;
  containerId: string | null;
  /** The history ends in a server tool's call, so the API would refuse any text after it. */
  serverCallOpen: boolean;
  earlierUsage: Usage | null;
  /** API keys that gave this run input. None of them may approve its writes. */
  inputKeys: string[];
  eventCount: number;
  /** The `sequence` of the latest webhook event, whether or not an endpoint wanted it. */
  noticeCount: number;
  marks: RunMark[];
  /** Absent until there is one. The task needs no such mark, since it opens the history. */
  followUps?: InputMark[];
  /** The sweep looks at the run no later than this. */
  sweepAt: number | null;
  /** When its content was erased. */
  erasedAt?: number;
  updatedAt: number;
}

export interface RunState {
  readonly origin: Origin;
  readonly run: Readonly<Run>;
  readonly calls: readonly Readonly<Call>[];
}

export const hasEnded = (run: Readonly<Run>): boolean => run.request.ending !== null && run.joinFrom === null;
