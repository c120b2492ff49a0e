import { readFileSync, statSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { SetupError } from '@readback/core';

export const ENV_FILE = '.env';

/** What the shell has set wins. */
export function withEnvFile(): NodeJS.ProcessEnv {
  // A folder of this name is a Python environment.
  const stats = statSync(ENV_FILE, { throwIfNoEntry: false });
  if (!stats || stats.isDirectory()) return process.env;
  // The decoder drops a BOM, which would otherwise become part of the topmost name.
  const text = new TextDecoder().decode(readFileSync(ENV_FILE));
  if (text.includes('\0')) throw new SetupError(`${ENV_FILE} looks like UTF-16, so save it as UTF-8.`);
  return { ...parseEnv(text), ...process.env };
}
