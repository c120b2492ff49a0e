import { SetupError } from '@readback/core';

const LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];

export function logLevel(byDefault: string): string {
  const level = process.env.LOG_LEVEL?.trim().toLowerCase() || byDefault;
  if (!LEVELS.includes(level))
    throw new SetupError(`LOG_LEVEL is "${level}", so set it to one of ${LEVELS.join(', ')}.`);
  return level;
}
