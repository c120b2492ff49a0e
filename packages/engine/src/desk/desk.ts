import {
  type ActionView,
  type AgentView,
  type ApprovalView,
  type AuditEntry,
  type Caller,
  type DeliveryView,
  type FollowUp,
  type OperationView,
  type OutcomeBucket,
  type Paused,
  type PauseRequest,
  type PauseView,
  RequestRefused,
  type Resumed,
  type Retried,
  type RunEvent,
  type RunView,
  type StuckView,
  type Task,
  type TimelineEntry,
  type TurnView,
  type WorkerView,
} from '@readback/core';
import { isUnreachable } from '@readback/ledger';
import type { Engine } from '../engine.ts';
import { type ActionFilter, type Explained, listActions, recorded } from '../repair/actions.ts';
import {
  type Describe,
  onDead,
  onDecision,
  onPause,
  onRecheck,
  onRedelivery,
  onResolution,
  onRun,
} from '../repair/deeds.ts';
import { eraseRun } from '../repair/erase.ts';
import { type RetryFilter, type RetryOptions, retryRun, retryRuns } from '../repair/retry.ts';
import type { Page } from './access.ts';
import { listAgents } from './agents.ts';
import { type ApprovalDecision, type ApprovalFilter, decideApproval, getApproval, listApprovals } from './approvals.ts';
import {
  type DeadFilter,
  type DeliveryFilter,
  getDelivery,
  listDeliveries,
  type Redelivered,
  redeliver,
  redeliverDead,
} from './deliveries.ts';
import { type EventOptions, type EventStream, openEvents } from './events.ts';
import { listPauses, listStuck, listWorkers, pause, resume, runTimelineOf, type StuckFilter } from './fleet.ts';
import {
  getOperation,
  listOperations,
  type OperationFilter,
  type Resolution,
  recheckOperation,
  resolveOperation,
} from './operations.ts';
import { listOutcomes, type OutcomeFilter } from './outcomes.ts';
import { listRuns, type RunFilter } from './run-list.ts';
import { auditRun, cancelRun, continueRun, getRun, type Submitted, submitRun, type Wait } from './runs.ts';
import { listTurns } from './turns.ts';

/** All that a caller can ask, over HTTP, at the command line or in code. Each refusal is a `RequestRefused`. */
export interface Desk {
  runs: {
    submit(task: Task, options?: Wait & { idempotencyKey?: string }): Promise<Submitted>;
    get(id: string, wait?: Wait): Promise<RunView>;
    list(filter?: RunFilter): Promise<Page<RunView>>;
    followUp(id: string, message: FollowUp, wait?: Wait): Promise<RunView>;
    cancel(id: string, options?: Wait & Explained): Promise<RunView>;
    /** Continues a run that ended through an outage, as the same request. */
    retry(id: string, options?: Wait & Explained): Promise<RunView>;
    retryAll(filter?: RetryFilter, options?: RetryOptions): Promise<Retried>;
    /** Removes an ended run's content for good. Its ids, statuses and the proof of its writes stay. */
    erase(id: string, options?: Explained): Promise<RunView>;
    audit(id: string): Promise<AuditEntry[]>;
    timeline(id: string): Promise<TimelineEntry[]>;
    /** Each input of a caller and each request to the model, in order. */
    turns(id: string): Promise<TurnView[]>;
    /** Ends once the run has ended and all is given, `signal` aborts, or Readback stops. */
    events(id: string, options?: EventOptions): AsyncIterable<RunEvent>;
    /** The same events, for a caller that needs a refusal, or the run's latest id, before it reads. */
    openEvents(id: string, options?: EventOptions): Promise<EventStream>;
  };
  agents: {
    list(): Promise<AgentView[]>;
  };
  approvals: {
    list(filter?: ApprovalFilter): Promise<Page<ApprovalView>>;
    get(id: string): Promise<ApprovalView>;
    decide(id: string, decision: ApprovalDecision): Promise<ApprovalView>;
  };
  operations: {
    list(filter?: OperationFilter): Promise<Page<OperationView>>;
    get(id: string): Promise<OperationView>;
    resolve(id: string, resolution: Resolution): Promise<OperationView>;
    recheck(id: string, options?: Wait & Explained): Promise<OperationView>;
  };
  deliveries: {
    list(filter?: DeliveryFilter): Promise<Page<DeliveryView>>;
    get(id: string): Promise<DeliveryView>;
    /** Sends the same body under the same id, whatever became of it before. */
    redeliver(id: string, options?: Explained): Promise<DeliveryView>;
    redeliverDead(filter?: DeadFilter, options?: Explained): Promise<Redelivered>;
  };
  fleet: {
    workers(): Promise<WorkerView[]>;
    /** The runs that wait, grouped by why. */
    stuck(filter?: StuckFilter): Promise<StuckView[]>;
    /** How requests ended and what they cost, oldest time at the top. */
    outcomes(filter?: OutcomeFilter): Promise<OutcomeBucket[]>;
  };
  pauses: {
    list(): Promise<PauseView[]>;
    pause(request: PauseRequest): Promise<Paused>;
    resume(request: PauseRequest): Promise<Resumed>;
  };
  actions: {
    list(filter?: ActionFilter): Promise<Page<ActionView>>;
  };
}

export function refuseIfUnreachable(error: unknown): never {
  if (!isUnreachable(error)) throw error;
  const message = 'The database cannot be reached, and this may or may not have been stored. Try again shortly.';
  throw new RequestRefused('unavailable', message, { cause: error });
}

type Ask<Rest extends unknown[], Answer> = (engine: Engine, caller: Caller, ...rest: Rest) => Promise<Answer>;

export function deskFor(engine: Engine, caller: Caller): Desk {
  const bind =
    <Rest extends unknown[], Answer>(ask: Ask<Rest, Answer>) =>
    (...rest: Rest): Promise<Answer> =>
      ask(engine, caller, ...rest).catch(refuseIfUnreachable);
  const audited = <Rest extends unknown[], Answer>(ask: Ask<Rest, Answer>, describe: Describe<Rest>) =>
    bind<Rest, Answer>(async (_engine, _caller, ...rest) =>
      recorded(engine, caller, await describe(engine, caller, ...rest), () => ask(engine, caller, ...rest)),
    );
  return {
    runs: {
      submit: bind(submitRun),
      get: bind(getRun),
      list: bind(listRuns),
      followUp: bind(continueRun),
      cancel: audited(cancelRun, onRun('cancel')),
      retry: audited(retryRun, onRun('retry')),
      retryAll: bind(retryRuns),
      erase: audited(eraseRun, onRun('erase')),
      audit: bind(auditRun),
      timeline: bind(runTimelineOf),
      turns: bind(listTurns),
      async *events(id, options) {
        yield* await bind(openEvents)(id, options);
      },
      openEvents: bind(openEvents),
    },
    agents: { list: bind(listAgents) },
    approvals: { list: bind(listApprovals), get: bind(getApproval), decide: audited(decideApproval, onDecision) },
    operations: {
      list: bind(listOperations),
      get: bind(getOperation),
      resolve: audited(resolveOperation, onResolution),
      recheck: audited(recheckOperation, onRecheck),
    },
    deliveries: {
      list: bind(listDeliveries),
      get: bind(getDelivery),
      redeliver: audited(redeliver, onRedelivery),
      redeliverDead: audited(redeliverDead, onDead),
    },
    fleet: { workers: bind(listWorkers), stuck: bind(listStuck), outcomes: bind(listOutcomes) },
    pauses: {
      list: bind(listPauses),
      pause: audited(pause, onPause('pause')),
      resume: audited(resume, onPause('resume')),
    },
    actions: { list: bind(listActions) },
  };
}
