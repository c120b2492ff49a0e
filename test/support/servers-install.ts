import { execFile, execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { lock } from 'proper-lockfile';

export const run = promisify(execFile);

export interface Installation {
  bin: string;
  env: NodeJS.ProcessEnv;
}

const PROGRAMS = {
  postgres: { files: ['postgres', 'initdb'], package: 'postgresql' },
  redis: { files: ['redis-server'], package: 'redis-server' },
};
type Program = (typeof PROGRAMS)[keyof typeof PROGRAMS];

const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));
const INSTALLERS = { micromamba: withMicromamba, apt: withApt };

/** Spawn options for the servers' account. Postgres refuses to run as root. */
export const serverUser: { uid?: number; gid?: number } =
  process.getuid?.() === 0 ? { uid: idOfNobody('-u'), gid: idOfNobody('-g') } : {};

export class ServerUnavailableError extends Error {}

/** Looks on PATH, in Debian's locations and in the cache, then installs into the cache. */
export async function findOrInstall(name: keyof typeof PROGRAMS): Promise<Installation> {
  const program = PROGRAMS[name];
  const system = [...(process.env.PATH ?? '').split(delimiter), ...debianBins('/')];
  return find(program, system, []) ?? (await fromCache(program));
}

function fromCache(program: Program): Promise<Installation> {
  return inCache(program.package, async (prefix) => findUnder(prefix, program) ?? (await install(prefix, program)));
}

/** Lends out a package's folder in the cache, to one process at a time. */
export async function inCache<Result>(name: string, use: (prefix: string) => Promise<Result>): Promise<Result> {
  // A checkout under /root is closed to the servers' account.
  const reachable = spawnSync('/bin/sh', ['-c', 'cd "$0"', CHECKOUT], serverUser).status === 0;
  const cache = reachable ? join(CHECKOUT, '.cache/servers') : '/var/cache/readback-servers';
  const prefix = join(cache, name);
  mkdirSync(cache, { recursive: true });
  const release = await lock(prefix, { realpath: false, retries: { retries: 600, factor: 1 } });
  try {
    return await use(prefix);
  } finally {
    await release();
  }
}

async function install(prefix: string, program: Program): Promise<Installation> {
  const reasons: string[] = [];
  for (const [tool, installWith] of Object.entries(INSTALLERS)) {
    console.error(`Installing ${program.package} into ${prefix} with ${tool}.`);
    try {
      rmSync(prefix, { recursive: true, force: true });
      await installWith(prefix, program.package);
      writeFileSync(join(prefix, 'complete'), '');
      const found = findUnder(prefix, program);
      if (found) return found;
      reasons.push(`${tool}: what it installed does not run`);
    } catch (error) {
      reasons.push(`${tool}: ${(error as Error).message.trim().split('\n').at(-1)}`);
    }
  }
  throw new ServerUnavailableError(`${program.package} was not found or installed (${reasons.join('; ')}).`);
}

async function withMicromamba(prefix: string, name: string): Promise<void> {
  await run('micromamba', ['create', '-qy', '-p', prefix, '--override-channels', '-c', 'conda-forge', name]);
}

/** Unpacks the packages and their missing dependencies. It needs no root and leaves the system's packages alone. */
export async function withApt(prefix: string, ...names: string[]): Promise<void> {
  const state = join(prefix, 'apt');
  const archives = join(state, 'archives');
  for (const folder of ['lists', 'archives']) mkdirSync(join(state, folder, 'partial'), { recursive: true });
  const options = ['-qqy', `-oDir::State::Lists=${state}/lists`, `-oDir::Cache=${state}`, '-oDebug::NoLocking=1'];
  await run('apt-get', [...options, 'update']);
  await run('apt-get', [...options, 'install', '--reinstall', '--download-only', '--no-install-recommends', ...names]);
  for (const file of list(archives)) if (file.endsWith('.deb')) await run('dpkg-deb', ['-x', file, prefix]);
  rmSync(state, { recursive: true });
}

function findUnder(prefix: string, program: Program): Installation | undefined {
  if (!existsSync(join(prefix, 'complete'))) return undefined;
  return find(program, [join(prefix, 'bin'), ...debianBins(prefix)], debianLibraries(prefix));
}

export function debianLibraries(prefix: string): string[] {
  const folders = [...list(join(prefix, 'usr/lib')), ...list(join(prefix, 'lib'))];
  return folders.filter((folder) => folder.includes('-linux-gnu'));
}

function find({ files }: Program, folders: string[], libraries: string[]): Installation | undefined {
  const env = { PATH: process.env.PATH, LC_ALL: 'C', LD_LIBRARY_PATH: libraries.join(delimiter) };
  const runs = (file: string): boolean =>
    existsSync(file) && spawnSync(file, ['--version'], { ...serverUser, env, cwd: dirname(file) }).status === 0;
  const bin = folders.find((folder) => files.every((file) => runs(join(folder, file))));
  return bin === undefined ? undefined : { bin: realpathSync(bin), env };
}

/** Newest Postgres before older ones. */
function debianBins(root: string): string[] {
  const versions = list(join(root, 'usr/lib/postgresql')).sort((a, b) => b.localeCompare(a, 'en', { numeric: true }));
  return [...versions, join(root, 'usr')].map((folder) => join(folder, 'bin'));
}

function list(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder).map((entry) => join(folder, entry)) : [];
}

function idOfNobody(flag: '-u' | '-g'): number {
  return Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
}
