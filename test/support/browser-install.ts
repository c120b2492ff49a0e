import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { debianLibraries, inCache, run, withApt } from './servers-install.ts';

export interface Chromium {
  executablePath: string;
  env?: NodeJS.ProcessEnv;
}

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** Relative paths are from the file. Without a font, Chromium draws no text. */
const FONT_CONFIG =
  '<fontconfig><dir prefix="relative">usr/share/fonts</dir><cachedir prefix="xdg">fontconfig</cachedir></fontconfig>';

/** Looks at READBACK_CHROMIUM, on PATH and in the cache, then unpacks Debian's into the cache. */
export async function findOrInstallChromium(): Promise<Chromium> {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const executablePath =
    process.env.READBACK_CHROMIUM ||
    folders.flatMap((folder) => NAMES.map((name) => join(folder, name))).find(existsSync);
  if (executablePath) return { executablePath };
  return inCache('chromium', async (prefix) => {
    if (!existsSync(join(prefix, 'complete'))) await install(prefix);
    return under(prefix);
  });
}

async function install(prefix: string): Promise<void> {
  console.error(`Installing chromium into ${prefix} with apt.`);
  rmSync(prefix, { recursive: true, force: true });
  await withApt(prefix, 'chromium', 'chromium-common', 'fonts-liberation');
  writeFileSync(join(prefix, 'fonts.conf'), FONT_CONFIG);
  const { executablePath, env } = under(prefix);
  await run(executablePath, ['--version'], { env });
  writeFileSync(join(prefix, 'complete'), '');
}

/** Debian's launcher and its libpulse both name absolute paths, so neither can be left to find its files. */
function under(prefix: string): Chromium {
  const libraries = debianLibraries(prefix).flatMap((folder) => [folder, join(folder, 'pulseaudio')]);
  return {
    executablePath: join(prefix, 'usr/lib/chromium/chromium'),
    env: { ...process.env, LD_LIBRARY_PATH: libraries.join(delimiter), FONTCONFIG_FILE: join(prefix, 'fonts.conf') },
  };
}
