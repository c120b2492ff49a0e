import {
  type ApprovalView,
  type AuditEntry,
  type Caller,
  type DeliveryView,
  type FollowUp,
  type OperationView,
  RequestRefused,
  type RunEvent,
  type RunView,
  type Task,
} from '@readback/core';
import { isUnreachable } from '@readback/ledger';
import type { Engine } from '../engine.ts';
import type { Page } from './access.ts';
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
import {
  getOperation,
  listOperations,
  type OperationFilter,
  type Resolution,
  recheckOperation,
  resolveOperation,
} from './operations.ts';
import { listRuns, type RunFilter } from './run-list.ts';
import { auditRun, cancelRun, continueRun, getRun, type Submitted, submitRun, type Wait } from './runs.ts';

/** All that a caller can ask, over HTTP, at the command line or in code. Each refusal is a `RequestRefused`. */
export interface Desk {
  runs: {
    submit(task: Task, options?: Wait & { idempotencyKey?: string }): Promise<Submitted>;
    get(id: string, wait?: Wait): Promise<RunView>;
    list(filter?: RunFilter): Promise<Page<RunView>>;
    followUp(id: string, message: FollowUp, wait?: Wait): Promise<RunView>;
    cancel(id: string, wait?: Wait): Promise<RunView>;
    audit(id: string): Promise<AuditEntry[]>;
    /** Ends once the run has ended and all is given, `signal` aborts, or Readback stops. */
    events(id: string, options?: EventOptions): AsyncIterable<RunEvent>;
    /** The same events, for a caller that needs a refusal, or the run's latest id, before it reads. */
    openEvents(id: string, options?: EventOptions): Promise<EventStream>;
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
    recheck(id: string, wait?: Wait): Promise<OperationView>;
  };
  deliveries: {
    list(filter?: DeliveryFilter): Promise<Page<DeliveryView>>;
    get(id: string): Promise<DeliveryView>;
    /** Sends the same body under the same id, whatever became of it before. */
    redeliver(id: string): Promise<DeliveryView>;
    redeliverDead(filter?: DeadFilter): Promise<Redelivered>;
  };
}

export function refuseIfUnreachable(error: unknown): never {
  if (!isUnreachable(error)) throw error;
  const message = 'The database cannot be reached, and this may or may not have been stored. Try again shortly.';
  throw new RequestRefused('unavailable', message, { cause: error });
}

export function deskFor(engine: Engine, caller: Caller): Desk {
  const bind =
    <Rest extends unknown[], Answer>(ask: (engine: Engine, caller: Caller, ...rest: Rest) => Promise<Answer>) =>
    (...rest: Rest): Promise<Answer> =>
      ask(engine, caller, ...rest).catch(refuseIfUnreachable);
  return {
    runs: {
      submit: bind(submitRun),
      get: bind(getRun),
      list: bind(listRuns),
      followUp: bind(continueRun),
      cancel: bind(cancelRun),
      audit: bind(auditRun),
      async *events(id, options) {
        yield* await bind(openEvents)(id, options);
      },
      openEvents: bind(openEvents),
    },
    approvals: { list: bind(listApprovals), get: bind(getApproval), decide: bind(decideApproval) },
    operations: {
      list: bind(listOperations),
      get: bind(getOperation),
      resolve: bind(resolveOperation),
      recheck: bind(recheckOperation),
    },
    deliveries: {
      list: bind(listDeliveries),
      get: bind(getDelivery),
      redeliver: bind(redeliver),
      redeliverDead: bind(redeliverDead),
    },
  };
}
