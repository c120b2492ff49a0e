import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Browser } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));

export const chromiumPath = process.env.READBACK_CHROMIUM || onPath.find(existsSync);

export const NO_CHROMIUM = 'Chromium was not found. Put it on PATH, or give its path in READBACK_CHROMIUM.';

/** Playwright's own flags turn off the browser's background requests. */
export async function launchBrowser(): Promise<Browser> {
  if (!chromiumPath) throw new Error(NO_CHROMIUM);
  const { chromium } = await import('playwright-core');
  return chromium.launch({ executablePath: chromiumPath, args: ['--disable-quic', '--disable-gpu'] });
}
