import type { Logger } from '@readback/core';
import type { Storage } from '@readback/engine';
import { createLogger } from '../runtime/logger.ts';
import { type Readback, start } from '../runtime/start.ts';
import { NO_CONFIG } from './config.ts';
import { logLevel } from './log-level.ts';

/** A command that ends by itself says what matters in its own output. */
export const quietLogger = (): Logger => createLogger({ level: logLevel('error') });

/** For a question or a change that runs none of the user's code. */
export async function ask<Answer>(
  storage: Storage,
  question: (readback: Readback) => Promise<Answer>,
): Promise<Answer> {
  const readback = await start(NO_CONFIG, { ...storage, roles: [], logger: quietLogger() });
  return question(readback).finally(readback.stop);
}
