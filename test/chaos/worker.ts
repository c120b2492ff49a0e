// One `readback start` process, and the supervisor that starts it again whenever it ends.
import { type ChildProcess, spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

/** A start fails while Postgres is down, but not this many times in a row. */
const MAX_FAILED_STARTS = 30;
const KEPT_LINES = 5;

export class Worker {
  readonly name: string;
  readonly role: string;
  /** Null unless it is up. */
  url: string | null = null;
  /** The last words of each process that ended unasked, or that failed to stop cleanly. */
  readonly crashes: string[] = [];

  readonly #events = new EventEmitter();
  readonly #supervising: Promise<void>;
  #child: ChildProcess | undefined;
  #endedWith: NodeJS.Signals | undefined;
  #stopped = false;

  constructor(name: string, role: string, folder: string, env: NodeJS.ProcessEnv) {
    this.name = name;
    this.role = role;
    process.on('exit', () => this.signal('SIGKILL'));
    this.#supervising = this.#supervise(folder, { ...env, CHAOS_NAME: name });
  }

  get pid(): number | undefined {
    return this.#child?.pid;
  }

  async ready(): Promise<void> {
    if (!this.url) await once(this.#events, 'ready');
  }

  signal(name: NodeJS.Signals): void {
    this.#child?.kill(name);
  }

  /** Resolves once its successor is ready. */
  async replace(signal: 'SIGKILL' | 'SIGTERM'): Promise<void> {
    this.#endedWith = signal;
    this.signal(signal);
    await once(this.#events, 'ready');
  }

  async stop(signal: 'SIGKILL' | 'SIGTERM' = 'SIGKILL'): Promise<void> {
    this.#stopped = true;
    this.signal(signal);
    await this.#supervising;
  }

  async #supervise(folder: string, env: NodeJS.ProcessEnv): Promise<void> {
    let failedStarts = 0;
    while (!this.#stopped) {
      const { ending, lines } = await this.#live(folder, env);
      const wasReady = this.url !== null;
      this.url = null;
      const asked = this.#endedWith === 'SIGKILL' || (this.#endedWith === 'SIGTERM' && ending === 0);
      const lastWords = `${this.name} ended with ${ending}: ${lines.join('\n')}`;
      if (wasReady && !asked && !this.#stopped) this.crashes.push(lastWords);
      failedStarts = wasReady ? 0 : failedStarts + 1;
      if (failedStarts === MAX_FAILED_STARTS) throw new Error(`A worker cannot start. ${lastWords}`);
      if (!wasReady) await sleep(300);
    }
  }

  async #live(folder: string, env: NodeJS.ProcessEnv): Promise<{ ending: number | string; lines: string[] }> {
    // Detached, so that Ctrl-C reaches the harness alone.
    const child = spawn(process.execPath, ['dist/cli.js', 'start', '--roles', this.role, '--port', '0'], {
      cwd: folder,
      env,
      detached: true,
      stdio: ['pipe', 'ignore', 'pipe'],
    });
    this.#child = child;
    this.#endedWith = undefined;
    const lines: string[] = [];
    createInterface(child.stderr).on('line', (line) => {
      if (lines.push(line) > KEPT_LINES) lines.shift();
      if (!line.includes('"msg":"ready"')) return;
      this.url = JSON.parse(line).url;
      this.#events.emit('ready');
    });
    const [code, signal] = await once(child, 'close');
    return { ending: code ?? signal, lines };
  }
}
