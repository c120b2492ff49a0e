// A user's project in a temporary folder, in which the built command runs.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startScriptedModel } from '@readback/testing';
import { migrate } from 'readback';
import { expect, inject, onTestFinished } from 'vitest';
import { createDatabase } from '../support/servers.ts';
import { Shop } from '../support/shop.ts';

const ROOT = join(import.meta.dirname, '../..');

/** Each test starts several processes, and an embedded database takes seconds to create. */
export const SLOW = { timeout: 120_000 };

export const noServers = inject('servers') === null;

export class Command {
  readonly child: ChildProcessWithoutNullStreams;
  readonly ended: Promise<{ code: number | null; stdout: string; stderr: string }>;
  readonly #output = { stdout: '', stderr: '' };

  constructor(cwd: string, env: Record<string, string>, args: string[]) {
    this.child = spawn(process.execPath, [join(ROOT, 'dist/cli.js'), ...args], { cwd, env });
    for (const name of ['stdout', 'stderr'] as const) {
      this.child[name].setEncoding('utf8').on('data', (text) => {
        this.#output[name] += text;
      });
    }
    this.ended = once(this.child, 'close').then(([code]) => ({ code, ...this.#output }));
    onTestFinished(async () => {
      this.child.kill('SIGKILL');
      await this.ended;
    });
  }

  /** Resolves with the first whole line that matches. */
  async line(stream: 'stdout' | 'stderr', pattern: RegExp): Promise<string> {
    for (let hasEnded = false; ;) {
      const lines = this.#output[stream].split('\n').slice(0, -1);
      const found = lines.find((line) => pattern.test(line));
      if (found) return found;
      if (hasEnded) throw new Error(`No line matched ${pattern}: ${JSON.stringify(this.#output)}`);
      hasEnded = await Promise.race([once(this.child[stream], 'data').then(() => false), this.ended.then(() => true)]);
    }
  }

  async ready(): Promise<{ url: string | null; roles: string[] }> {
    return JSON.parse(await this.line('stderr', /"msg":"ready"/));
  }

  stop(signal: NodeJS.Signals = 'SIGTERM'): Command['ended'] {
    this.child.kill(signal);
    return this.ended;
  }
}

export class Project {
  readonly folder = mkdtempSync(join(tmpdir(), 'readback-cli-'));
  /** The command's whole environment. */
  readonly env: Record<string, string> = {};

  constructor() {
    mkdirSync(join(this.folder, 'node_modules'));
    symlinkSync(ROOT, join(this.folder, 'node_modules/readback'));
    symlinkSync(join(ROOT, 'node_modules/zod'), join(this.folder, 'node_modules/zod'));
    onTestFinished(() => rmSync(this.folder, { recursive: true, force: true }));
  }

  write(name: string, text: string): void {
    writeFileSync(join(this.folder, name), text);
  }

  spawn(...args: string[]): Command {
    return new Command(this.folder, this.env, args);
  }

  run(...args: string[]): Command['ended'] {
    return this.spawn(...args).ended;
  }

  async json(...args: string[]) {
    const { code, stdout, stderr } = await this.run(...args, '--json');
    expect([0, 2], stderr).toContain(code);
    return JSON.parse(stdout);
  }

  /** Expects exit code 1, no output and one line of complaint, which it returns. */
  async refusal(...args: string[]): Promise<string> {
    const result = await this.run(...args);
    expect(result).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(/^.+\n$/) });
    return result.stderr;
  }

  async useEmptyDatabase(): Promise<void> {
    this.env.DATABASE_URL = await createDatabase(inject('servers')?.postgresUrl ?? '');
  }

  async useDatabase(): Promise<void> {
    await this.useEmptyDatabase();
    await migrate({ databaseUrl: this.env.DATABASE_URL });
  }
}

/** A project with the support agent. `overrides` is the source of the last argument of `supportConfig`. */
export async function supportProject(overrides = '{}') {
  const [model, shop] = await Promise.all([startScriptedModel(), Shop.start()]);
  onTestFinished(async () => void (await Promise.all([model.close(), shop[Symbol.asyncDispose]()])));
  const project = new Project();
  project.write(
    'readback.config.ts',
    `import { supportConfig } from ${JSON.stringify(join(ROOT, 'test/support/tools.ts'))};
     export default supportConfig('${shop.url}', ${JSON.stringify(model.clientOptions)}, ${overrides});`,
  );
  return { project, model, shop };
}

export const CUSTOMER = ['--tenant', 'acme', '--actor', 'C-17'];
