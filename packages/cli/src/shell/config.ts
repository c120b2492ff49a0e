import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Config, checkWholeConfig, SetupError } from '@readback/core';
import { isForTheOperator } from './exit.ts';

export interface ConfigFlags {
  config?: string;
}

/** For commands that run no agent and no tool. */
export const NO_CONFIG: Config = { agents: [] };

export const CONFIG_NAMES = ['readback.config.ts', 'readback.config.mts', 'readback.config.mjs'];

export async function loadConfig(flags: ConfigFlags): Promise<Config> {
  const name = findConfig(flags);
  const exported = await importFile(resolve(name)).catch((cause) => {
    throw new SetupError(`${name} cannot be loaded. ${describe(cause)}`, { cause });
  });
  if (!('default' in exported)) {
    throw new SetupError(`${name} has no default export, so end it with \`export default defineConfig({ agents })\`.`);
  }
  const config = exported.default as Config;
  checkWholeConfig(config);
  return config;
}

function findConfig({ config }: ConfigFlags): string {
  const [name, other] = (config === undefined ? CONFIG_NAMES : [config]).filter((each) => existsSync(each));
  if (other) throw new SetupError(`Both ${name} and ${other} are here, so remove one or choose with --config FILE.`);
  if (name) return name;
  throw new SetupError(
    config === undefined
      ? `There is no readback.config.ts, .mts or .mjs in ${process.cwd()}, so run \`readback init\` or give --config FILE.`
      : `There is no file ${resolve(config)}, so correct --config.`,
  );
}

/** Imports resolve from the file's own folder. Nothing is cached on disk, as a config may hold secrets. */
async function importFile(file: string): Promise<object> {
  const { createJiti } = await import('jiti');
  return Object(await createJiti(file, { fsCache: false }).import(file));
}

function describe(thrown: unknown): string {
  if (isForTheOperator(thrown)) return thrown.message;
  const [problem = ''] = (thrown instanceof Error ? thrown.message : String(thrown)).split('\nRequire stack:');
  const line = problem.replace(/\s+/g, ' ').trim();
  return /^Cannot find (module|package) '(readback|zod)'/.test(line)
    ? `${line}: run \`npm install readback zod\`.`
    : line;
}
