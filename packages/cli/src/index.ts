// The public entry point. A config imports this, so the runtime is loaded when it is asked for and not before.
import { type Config as CoreConfig, checkWholeConfig, type UpstreamTask } from '@readback/core';
import type { CallersConnection } from '@readback/ledger';
import type { ClientOptions, ReadyClient } from '@readback/model';
import type { Enqueued } from './enqueue.ts';
import type { Readback, StartOptions } from './runtime/start.ts';

export type {
  ActionView,
  Actor,
  Agent,
  AgentView,
  ApiKey,
  ApprovalView,
  Attachment,
  AuditEntry,
  Budget,
  CallStatus,
  CallView,
  DeliveryView,
  FollowUp,
  IntakeJob,
  IntakeQueue,
  IntakeResult,
  Limits,
  Logger,
  OperationContext,
  OperationView,
  OutcomeBucket,
  OutcomePeriod,
  Paused,
  PauseRequest,
  PauseView,
  PolicyCall,
  PreparedContext,
  Price,
  PriorWrite,
  RateLimit,
  ReadBackContext,
  ReadTool,
  Receipt,
  Resumed,
  Retried,
  RunEvent,
  RunStatus,
  RunView,
  Schedule,
  StuckView,
  Task,
  TimelineEntry,
  Tool,
  ToolContext,
  TurnView,
  UpstreamTask,
  Webhook,
  WebhookEvent,
  WorkerView,
  WriteContext,
  WriteTool,
} from '@readback/core';
export {
  Conflict,
  Denied,
  defineAgent,
  Rejected,
  RequestRefused,
  readTool,
  SetupError,
  Unavailable,
  writeTool,
} from '@readback/core';
export type { Desk, Page } from '@readback/engine';
export type { CallersConnection, Enqueued, Readback, StartOptions };

export type Config = CoreConfig<ClientOptions | ReadyClient>;

export function defineConfig(config: Config): Config {
  checkWholeConfig(config);
  return config;
}

/** Runs some or all roles in this process. */
export async function startReadback(config: Config, options: StartOptions): Promise<Readback> {
  checkWholeConfig(config);
  return (await import('./runtime/start.ts')).start(config, options);
}

/** Stores a task through the caller's own connection, so that its run exists if and when their transaction commits. */
export async function enqueueRun(tx: CallersConnection, task: UpstreamTask): Promise<Enqueued> {
  return (await import('./enqueue.ts')).enqueue(tx, task);
}

/** Creates or upgrades the schema. Returns the names of the migrations that it ran. */
export async function migrate(options: { databaseUrl: string }): Promise<string[]> {
  const [engine, { createLogger }] = await Promise.all([import('@readback/engine'), import('./runtime/logger.ts')]);
  return engine.migrate(options, createLogger({ level: 'warn' }));
}
