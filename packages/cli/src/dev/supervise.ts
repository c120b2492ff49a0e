// Runs `dev` in a child, and starts another when the code changes. A new process is the one sure way to reload modules.
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { basename, dirname, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { watch } from 'chokidar';
import { explain } from '../shell/exit.ts';
import { note } from '../shell/output.ts';
import { onStopSignals } from '../shell/signals.ts';
import { ENV_FILE, withEnvFile } from './env-file.ts';
import type { DevFlags } from './serve.ts';

/** Set for the child: to the port of the child before it, or to 0. */
export const EARLIER_PORT = 'READBACK_DEV_PORT';

/** An editor or a checkout changes several files in a row. */
const QUIET_MS = 150;

/** Data files are left out, since a tool that wrote one would cause a reload. */
const isWatched = (name: string): boolean => name === ENV_FILE || /(?<!\.test|\.check)\.[cm]?[jt]sx?$/.test(name);

async function watchCode({ config, data }: DevFlags, onChange: () => void): Promise<void> {
  const roots = [resolve(), dirname(resolve(config ?? 'readback.config.ts'))];
  const watcher = watch(roots, {
    ignoreInitial: true,
    ignorePermissionErrors: true,
    ignored(path, stats) {
      const name = basename(path);
      if (!stats?.isDirectory()) return stats?.isFile() === true && !isWatched(name);
      const isAside = name === 'node_modules' || name.startsWith('.') || resolve(path) === resolve(data ?? '.readback');
      return isAside && !roots.includes(resolve(path));
    },
  });
  watcher.on('all', (_, path) => isWatched(basename(path)) && onChange());
  watcher.on('error', (error) => note(`Some changes will not be noticed. ${String(error)}`));
  await new Promise<void>((ready) => watcher.once('ready', ready));
}

export async function supervise(flags: DevFlags): Promise<void> {
  let port = 0;
  let child: ChildProcess | undefined;
  let isStopping = false;
  let woken = Promise.withResolvers<void>();

  /** The child stops when its channel closes, which also happens if this process is killed. */
  function wake(): void {
    woken.resolve();
    if (child?.connected) child.disconnect();
  }
  onStopSignals(
    () => {
      isStopping = true;
      wake();
    },
    () => child?.kill('SIGKILL'),
  );
  let isChanged = false;
  await watchCode(flags, () => {
    isChanged = true;
    wake();
  });

  async function runChild(): Promise<number> {
    const [script = '', ...args] = process.argv.slice(1);
    child = fork(script, args, { env: { ...withEnvFile(), [EARLIER_PORT]: String(port) } });
    child.on('message', (said) => {
      if (typeof said === 'number') port = said;
    });
    const [code] = await once(child, 'exit');
    return code ?? 1;
  }

  while (!isStopping) {
    isChanged = false;
    woken = Promise.withResolvers();
    const code = await runChild().catch((error) => {
      note(explain(error));
      return 1;
    });
    // With no good start behind it, the fault may be one that no change of code can mend.
    if (isStopping || (port === 0 && !isChanged)) {
      process.exitCode = code;
      return;
    }
    if (!isChanged) note('Readback has stopped, and starts again when you save a change.');
    await woken.promise;
    await sleep(QUIET_MS);
  }
}
