import { SetupError } from '@readback/core';
import { createLogger } from '../runtime/logger.ts';
import { PROCESS_ROLES, type ProcessRole } from '../runtime/start.ts';
import { type ConfigFlags, loadConfig } from '../shell/config.ts';
import { logLevel } from '../shell/log-level.ts';
import { defaultPort } from '../shell/port.ts';
import { aborted, serve } from '../shell/serve.ts';
import { type StorageFlags, servers } from '../shell/storage.ts';

interface Flags extends ConfigFlags, StorageFlags {
  roles?: ProcessRole[];
  tools?: string[];
  port?: number;
  host?: string;
}

export async function start(flags: Flags): Promise<void> {
  const { roles = PROCESS_ROLES, tools, host } = flags;
  if (flags.data !== undefined) {
    throw new SetupError('An embedded database is for development, so set DATABASE_URL or use `readback dev`.');
  }
  if (tools && !roles.includes('tool')) throw new SetupError('--tools is for the tool role, so add that to --roles.');
  const storage = servers('set it to a Postgres URL, or use `readback dev`, which needs no server');
  const port = flags.port ?? (roles.includes('api') ? defaultPort() : undefined);
  const logger = createLogger({ level: logLevel('info') });

  await serve(await loadConfig(flags), { ...storage, roles, tools, port, host, logger }, async (readback, stopping) => {
    if ('redisUrl' in storage && storage.redisUrl && !(await readback.health()).queues) {
      logger.warn({}, 'Redis cannot be reached, so runs will wait until you start it or correct REDIS_URL.');
    }
    // Whatever LOG_LEVEL says, since a supervisor may be waiting for this line.
    createLogger().info({ url: readback.url, roles }, 'ready');
    await aborted(stopping);
  });
}
