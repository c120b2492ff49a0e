// The built `readback` command as a process of its own, beside an app whose storage, model and shop it shares.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { App } from './app.ts';
import type { Overrides } from './tools.ts';

const CLI = join(import.meta.dirname, '../../dist/cli.js');
const CONFIG = join(import.meta.dirname, 'process.config.ts');

/** Overrides travel as JSON, so they can hold no function or schema. */
export interface ProcessOptions extends Overrides {
  /** In place of the Redis that all tests share. */
  redisUrl?: string;
}

/** It is killed when its app is disposed of. */
export interface ReadbackProcess {
  /** Of its health routes, and with the `api` role of the API. */
  url: string;
  /** What it has written to stderr. */
  lines: string[];
  signal(name: NodeJS.Signals): void;
  /** Sends the signal, and resolves with the exit code. */
  end(name: 'SIGTERM' | 'SIGKILL'): Promise<number | null>;
}

/** Runs `readback start --roles ROLES`, and resolves once it is ready. */
export async function startProcess(app: App, roles: string, options: ProcessOptions = {}): Promise<ReadbackProcess> {
  const storage = app.storage.options;
  if ('embedded' in storage) throw new Error('An embedded database cannot be shared with another process.');
  const { redisUrl = storage.redisUrl, ...overrides } = options;
  const setup = { shopUrl: app.shop.url, anthropic: app.model.clientOptions, overrides };
  const child = spawn(process.execPath, [CLI, 'start', '--roles', roles, '--port', '0', '--config', CONFIG], {
    env: { DATABASE_URL: storage.databaseUrl, REDIS_URL: redisUrl, READBACK_TEST_SETUP: JSON.stringify(setup) },
    stdio: ['pipe', 'ignore', 'pipe'],
  });
  const exited = once(child, 'close').then(([code]) => code as number | null);
  function end(name: NodeJS.Signals): Promise<number | null> {
    child.kill(name);
    return exited;
  }
  const kill = async (): Promise<void> => void (await end('SIGKILL'));
  app.beforeDispose(kill);

  const lines: string[] = [];
  const url = await new Promise<string>((resolve, reject) => {
    createInterface(child.stderr).on('line', (line) => {
      lines.push(line);
      if (line.includes('"msg":"ready"')) resolve(JSON.parse(line).url);
    });
    exited.then(() => reject(new Error(`readback start ended before it was ready:\n${lines.join('\n')}`)), reject);
  });
  return { url, lines, signal: (name) => void child.kill(name), end };
}
