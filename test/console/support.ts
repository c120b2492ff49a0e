// The built console in Chromium, in front of a real stack.
import { AxeBuilder } from '@axe-core/playwright';
import type { Browser, Locator, Page } from 'playwright-core';
import { afterAll, beforeAll, expect } from 'vitest';
import { type AppOptions, startApp, WAIT } from '../support/app.ts';
import { describeBrowser, launchBrowser } from '../support/browser.ts';
import { describeOneMode, type Mode } from '../support/modes.ts';

const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 375, height: 740 };

export const APPROVER = { role: 'approver', name: 'finance-2', tenant: 'acme' } as const;
export const OPERATOR = { role: 'operator', name: 'ops-1', tenant: null } as const;
export const SUBMITTER = { role: 'submitter', name: 'storefront', tenant: 'acme' } as const;

export const seen = (locator: Locator) => locator.first().waitFor();
export const gone = (locator: Locator) => locator.waitFor({ state: 'detached' });
export const button = (scope: Page | Locator, name: string) => scope.getByRole('button', { name, exact: true });

/** Judges what is on the screen in both themes, and that nothing is wider than the screen. */
export async function expectAccessible(page: Page) {
  await gone(page.getByRole('status', { name: 'Loading' }).first());
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    const axe = new AxeBuilder({ page }).setLegacyMode();
    const { violations } = await (colorScheme === 'dark' ? axe.withRules('color-contrast') : axe).analyze();
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id} (${colorScheme}): ${html}`))).toEqual(
      [],
    );
  }
  expect(await page.evaluate('document.documentElement.scrollWidth - innerWidth')).toBeLessThanOrEqual(0);
}

async function startConsole(browser: Browser, mode: Mode, options: AppOptions = {}) {
  const app = await startApp(mode, { ...options, start: { port: 0, ...options.start } });
  const url = app.readback.url as string;
  const contexts = [];
  const faults: string[] = [];

  async function visit(path = '', viewport = DESKTOP) {
    const context = await browser.newContext({ viewport, locale: 'en-GB', reducedMotion: 'reduce' });
    contexts.push(context);
    const page = await context.newPage();
    page.setDefaultTimeout(WAIT.waitMs);
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('dialog', (dialog) => void faults.push(`a script ran: ${dialog.message()}`));
    page.on('request', (request) => request.url().startsWith(`${url}/`) || faults.push(`fetched ${request.url()}`));
    // A breach of the content security policy is logged as an error. A refused request is too, and is no fault.
    page.on('console', (line) => {
      if (line.type() === 'error' && !line.text().startsWith('Failed to load resource')) faults.push(line.text());
    });
    await page.goto(`${url}/${path}`);
    return page;
  }

  async function signIn(people, viewport = DESKTOP) {
    const keys = await Promise.all([people].flat().map((person) => app.readback.keys.create(person)));
    const page = await visit(`#/sign-in?keys=${keys.map(({ secret }) => secret)}`, viewport);
    await seen(page.getByRole('navigation', { name: 'Console' }));
    return Object.assign(page, { keys, open: (path: string) => page.goto(`${url}/#${path}`) });
  }

  return {
    app,
    url,
    visit,
    signIn,
    async [Symbol.asyncDispose]() {
      await Promise.all(contexts.map((context) => context.close()));
      await app[Symbol.asyncDispose]();
      expect(faults, 'faults in the browser').toEqual([]);
    },
  };
}

export function describeConsole(
  name: string,
  suite: (start: (options?: AppOptions) => ReturnType<typeof startConsole>) => void,
) {
  describeBrowser('the console', () => {
    let browser: Browser;
    beforeAll(async () => {
      browser = await launchBrowser();
    });
    afterAll(() => browser.close());
    describeOneMode(name, (mode) => suite((options) => startConsole(browser, mode, options)));
  });
}
