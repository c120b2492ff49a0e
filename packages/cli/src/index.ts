// The public entry point. A config imports this, so the runtime is loaded when it is asked for and not before.
import { type Config as CoreConfig, checkConfig } from '@readback/core';
import type { ClientOptions, ReadyClient } from '@readback/model';
import type { Readback, StartOptions } from './runtime/start.ts';

export type {
  Actor,
  Agent,
  ApiKey,
  ApprovalView,
  Attachment,
  AuditEntry,
  Budget,
  CallStatus,
  CallView,
  FollowUp,
  Limits,
  Logger,
  OperationContext,
  OperationView,
  PolicyCall,
  PreparedContext,
  Price,
  PriorWrite,
  ReadBackContext,
  ReadTool,
  Receipt,
  RunEvent,
  RunStatus,
  RunView,
  Task,
  Tool,
  ToolContext,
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
export type { Readback, StartOptions };

export type Config = CoreConfig<ClientOptions | ReadyClient>;

export function defineConfig(config: Config): Config {
  checkConfig(config);
  return config;
}

/** Runs some or all roles in this process. */
export async function startReadback(config: Config, options: StartOptions): Promise<Readback> {
  return (await import('./runtime/start.ts')).start(config, options);
}

/** Creates or upgrades the schema. Returns the names of the migrations that it ran. */
export async function migrate(options: { databaseUrl: string }): Promise<string[]> {
  const [engine, { createLogger }] = await Promise.all([import('@readback/engine'), import('./runtime/logger.ts')]);
  return engine.migrate(options, createLogger({ level: 'warn' }));
}
