import { text } from '@readback/testing';
import { expect, test } from 'vitest';
import { read, refund, task, WAIT } from '../support/app.ts';
import { createGate } from '../support/gate.ts';
import { button, describeConsole, expectAccessible, OPERATOR, PHONE, SUBMITTER, seen } from './support.ts';

const ledger = (page) => page.getByRole('region', { name: 'What the ledger knows' });
const prose = (page) => page.getByRole('region', { name: 'What the model says' });

describeConsole('runs', (start) => {
  test('an agent is tried, and its calls, words and receipt appear as they happen', async () => {
    await using stack = await start();
    const { app } = stack;
    const [slowRead, midReply] = [app.shop.holdNextRead('A2'), createGate()];
    app.model
      .callsAll(read('A1'), read('A2'))
      .calls(...refund('A1'))
      .replies({
        content: [text('Your refund is done.')],
        beforeEvent: (type) => type === 'message_stop' && midReply.pass(),
      });
    app.shop.applyNextRefundThenHangUp();
    const page = await stack.signIn(SUBMITTER);
    await page.getByRole('link', { name: 'Try an agent' }).click();
    await page.getByLabel('Message').fill('Refund $15 of A1.');
    await page.getByLabel('On behalf of').fill('C-17');
    await page.getByLabel('Claims').fill('{vip}');
    await button(page, 'Start the run').click();
    await seen(page.getByText('This is not JSON.'));
    await expectAccessible(page);
    await page.getByLabel('Claims').fill('{"vip": true}');
    await button(page, 'Start the run').click();

    await seen(page.getByRole('button', { name: /#1 get_order.*Completed/ }));
    await seen(page.getByRole('button', { name: /#2 get_order.*Running/ }));
    slowRead.open();
    await seen(prose(page).getByText('Your refund is done.'));
    await seen(ledger(page).getByText('Running', { exact: true }));
    midReply.open();
    await seen(ledger(page).getByText('Answered', { exact: true }));
    expect(await ledger(page).innerText()).toMatch(/Receipt for issue_refund.*Read back from the destination.*"r1"/s);

    const [quick, slow, write] = await Promise.all(
      [1, 2, 3].map((n) =>
        page
          .getByRole('button', { name: RegExp(`^#${n} `) })
          .locator('[data-kind=work]')
          .boundingBox(),
      ),
    );
    expect(slow.x).toBeLessThan(quick.x + quick.width + 1);
    expect(write.x).toBeGreaterThanOrEqual(slow.x + slow.width - 1);
    await page.getByRole('button', { name: /#3 issue_refund.*needs #1 · 1 read-back/ }).click();
    await seen(page.getByText('Found, and it matches'));
    await expectAccessible(page);
    await page.setViewportSize(PHONE);
    await expectAccessible(page);
    expect(app.shop.refunds).toHaveLength(1);
  });

  test('a false claim stands beside the truth, and a follow-up can be cancelled while it says why it waits', async () => {
    await using stack = await start();
    const { app } = stack;
    app.model.says('Your refund is done.');
    const run = await app.runToEnd('Refund A1.', { expect: ['issue_refund'] });
    const page = await stack.signIn(SUBMITTER);
    await page.open(`/runs/${run.id}`);
    expect(await ledger(page).innerText()).toMatch(/Unmet.*Nothing has been changed/s);
    expect(await prose(page).innerText()).toMatch(/Your refund is done.*They prove nothing/s);

    app.model.calls(...read('A1')).calls(...refund('A1', 5_000));
    await button(page, 'Follow up').click();
    await page.getByLabel('Message').fill('It has not come.');
    await button(page, 'Send').click();
    await seen(ledger(page).getByText('issue_refund waits for an approver'));
    await seen(page.getByRole('region', { name: 'Timeline' }).getByText('It has not come.'));

    await button(page, 'Cancel run').click();
    await button(page, 'Cancel the run').click();
    await seen(ledger(page).getByText('Cancelled', { exact: true }));
    expect(app.shop.refundRequests).toEqual([]);
  });

  test('an operator retries a run that met an outage', async () => {
    await using stack = await start({ config: { modelAttempts: 1 } });
    const { app } = stack;
    app.model.fails(500, 'api_error').says('Hello.');
    const run = await app.runToEnd();
    const page = await stack.signIn(OPERATOR);
    await page.open(`/runs/${run.id}`);
    await seen(page.getByText('No usable reply'));
    expect(await button(page, 'Follow up').count()).toBe(0);

    await button(page, 'Retry').click();
    await button(page, 'Retry the run').click();
    await seen(ledger(page).getByText('Answered', { exact: true }));
  });

  test('the list pages, keeps its filters in the address, and finds a run by id or key', async () => {
    await using stack = await start();
    const { app } = stack;
    const page = await stack.signIn(SUBMITTER);
    await seen(page.getByText('There are no runs yet'));
    app.model.otherwise(() => ({ content: [text('Hello.')] }));
    const oldest = await app.desk.runs.submit(task('Hi', { expect: ['issue_refund'] }), {
      ...WAIT,
      idempotencyKey: 'a&b #1',
    });
    for (let n = 0; n < 26; n++) await app.desk.runs.submit(task(), { ...WAIT, idempotencyKey: `ticket-${n}` });
    const listed = () => page.locator('tbody a code').allInnerTexts();
    const expectListed = (keys) => expect.poll(listed, { timeout: WAIT.waitMs }).toEqual(keys);

    await seen(page.getByText('ticket-25'));
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Older' }).click();
    await expectListed(['ticket-0', 'a&b #1']);
    await page.getByRole('link', { name: 'Newer' }).click();
    await seen(page.getByText('ticket-25'));

    await page.getByLabel('Status').selectOption('Unmet');
    await expectListed(['a&b #1']);
    await page.reload();
    await expectListed(['a&b #1']);
    expect(page.url()).toMatch(/#\/runs\?status=unmet$/);

    for (const [search, found] of [
      [' ticket-7 ', ['ticket-7']],
      [oldest.id.toUpperCase(), ['a&b #1']],
      ['none', []],
      ['a&b #1', ['a&b #1']],
    ]) {
      await page.getByRole('searchbox').fill(search);
      await page.keyboard.press('Enter');
      await expectListed(found);
    }
    await page.setViewportSize(PHONE);
    await expectAccessible(page);

    await page.route('**/v1/runs?*', (route) => route.fulfill({ status: 500 }));
    await page.getByLabel('Status').selectOption('Failed');
    await seen(button(page, 'Try again'));
    await page.route('**/v1/runs?*', () => {}, { times: 1 });
    await Promise.all([page.waitForRequest('**/v1/runs?*'), button(page, 'Try again').click()]);
    expect(await listed()).toEqual([]);
    await page.unrouteAll();

    await page.open('/runs?status=finished');
    await seen(page.getByRole('alert').getByText(/status/));
    await page.open('/runs/0');
    await seen(page.getByText('There is no such run.'));
  });
});
