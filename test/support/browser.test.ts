import { expect, test } from 'vitest';
import { describeBrowser, launchBrowser } from './browser.ts';

describeBrowser('Chromium', () => {
  test('has a font to draw text with', async () => {
    await using browser = await launchBrowser();
    const page = await browser.newPage();
    const blank = await page.screenshot();

    await page.setContent('<p>Readback</p>');

    expect((await page.screenshot()).equals(blank)).toBe(false);
  });
});
