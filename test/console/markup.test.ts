import { text, toolUse } from '@readback/testing';
import { expect, test } from 'vitest';
import { task, WAIT } from '../support/app.ts';
import { button, describeConsole, expectAccessible, PHONE, seen } from './support.ts';

const markup = (where: string) =>
  `</title><img class=planted src=x onerror=alert(1)><a class=planted href=javascript:alert(2)>${where}</a>`;

async function expectText(page, ...places: string[]) {
  for (const where of places) await seen(page.getByText(markup(where)).filter({ visible: true }));
  expect(await page.locator('.planted').count()).toBe(0);
}

describeConsole('markup in every text field', (start) => {
  test('is shown as text on every page, and does not break the layout of a phone', async () => {
    await using stack = await start({
      getOrder: { description: markup('description') },
      issueRefund: {
        owner: markup('owner'),
        reconcileForMs: 50,
        prepare: () => ({ summary: `${markup('summary')} \u202e${'W'.repeat(300)}`, data: null }),
      },
    });
    const { app } = stack;
    const [tenant, customer, order_id] = [markup('tenant'), markup('actor'), markup('argument')];
    app.shop.orders.push({ ...app.shop.orders[0], tenant, customer, order_id, note: markup('result') });
    app.model
      .replies({ content: [text(markup('aside')), toolUse('get_order', { order_id, [markup('field')]: 1 })] })
      .calls('get_order', { order_id })
      .calls('issue_refund', { order_id, cents: 5_000 })
      .says(markup('answer'));
    app.shop.applyNextRefundThenHangUp();
    app.shop.failReadBacks();
    const asked = task(markup('input'), { actor: { id: customer }, metadata: { [markup('key')]: markup('metadata') } });
    const run = await app.readback
      .tenant(tenant)
      .runs.submit(asked, { ...WAIT, idempotencyKey: markup('idempotency') });

    const approver = await stack.signIn({ role: 'approver', name: markup('approver'), tenant }, PHONE);
    await expectText(approver, 'summary', 'actor', 'approver', 'tenant');
    await approver.getByRole('link', { name: /summary/ }).click();
    await expectText(approver, 'argument', 'result', 'summary');
    await seen(approver.getByRole('article').getByText('⟨U+202E⟩'));
    await expectAccessible(approver);
    await button(approver, 'Approve').click();
    await approver.getByLabel('Note').fill(markup('note'));
    await button(approver, 'Approve and send').click();
    await seen(approver.getByText('You approved this'));
    await expectText(approver, 'note');

    const page = await stack.signIn({ role: 'operator', name: markup('operator'), tenant: null }, PHONE);
    await button(page, 'Pause').click();
    await page.getByLabel('What to pause').selectOption('One tenant');
    await page.getByRole('textbox', { name: 'Tenant' }).fill(markup('paused'));
    await page.getByLabel('Reason').fill(markup('why paused'));
    await button(page, 'Pause now').click();
    await seen(page.getByRole('region', { name: /^Pause of/ }));
    await expectText(page, 'paused', 'why paused');
    await expectAccessible(page);

    await page.open('/in-doubt');
    await page.getByRole('link', { name: /summary/ }).click();
    await expectText(page, 'owner', 'argument', 'actor');
    await button(page, 'Resolve').click();
    await page.getByRole('radio', { name: /^Applied/ }).click();
    await page.getByLabel('How you know').fill(markup('evidence'));
    await button(page, 'Record the outcome').click();
    await seen(page.getByText('Resolved as applied'));
    await expectText(page, 'evidence', 'operator');

    await page.open(`/runs?${new URLSearchParams({ q: markup('idempotency'), agent: markup('filter') })}`);
    await expectText(page, 'idempotency');
    await page.open(`/runs/${run.id}`);
    for (const n of [1, 2, 3]) await page.getByRole('button', { name: RegExp(`^#${n} `) }).click();
    await expectText(page, 'input', 'aside', 'field', 'argument', 'result', 'answer', 'key', 'metadata', 'operator');
    await expectAccessible(page);

    const submitter = await stack.signIn({ role: 'submitter', name: 'storefront', tenant });
    await submitter.open('/try');
    await expectText(submitter, 'description');
  });
});
