// Chromium is looked for on import, so that a test which needs none waits for none.
import type { Browser } from 'playwright-core';
import { describe } from 'vitest';
import { findOrInstallChromium } from './browser-install.ts';

const found = await findOrInstallChromium().catch((cause: Error) => {
  const reason = cause.message.trim().split('\n').at(-1);
  const gap = `Chromium was not found or installed (${reason}). Put it on PATH, or give its path in READBACK_CHROMIUM.`;
  if (process.env.READBACK_REQUIRE_SERVERS === '1') throw new Error(gap, { cause });
  // Past the reporter, which may hide what a file logs unless it fails.
  process.stderr.write(`\nWARNING: ${gap}\nThe browser suites are SKIPPED.\n\n`);
  return undefined;
});

/** Playwright's own flags turn off the browser's background requests. */
export async function launchBrowser(): Promise<Browser> {
  if (!found) throw new Error('There is no Chromium, so this test belongs in describeBrowser.');
  const { chromium } = await import('playwright-core');
  return chromium.launch({ ...found, args: ['--disable-quic', '--disable-gpu'] });
}

/** With no Chromium, the suite is reported as skipped. */
export function describeBrowser(name: string, suite: () => void): void {
  describe.skipIf(!found)(name, suite);
}
