// A copy of the build to run the workers from. A guard can be broken in it, so the product needs no switch for that.
import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const BREAKS = {
  resend: { guard: /function maySendAgain\([^)]*\) \{/g, broken: '$& return true;' },
  approval: { guard: /const unapproved = [^;]+;/g, broken: 'const unapproved = false;' },
};

export type Break = keyof typeof BREAKS;

/** Gives the folder, which is removed when this process exits. */
export function copyBuild(config: string, broken?: Break): string {
  const folder = mkdtempSync(join(tmpdir(), 'readback-chaos-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  for (const name of ['dist', 'package.json']) cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  cpSync(join(ROOT, config), join(folder, 'readback.config.mjs'));
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  if (broken) breakGuard(join(folder, 'dist'), broken);
  return folder;
}

/** Runs the copy's `readback`, and gives what it printed. */
export async function runCommand(folder: string, env: NodeJS.ProcessEnv, args: string[]): Promise<string> {
  const { stdout } = await promisify(execFile)(process.execPath, ['dist/cli.js', ...args], { cwd: folder, env });
  return stdout.trim();
}

function breakGuard(dist: string, name: Break): void {
  const { guard, broken } = BREAKS[name];
  let places = 0;
  for (const file of readdirSync(dist, { recursive: true, encoding: 'utf8' }).filter((each) => each.endsWith('.js'))) {
    const source = readFileSync(join(dist, file), 'utf8');
    places += source.match(guard)?.length ?? 0;
    writeFileSync(join(dist, file), source.replace(guard, broken));
  }
  if (places !== 1) {
    throw new Error(`The ${name} guard, ${guard}, is in the build ${places} times. Correct it in test/chaos/build.ts.`);
  }
}
