import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { findPackageJSON } from 'node:module';
import { dirname } from 'node:path';
import { isRecord, SetupError } from '@readback/core';
import { type Manifest, planInit, type Starter } from '../init/plan.ts';
import { CONFIG_NAMES } from '../shell/config.ts';
import { type OutputFlags, present, section } from '../shell/output.ts';

declare const READBACK_STARTER: Starter;

const MANIFEST = 'package.json';

function parseManifest(text: string): Manifest {
  try {
    const manifest = JSON.parse(text);
    if (isRecord(manifest)) return manifest;
    throw new TypeError('It holds no object');
  } catch (cause) {
    throw new SetupError(`${MANIFEST} cannot be read, so nothing was written. ${(cause as Error).message}`, { cause });
  }
}

/** With the indentation and line ends that it had. */
function formatLike(text: string, manifest: Manifest): string {
  const json = `${JSON.stringify(manifest, null, text.match(/^[ \t]+/m)?.[0] ?? 2)}\n`;
  return text.includes('\r\n') ? json.replaceAll('\n', '\r\n') : json;
}

const NO_CODE =
  /^(package(-lock)?\.json|pnpm-.*\.yaml|yarn\.lock|node_modules|\.git(ignore|attributes)?|\.(env|npmrc|DS_Store)|licen[cs]e|.*\.(md|tgz))$/i;

const hasCode = (): boolean => readdirSync('.').some((name) => !NO_CODE.test(name));

export async function init(flags: OutputFlags): Promise<void> {
  const config = CONFIG_NAMES.find((name) => existsSync(name));
  if (config)
    return present(flags, { wrote: [], kept: [config] }, () => [`${config} is here, so nothing was written.`]);

  const text = existsSync(MANIFEST) ? new TextDecoder().decode(readFileSync(MANIFEST)) : '{ "private": true }';
  // Readback is not on npm, where its name could be anyone's, so a project that lacks it gets the copy that is running.
  const self = `file:${dirname(findPackageJSON(import.meta.url) as string)}`;
  const { files, manifest, script } = planInit(parseManifest(text), !hasCode(), READBACK_STARTER, self);

  const kept = Object.keys(files).filter((name) => existsSync(name));
  const wrote = Object.keys(files).filter((name) => !kept.includes(name));
  for (const name of wrote) writeFileSync(name, files[name] as string, { flag: 'wx' });
  writeFileSync(MANIFEST, formatLike(text, manifest));

  const testCommand = script === 'test' ? 'npm test' : `npm run ${script}`;
  const hasOwnTsconfig = existsSync('tsconfig.json') && !wrote.includes('tsconfig.json');
  present(flags, { wrote, kept }, () => [
    `Wrote ${wrote.join(', ')}, and added the script "${script}" to ${MANIFEST}.`,
    ...(kept.length > 0 ? [`Left as they were: ${kept.join(', ')}.`] : []),
    ...(hasOwnTsconfig ? ['If your tsconfig.json covers these files, set rewriteRelativeImportExtensions in it.'] : []),
    ...section('Next', [
      '  npm install',
      `  ${testCommand.padEnd(22)} a scripted model, so it needs no key`,
      `  ${'npx readback dev'.padEnd(22)} with ANTHROPIC_API_KEY in .env${kept.includes('.gitignore') ? ', which git must ignore' : ''}`,
    ]),
  ]);
}
