import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { chown, mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serverUser } from './servers-install.ts';

export interface ServerProcess extends AsyncDisposable {
  /** Stops at once, as a crash would. */
  halt(): Promise<void>;
  /** Starts a halted server again, on the same port and folder. */
  resume(): Promise<void>;
  /** Halts, then resumes. */
  restart(): Promise<void>;
  /** Stops for good and removes the folder. */
  stop(): Promise<void>;
}

interface Launch {
  command: string[];
  env: NodeJS.ProcessEnv;
  folder: string;
  haltSignal: 'QUIT' | 'KILL';
}

/**
 * Holds a server until a line arrives on standard input. If the input just ends, its owner has died,
 * so the folder goes too. The shell closes its own output, which then ends when the server does.
 */
const KEEPER = `
signal=$1 folder=$2; shift 2
"$@" 2>&1 &
exec >/dev/null 2>&1
read -r owner_is_alive
kill -s "$signal" $!
wait
[ "$owner_is_alive" ] || rm -rf "$folder"`;

export async function startServerProcess(launch: Launch): Promise<ServerProcess> {
  let end: (() => Promise<void>) | undefined;
  async function halt(): Promise<void> {
    await end?.();
    end = undefined;
  }
  async function resume(): Promise<void> {
    end ??= await launchUntilReady(launch);
  }
  async function stop(): Promise<void> {
    await halt();
    await rm(launch.folder, { recursive: true, force: true });
  }
  await resume();
  return { halt, resume, restart: () => halt().then(resume), stop, [Symbol.asyncDispose]: stop };
}

/** Resolves to the function that ends the server. */
async function launchUntilReady({ command, env, folder, haltSignal }: Launch): Promise<() => Promise<void>> {
  // Detached, so that Ctrl-C does not end the keeper ahead of its server.
  const keeper = spawn('/bin/sh', ['-c', KEEPER, 'keeper', haltSignal, folder, ...command], {
    ...serverUser,
    env,
    cwd: folder,
    detached: true,
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  await once(keeper, 'spawn');
  const closed = once(keeper, 'close');

  let log = '';
  const ready = await new Promise<boolean>((resolve) => {
    keeper.stdout.on('end', () => resolve(false));
    keeper.stdout.on('data', (chunk) => {
      log = log.slice(-4000) + chunk;
      if (/ready to accept connections/i.test(log)) resolve(true);
    });
  });
  async function end(lastLine: string): Promise<void> {
    keeper.stdin.end(lastLine);
    await closed;
  }
  if (ready) return () => end('halt\n');
  await end('');
  throw new Error(`${command[0]} did not start:\n${log}`);
}

export async function createServerFolder(name: string): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), `readback-${name}-`));
  await chown(folder, serverUser.uid ?? -1, serverUser.gid ?? -1);
  return folder;
}

/** Below the ephemeral range, where an outgoing connection could take the port while its server is halted. */
export async function freePort(): Promise<number> {
  const port = randomInt(12_000, 32_000);
  const probe = createServer().listen(port, '127.0.0.1');
  try {
    await once(probe, 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return freePort();
    throw error;
  }
  await once(probe.close(), 'close');
  return port;
}
