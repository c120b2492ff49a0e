// How a command that ends by itself opens Readback.
import type { Config, Logger } from '@readback/core';
import { actOnCommandLine, type Storage } from '@readback/engine';
import { createLogger } from '../runtime/logger.ts';
import { type ProcessRole, type Readback, start } from '../runtime/start.ts';
import { NO_CONFIG } from './config.ts';
import { logLevel } from './log-level.ts';
import { serve } from './serve.ts';
import { osUser } from './user.ts';

export const WORKERS: readonly ProcessRole[] = ['turn', 'tool', 'reconciler'];

/** Such a command says what matters in its own output. */
export const quietLogger = (): Logger => createLogger({ level: logLevel('error') });

/** For a question or a change that runs none of the user's code. */
export async function ask<Answer>(
  storage: Storage,
  question: (readback: Readback) => Promise<Answer>,
): Promise<Answer> {
  actOnCommandLine(osUser());
  const readback = await start(NO_CONFIG, { ...storage, roles: [], logger: quietLogger() });
  return question(readback).finally(readback.stop);
}

/** No other process can open an embedded database, so there the command runs the roles that it relies on. */
export function relyOn<Result>(
  roles: readonly ProcessRole[],
  config: Config,
  storage: Storage,
  work: (readback: Readback, stopping: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const options = { ...storage, roles: 'embedded' in storage ? roles : [], logger: quietLogger() };
  // It would be gone before a schedule's run had ended.
  return serve({ ...config, schedules: [] }, options, work);
}
