import { expect, test } from 'vitest';
import { type App, read, refund } from '../support/app.ts';
import { APPROVER, button, describeConsole, expectAccessible, gone, OPERATOR, PHONE, seen } from './support.ts';

const summarised = { issueRefund: { prepare: (input) => ({ summary: `Refund ${input.order_id}`, data: null }) } };

function askForRefund(app: App, order = 'A1') {
  app.model.calls(...read(order)).calls(...refund(order, 5_000));
  return app.runToEnd('Refund $50.');
}

describeConsole('approvals', (start) => {
  test('an approver reads a change on a phone and approves it, and the shop makes one refund', async () => {
    await using stack = await start(summarised);
    const { app } = stack;
    const run = await askForRefund(app);
    app.model.says('Done.');

    const page = await stack.signIn(APPROVER, PHONE);
    await seen(page.getByRole('link', { name: 'Approvals 1 waiting' }));
    await expectAccessible(page);
    await page.getByRole('link', { name: /Refund A1/ }).click();
    const shown = await page.getByRole('article').innerText();
    expect(shown).toMatch(/Requested by\s+C-17/);
    expect(shown).toMatch(/Expires\s+in /);
    expect(shown).toMatch(/Exact arguments\s+order_id\s+"A1"\s+cents\s+5000/);
    expect(shown).toMatch(/Facts relied on\s+get_order.*"delivered"/s);
    await expectAccessible(page);

    await button(page, 'Approve').click();
    await expectAccessible(page);
    expect(app.shop.refundRequests).toEqual([]);
    await button(page, 'Approve and send').click();
    await seen(page.getByText('You approved this'));
    await seen(page.getByText('The change is now: Verified'));

    expect(app.shop.refunds).toMatchObject([{ order_id: 'A1', cents: 5_000 }]);
    expect((await app.desk.runs.audit(run.id))[1].approval.decision).toMatchObject({
      actor: { id: 'finance-2' },
      keyId: page.keys[0].id,
    });
  });

  test('a denial takes a reason, works by keyboard alone, and sends nothing', async () => {
    await using stack = await start(summarised);
    const { app } = stack;
    const run = await askForRefund(app);
    app.model.says('It was declined.');
    const page = await stack.signIn(APPROVER);
    await seen(page.getByRole('link', { name: /Refund A1/ }));

    async function tabTo(name: string) {
      for (
        let presses = 0;
        !(await page.locator(':focus', { hasText: name }).and(page.locator('a, button')).count());
        presses++
      ) {
        expect(presses).toBeLessThan(20);
        await page.keyboard.press('Tab');
      }
      await page.keyboard.press('Enter');
    }
    await tabTo('Refund A1');
    await seen(button(page, 'Deny'));
    await tabTo('Deny');
    await seen(page.locator('textarea:focus'));
    await tabTo('Deny the change');
    await seen(page.getByText('Say why you deny it.'));
    await page.keyboard.type('Over the limit');
    await tabTo('Deny the change');

    await seen(page.getByText('You denied this'));
    await seen(page.getByText('Nothing is waiting for you'));
    expect((await app.wait(run)).status).toBe('declined');
    expect(app.results()[0].text).toContain('Over the limit');
    expect(app.shop.refundRequests).toEqual([]);
  });

  test('a decision that someone else made a moment sooner is shown as theirs', async () => {
    await using stack = await start(summarised);
    const { app } = stack;
    const run = await askForRefund(app);
    app.model.says('It was declined.');
    const page = await stack.signIn(APPROVER);
    await page.getByRole('link', { name: /Refund A1/ }).click();
    await page.route('**/v1/approvals/*', async (route) => {
      if (route.request().method() === 'POST') await app.decide(run, 'deny');
      await route.continue();
    });

    await button(page, 'Approve').click();
    await button(page, 'Approve and send').click();

    await seen(page.getByText('Already denied by manager'));
    await gone(page.getByRole('dialog'));
    expect(await page.getByText(/You approved|^Approved\./).count()).toBe(0);
    expect(app.shop.refundRequests).toEqual([]);
  });

  test('whoever asked for a change is told why they cannot approve it', async () => {
    await using stack = await start(summarised);
    await askForRefund(stack.app);
    const page = await stack.signIn({ ...APPROVER, name: 'C-17' });
    await page.getByRole('link', { name: /Refund A1/ }).click();
    await button(page, 'Approve').click();
    await button(page, 'Approve and send').click();

    await seen(page.getByRole('dialog').getByText('Whoever asked for a change cannot approve it.'));
    expect(stack.app.shop.refundRequests).toEqual([]);
  });

  test('a sensitive field is shown to the approver, and not to the next identity in the same tab', async () => {
    await using stack = await start({ getOrder: { sensitive: ['note'] } });
    const { app } = stack;
    app.shop.orders[0].note = 'DE89370400440532013000';
    await askForRefund(app);
    const page = await stack.signIn([APPROVER, OPERATOR]);
    await page.getByRole('link', { name: /issue_refund/ }).click();
    await seen(page.getByText('DE89370400440532013000'));

    await page.getByRole('link', { name: 'See the conversation' }).click();
    await page.getByRole('button', { name: /Signed in as/ }).click();
    await page.getByRole('menuitemradio', { name: /operator/ }).click();
    await seen(page.getByRole('link', { name: 'Fleet' }));
    await page.getByRole('button', { name: /#1 get_order/ }).click();
    await seen(page.getByText('[masked]'));
    expect(await page.content()).not.toContain('DE8937');
  });
});
