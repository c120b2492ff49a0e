// One life of `readback dev`, from loading the config until a reload or the end.
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Config, ROLES, type Role } from '@readback/core';
import { consoleLink } from '../render/console-link.ts';
import { readableLogLine } from '../render/log-line.ts';
import { createLogger } from '../runtime/logger.ts';
import type { Readback } from '../runtime/start.ts';
import { type ConfigFlags, loadConfig } from '../shell/config.ts';
import { logLevel } from '../shell/log-level.ts';
import { fields, note, type OutputFlags, present, section } from '../shell/output.ts';
import { defaultPort } from '../shell/port.ts';
import { aborted, serve } from '../shell/serve.ts';
import { type StorageFlags, storageFrom } from '../shell/storage.ts';
import { plain } from '../terminal.ts';

const TENANT = 'dev';
const FOLDER = '.readback';

type Secrets = Record<Role, string>;

export type DevFlags = ConfigFlags & StorageFlags & OutputFlags & { port?: number };

/** `earlierPort` is set on a reload, when the address and the keys are known and stay as they are. */
export async function serveForDev(flags: DevFlags, earlierPort: number | undefined): Promise<void> {
  const { data = FOLDER } = flags;
  const port = earlierPort ?? flags.port ?? defaultPort();
  // Nothing is open yet, and a config may never finish loading.
  const giveUp = (): never => process.exit();
  process.once('disconnect', giveUp);
  if (!process.connected) giveUp();
  const config = await loadConfig(flags).finally(() => process.off('disconnect', giveUp));
  const write = (line: string): void => void process.stderr.write(readableLogLine(line));
  const logger = createLogger({ level: logLevel('info'), errorMessages: true, write });
  // A folder that was there before may hold files that belong in git.
  const isOurs = data === FOLDER || !existsSync(data);

  await serve(config, { ...storageFrom({ data }), port, logger }, async (readback, stopping) => {
    if (isOurs) await writeFile(join(data, '.gitignore'), '*\n');
    const { url } = readback;
    const keys = await readyKeys(readback, join(data, 'dev-keys.json'));
    const consoleUrl = consoleLink(url, keys);
    if (earlierPort) note('Reloaded.');
    else
      present(flags, { url, consoleUrl, tenant: TENANT, keys }, () => [
        plain(
          `Readback is at ${url}, with its data in ${data}. It reloads when your code or .env changes. Press Ctrl-C to stop.`,
        ),
        ...section('The console, signed in', [consoleUrl]),
        ...section(`Keys for tenant ${TENANT}`, fields(keys)),
        ...section(
          'Try it',
          config.agents.slice(0, 1).map(({ name }) => curlLine(url, keys, name)),
        ),
        '',
      ]);
    if (!hasCredentials(config)) note('ANTHROPIC_API_KEY is not set, so put it in .env before you submit a run.');
    if (process.connected) process.send?.(Number(new URL(url as string).port));
    if (process.connected) await Promise.race([aborted(stopping), once(process, 'disconnect')]);
    if (!stopping.aborted) logger.info({}, 'stopping');
  });
}

/** The ledger keeps digests, so the secrets are kept beside it: a key that was copied outlasts a restart. */
async function readyKeys({ keys }: Readback, file: string): Promise<Secrets> {
  const secretsById: Record<string, string> = existsSync(file) ? JSON.parse(await readFile(file, 'utf8')) : {};
  const usable = (await keys.list()).filter((key) => !key.revokedAt && key.id in secretsById);
  const secrets = {} as Secrets;
  for (const role of ROLES) {
    const tenant = role === 'operator' ? null : TENANT;
    const kept = usable.find((key) => key.role === role && key.tenant === tenant);
    const key = kept
      ? { ...kept, secret: secretsById[kept.id] as string }
      : await keys.create({ name: `dev ${role}`, role, tenant });
    secretsById[key.id] = key.secret;
    secrets[role] = key.secret;
  }
  await writeFile(file, JSON.stringify(secretsById), { mode: 0o600 });
  return secrets;
}

function curlLine(url: string | null, { submitter }: Secrets, agent: string): string {
  const task = JSON.stringify({ agent, input: 'Hello', actor: { id: 'me' } });
  return `curl '${url}/v1/runs?wait=60' -H 'Authorization: Bearer ${submitter}' -H 'Content-Type: application/json' -d '${task}'`;
}

function hasCredentials({ anthropic }: Config): boolean {
  return Boolean(anthropic || process.env.ANTHROPIC_API_KEY || process.env.ANTHROPIC_AUTH_TOKEN);
}
