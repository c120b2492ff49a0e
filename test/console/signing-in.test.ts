import { expect, test } from 'vitest';
import { APPROVER, button, describeConsole, expectAccessible, gone, OPERATOR, SUBMITTER, seen } from './support.ts';

const sections = (page) => page.getByRole('navigation', { name: 'Console' }).getByRole('link').allInnerTexts();

async function choose(page, name: string | RegExp) {
  await page.getByRole('button', { name: /Signed in as/ }).click();
  await page.getByRole('menu').locator('[role^=menuitem]', { hasText: name }).click();
}

describeConsole('signing in', (start) => {
  test('a key becomes a cookie that the page cannot read, until the key is revoked', async () => {
    await using stack = await start();
    const { keys } = stack.app.readback;
    const key = await keys.create(APPROVER);
    const page = await stack.visit('#/runs');
    await page.getByLabel('API key').fill('rb_wrong');
    await button(page, 'Sign in').click();
    await seen(page.getByRole('alert').getByText(/unknown/));
    await expectAccessible(page);

    await page.getByLabel('API key').fill(` ${key.secret} `);
    await page.keyboard.press('Enter');
    await seen(page.getByRole('heading', { name: 'Runs' }));
    await page.reload();
    await seen(page.getByRole('heading', { name: 'Runs' }));
    expect(await page.context().cookies()).toMatchObject([{ httpOnly: true, sameSite: 'Strict' }]);
    const kept = await page.evaluate('JSON.stringify([document.cookie, localStorage, sessionStorage])');
    expect(kept + JSON.stringify(await page.context().cookies())).not.toContain(key.secret);

    await keys.revoke(key.id);
    await seen(page.getByText('Your sign-in has ended.'));
  });

  test('the link signs in every role and leaves no key in the address, and each role is shown its own pages', async () => {
    await using stack = await start();
    const page = await stack.signIn([APPROVER, OPERATOR, SUBMITTER]);
    await seen(page.getByRole('heading', { name: 'Approvals' }));
    expect(page.url()).toBe(`${stack.url}/#/approvals`);
    expect(await sections(page)).toEqual(['Approvals', 'Runs']);

    await choose(page, /operator/);
    await seen(page.getByRole('heading', { name: 'Fleet' }));
    expect(await sections(page)).toEqual(['Fleet', 'In doubt', 'Runs']);

    await page.open('/try');
    await button(page, 'Switch to submitter').click();
    await seen(button(page, 'Start the run'));
    expect(await sections(page)).toEqual(['Runs', 'Try an agent']);

    await choose(page, 'Dark');
    await page.reload();
    await seen(button(page, 'Start the run'));
    expect(await page.evaluate('getComputedStyle(document.documentElement).colorScheme')).toBe('dark');

    await choose(page, 'Sign out');
    await seen(button(page, 'Sign in'));
    await page.reload();
    await seen(button(page, 'Sign in'));
  });

  test('a link whose keys are no good says so', async () => {
    await using stack = await start();
    const page = await stack.visit('#/sign-in?keys=rb_old');
    await seen(page.getByText('That link did not sign you in.'));
    expect(page.url()).not.toContain('rb_old');
  });

  test('a link is refused at an address that is not a loopback name', async () => {
    await using stack = await start();
    const { secret } = await stack.app.readback.keys.create(APPROVER);
    const page = await (await stack.visit()).context().newPage();
    // The browser is given the test's own server under that name, and looks nothing up.
    await page.route('**/*', async (route) =>
      route.fulfill({ response: await route.fetch({ url: stack.url + new URL(route.request().url()).pathname }) }),
    );
    await page.goto(`http://console.test/#/sign-in?keys=${secret}`);
    await seen(page.getByText('A link works at localhost alone.'));
    expect(await page.context().cookies()).toEqual([]);
  });

  test('while Readback is away the page says so and holds back no action, and then recovers by itself', async () => {
    await using stack = await start();
    const { app, url } = stack;
    const page = await stack.signIn(OPERATOR);
    await seen(page.getByText('No run is waiting in any queue'));

    await app.readback.stop();
    await seen(page.getByText('Disconnected.'));
    await seen(page.getByText('No run is waiting in any queue'));
    await button(page, 'Pause').click();
    await button(page, 'Pause now').click();
    await seen(page.getByRole('dialog').getByText('Readback cannot be reached.'));
    await button(page, 'Go back').click();
    await page.getByRole('link', { name: 'Runs', exact: true }).click();
    await seen(button(page, 'Try again'));
    await expectAccessible(page);

    await app.restart({ start: { port: Number(new URL(url).port) } });
    await seen(page.getByText('There are no runs yet'));
    await gone(page.getByText('Disconnected.'));
    expect(await app.readback.pauses.list()).toEqual([]);
  });
});
