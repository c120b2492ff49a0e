// `readback/client`. It runs wherever `fetch` does, and takes nothing but types from the rest of Readback.
import { type Actions, actions } from './actions.ts';
import { type Agents, agents } from './agents.ts';
import { type Approvals, approvals } from './approvals.ts';
import { type Deliveries, deliveries } from './deliveries.ts';
import { type Fleet, fleet, type Pauses, pauses } from './fleet.ts';
import { type Operations, operations } from './operations.ts';
import { type Runs, runs } from './runs.ts';
import { type ClientOptions, settingsFrom } from './settings.ts';

export type {
  ActionView,
  AgentView,
  ApprovalView,
  AuditEntry,
  BlockedOn,
  CallStatus,
  CallView,
  DeliveryView,
  FollowUp,
  OperationView,
  OutcomeBucket,
  OutcomePeriod,
  Paused,
  PauseRequest,
  PauseView,
  Receipt,
  Resumed,
  Retried,
  RunEvent,
  RunStatus,
  RunView,
  StuckView,
  Task,
  TimelineEntry,
  TurnView,
  WebhookEvent,
  WorkerView,
} from '@readback/core';
export type { ActionFilter } from './actions.ts';
export type { ApprovalFilter, Decider } from './approvals.ts';
export type { DeliveryFilter, Redelivered } from './deliveries.ts';
export { type ErrorCode, ReadbackError } from './errors.ts';
export type { EventOptions } from './events.ts';
export type { OutcomeFilter, StuckFilter } from './fleet.ts';
export type { OperationFilter, RecheckOptions, Resolution } from './operations.ts';
export type { Listing, Page } from './pages.ts';
export type { CallOptions } from './requests.ts';
export type { RetryFilter, RetryOptions, RunFilter, SubmitOptions, Submitted } from './runs.ts';
export type { WaitOptions } from './wait.ts';
export type { ClientOptions };

export interface Client {
  runs: Runs;
  agents: Agents;
  approvals: Approvals;
  operations: Operations;
  deliveries: Deliveries;
  fleet: Fleet;
  pauses: Pauses;
  actions: Actions;
}

export function createClient(options: ClientOptions): Client {
  const settings = settingsFrom(options);
  return {
    runs: runs(settings),
    agents: agents(settings),
    approvals: approvals(settings),
    operations: operations(settings),
    deliveries: deliveries(settings),
    fleet: fleet(settings),
    pauses: pauses(settings),
    actions: actions(settings),
  };
}
