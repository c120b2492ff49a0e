import { expect, test } from 'vitest';
import { Project, SLOW } from '../cli/project.ts';
import { describeBrowser, launchBrowser } from '../support/browser.ts';
import { button, seen } from './support.ts';

describeBrowser('the demo', () => {
  test("the demo's link opens a console with work waiting for each role", SLOW, async () => {
    const demo = new Project().spawn('demo', '--serve', '--port', '0');
    await using browser = await launchBrowser();
    const page = await browser.newPage();
    await page.goto(await demo.line('stdout', /^http:/));
    async function become(role) {
      await page.getByRole('button', { name: /Signed in as/ }).click();
      await page.getByRole('menuitemradio', { name: role }).click();
    }

    await seen(page.getByRole('link', { name: /Refund \$249.00/ }));
    await page.getByRole('link', { name: /Move S-3/ }).click();
    await button(page, 'Approve').click();
    await button(page, 'Approve and send').click();
    await seen(page.getByText('The change is now: Verified'));

    await become('operator');
    await page.getByRole('link', { name: 'In doubt 1 waiting' }).click();
    await page.getByRole('link', { name: /ORD-44/ }).click();
    await button(page, 'Check again').click();
    await seen(page.getByText('The destination has it, and it matches'));

    await become('submitter');
    await page.getByRole('link', { name: 'Try an agent' }).click();
    await page.getByLabel('Message').fill('Please refund ORD-47.');
    await page.getByLabel('On behalf of').fill('C-17');
    await button(page, 'Start the run').click();
    await seen(page.getByText('This request was answered. 1 change was applied.'));
    await button(page, 'Follow up').click();
    await page.getByLabel('Message').fill('Tell me a joke.');
    await button(page, 'Send').click();
    await seen(page.getByText('I am a scripted model'));

    expect(await demo.stop('SIGINT')).toMatchObject({ code: 0, stderr: '' });
  });
});
