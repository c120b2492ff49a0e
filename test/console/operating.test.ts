import { expect, test } from 'vitest';
import { type App, read, refund } from '../support/app.ts';
import { button, describeConsole, expectAccessible, gone, OPERATOR, PHONE, seen } from './support.ts';

const impatient = { issueRefund: { reconcileForMs: 50 } };

async function leaveInDoubt(app: App) {
  app.model
    .calls(...read('A1'))
    .calls(...refund('A1'))
    .says('Your refund is done.');
  app.shop.applyNextRefundThenHangUp();
  const mend = app.shop.failReadBacks();
  return { run: await app.runToEnd('Refund $15.'), mend };
}

describeConsole('operating', (start) => {
  test('checking again finds a write whose reply was lost, and sends nothing', async () => {
    await using stack = await start(impatient);
    const { app } = stack;
    const { run, mend } = await leaveInDoubt(app);
    const page = await stack.signIn(OPERATOR);
    await page.getByRole('link', { name: /In doubt/ }).click();
    await page.getByRole('link', { name: /issue_refund on order:A1/ }).click();
    await seen(page.getByText(app.shop.refunds[0].key));
    await seen(page.getByText('No usable reply came'));
    await expectAccessible(page);

    await button(page, 'Check again').click();
    await seen(page.getByText('Checked. The destination could not be asked.'));
    mend();
    await button(page, 'Check again').click();

    await seen(page.getByText('The destination has it, and it matches'));
    await seen(page.getByText('No change is unconfirmed'));
    expect((await app.desk.runs.get(run.id)).receipts).toMatchObject([{ basis: 'read_back' }]);
    expect(app.shop.refundRequests).toHaveLength(1);
  });

  test('resolving takes an outcome and a reason, and the receipt names the person', async () => {
    await using stack = await start(impatient);
    const { app } = stack;
    const { run } = await leaveInDoubt(app);
    const page = await stack.signIn(OPERATOR, PHONE);
    await page.open(`/runs/${run.id}`);
    await page.getByRole('link', { name: 'Check issue_refund' }).click();
    await button(page, 'Resolve').click();
    await button(page, 'Record the outcome').click();
    await seen(page.getByText('Choose what you found.'));
    await seen(page.getByText('Say how you know.'));
    await expectAccessible(page);

    await page.getByRole('radio', { name: /^Applied/ }).click();
    await page.getByLabel('How you know').fill('Seen in the ledger of the shop');
    await button(page, 'Record the outcome').click();
    await seen(page.getByText('Resolved as applied by ops-1'));
    await page.getByRole('link', { name: 'See the conversation' }).click();

    await seen(page.getByText('Vouched for by ops-1'));
    expect((await app.desk.runs.get(run.id)).receipts).toMatchObject([{ basis: 'person', resolvedBy: 'ops-1' }]);
    expect(app.shop.refundRequests).toHaveLength(1);
  });

  test('a pause keeps a write from the shop until it is resumed, and the fleet shows the wait and the outcome', async () => {
    await using stack = await start();
    const { app } = stack;
    const page = await stack.signIn(OPERATOR);
    await seen(page.getByText('No run is waiting in any queue'));
    await seen(page.getByRole('region', { name: 'Workers' }).getByText(`:${process.pid}`));
    await button(page, 'Pause').click();
    await page.getByLabel('What to pause').selectOption('One tool');
    await page.getByRole('combobox', { name: 'Tool', exact: true }).selectOption('issue_refund');
    await page.getByLabel('Reason').fill('The shop is migrating');
    await expectAccessible(page);
    await button(page, 'Pause now').click();
    await seen(page.getByRole('region', { name: 'Pause of the tool issue_refund' }).getByText('The shop is migrating'));

    app.model
      .calls(...read('A1'))
      .calls(...refund('A1'))
      .says('Done.');
    const run = await app.submit();
    await seen(page.getByRole('row', { name: /tool.issue_refund Paused 1 waiting/ }));
    await page.getByRole('link', { name: '1 waiting' }).click();
    await seen(page.getByText('Waits for the end of a pause'));
    await page.goBack();
    expect(app.shop.refundRequests).toEqual([]);

    await button(page, 'Resume the tool issue_refund').click();
    await button(page, 'Resume now').click();
    await gone(page.getByRole('region', { name: /^Pause of/ }));
    expect((await app.wait(run)).status).toBe('answered');
    expect(app.shop.refunds).toHaveLength(1);

    await seen(page.getByRole('region', { name: 'Outcomes' }).getByText('Answered 1'));
    await seen(page.getByRole('region', { name: 'Spend' }).locator('.recharts-rectangle'));
    await expectAccessible(page);
    await page.setViewportSize(PHONE);
    await expectAccessible(page);
  });

  test("a tenant's operator can pause that tenant, and is not shown the workers", async () => {
    await using stack = await start();
    const page = await stack.signIn({ ...OPERATOR, tenant: 'acme' });
    await button(page, 'Pause').click();
    await button(page, 'Pause now').click();

    await seen(page.getByRole('region', { name: 'Pause of the tenant acme' }));
    expect(await stack.app.readback.pauses.list()).toMatchObject([{ target: { tenant: 'acme' } }]);
    expect(await page.getByText(/workers/i).count()).toBe(0);
  });

  test("a tenant's operator is not offered the end of a pause that the fleet placed", async () => {
    await using stack = await start();
    await stack.app.readback.pauses.pause({ tenant: 'acme' });
    const page = await stack.signIn({ ...OPERATOR, tenant: 'acme' });
    await seen(page.getByRole('region', { name: 'Pause of the tenant acme' }));
    expect(await page.getByRole('button', { name: /Resume/ }).count()).toBe(0);
  });

  test('a resolution that came too late says so, and a failed poll loses nothing that was typed', async () => {
    await using stack = await start(impatient);
    const { app } = stack;
    const { operationId } = (await leaveInDoubt(app)).run.calls[1];
    const page = await stack.signIn(OPERATOR);
    await page.open(`/in-doubt/${operationId}`);
    await button(page, 'Resolve').click();
    await page.getByRole('radio', { name: /^Not applied/ }).click();
    await page.getByLabel('How you know').fill('Not there');

    await page.route('**/v1/**', (route) => route.fulfill({ status: 429 }));
    await seen(page.getByText('Disconnected.'));
    await page.route('**/resolve', async (route) => {
      await app.desk.operations.resolve(operationId, { outcome: 'applied', actor: { id: 'ops-2' }, reason: 'Seen' });
      await page.unroute('**/v1/**');
      await route.continue();
    });
    await button(page, 'Record the outcome').click();

    await seen(page.getByText('That was not done.'));
    await seen(page.getByText('Resolved as applied by ops-2'));
  });
});
