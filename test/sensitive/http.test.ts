import { text, toolUse } from '@readback/testing';
import { expect, test } from 'vitest';
import { type App, startApp, task } from '../support/app.ts';
import { describeOneMode } from '../support/modes.ts';
import { sendingTo, startReceiver } from '../webhooks/receiver.ts';
import { ACCOUNT, callersOf, expectNoSecret, IBAN, openBank } from './bank.ts';

const PAYOUT = { iban: IBAN, cents: 900 };
const MASKED_PAYOUT = { iban: '[masked]', cents: 900 };
const manager = { id: 'manager' };

function scriptPayout({ model }: App): void {
  model
    .calls('get_payee', {})
    .replies({ content: [text(`Paying ${IBAN}.`), toolUse('pay_out', PAYOUT)] })
    .says(`It went to ${IBAN}, not ${ACCOUNT}.`);
}

describeOneMode('sensitive fields', (mode) => {
  test('reach the model, the bank and a pending approval’s approver, and no other key, webhook or log', async () => {
    const [bank, receiver] = [openBank(), await startReceiver()];
    await using app = await startApp(mode, { ...bank.options, ...sendingTo([receiver]) });
    const { submitter, approver, operator, seen, readAll } = await callersOf(app);
    const judge = (await callersOf(app)).approver;
    scriptPayout(app);

    const { id } = await submitter.post('/v1/runs?wait=20', task(`Pay ${IBAN}.`, { metadata: { to: IBAN } }));
    const [whole] = (await judge.get('/v1/approvals')).data;
    expect(whole).toMatchObject({
      input: PAYOUT,
      summary: `Pay ${IBAN}, not ${ACCOUNT}.`,
      facts: [{ output: { banks: [{ account: ACCOUNT }] } }],
    });
    expect(await judge.get(`/v1/approvals/${whole.id}`)).toEqual(whole);
    await approver.get(`/v1/runs/${id}`);
    for (const caller of [submitter, operator]) {
      expect((await caller.get('/v1/approvals')).data).toMatchObject([
        { input: MASKED_PAYOUT, summary: 'Pay [masked], not [masked].', resource: 'iban:[masked]' },
      ]);
    }

    const decision = { decision: 'approve', actor: manager, reason: `I know ${IBAN}.` };
    expect(await approver.post(`/v1/approvals/${whole.id}`, decision)).toMatchObject({
      input: MASKED_PAYOUT,
      decision: { reason: 'I know [masked].' },
    });
    expect(await submitter.get(`/v1/runs/${id}?wait=20`)).toMatchObject({
      status: 'answered',
      text: 'It went to [masked], not [masked].',
      calls: [{ output: { name: 'Ada', banks: [{ account: '[masked]' }] } }, { input: MASKED_PAYOUT }],
      receipts: [{ output: MASKED_PAYOUT }],
    });
    app.model.says(`Yes, ${IBAN}.`);
    expect((await submitter.post(`/v1/runs/${id}/messages?wait=20`, { input: 'Sure?' })).text).toBe('Yes, [masked].');
    await readAll(id);

    const events = await receiver.events(3);
    expect(events[0].data).toMatchObject({ approval: { input: MASKED_PAYOUT } });
    expectNoSecret([seen, events, app.logs]);
    expect(bank.paid).toEqual([PAYOUT]);
    expect(JSON.stringify(app.results(1))).toContain(ACCOUNT);
    expect(JSON.stringify(app.results(2))).toContain(IBAN);
    expect(await app.desk.runs.get(id)).toMatchObject({ text: `Yes, ${IBAN}.`, receipts: [{ output: PAYOUT }] });
  });

  test('stay out of a write in doubt, its resolution and a search for its resource', async () => {
    const [bank, receiver] = [openBank(), await startReceiver()];
    await using app = await startApp(mode, { ...bank.options, ...sendingTo([receiver]) });
    const { operator, seen, readAll } = await callersOf(app);
    bank.behaviour = 'is_down';
    scriptPayout(app);
    const { id } = await app.decide(await app.runToEnd(), 'approve');

    const [operation] = (await operator.get('/v1/operations?status=unconfirmed')).data;
    expect(operation).toMatchObject({ input: MASKED_PAYOUT, businessKey: 'payout:[masked]' });
    expect((await operator.get(`/v1/operations?resource=iban:${IBAN}`)).data).toEqual([]);
    expect((await app.desk.operations.list({ resource: `iban:${IBAN}` })).data).toHaveLength(1);
    await operator.post(`/v1/operations/${operation.id}/recheck?wait=20`);
    const resolution = { outcome: 'applied', actor: manager, reason: `The statement lists ${IBAN}.` };
    await operator.post(`/v1/operations/${operation.id}/resolve`, resolution);
    await readAll(id);

    expect(JSON.stringify(app.logs)).toContain('a tool failed');
    expectNoSecret([seen, await receiver.events(4), app.logs]);
  });

  test.each([
    [
      'refused by the bank',
      (app, run) => app.decide(run, 'approve'),
      'The destination refused this. [masked] is closed.',
    ],
    ['denied', (app, run) => app.decide(run, 'deny'), expect.stringContaining('An approver declined')],
    ['cancelled', (app, run) => app.desk.runs.cancel(run.id), expect.stringContaining('was stopped')],
  ])('are masked for the approver too once the write is %s', async (_how, end, message) => {
    const bank = openBank();
    await using app = await startApp(mode, bank.options);
    const { approver, seen, readAll } = await callersOf(app);
    bank.behaviour = 'refuses';
    scriptPayout(app);
    const { id } = await end(app, await app.runToEnd());

    expect((await approver.get(`/v1/runs/${id}`)).calls[1].message).toEqual(message);
    await readAll(id);
    expectNoSecret(seen);
  });

  test('are masked under a misspelt field or tool', async () => {
    await using app = await startApp(mode, openBank().options);
    const { submitter, seen, readAll } = await callersOf(app);
    app.model.callsAll(['pay_out', { IBAN, cents: 900 }], ['payout', { iban: ACCOUNT }]).says(`${IBAN} ${ACCOUNT}`);

    const run = await submitter.post('/v1/runs?wait=20', task());

    const invalid = { status: 'invalid', input: '[masked]' };
    expect(run).toMatchObject({ calls: [invalid, invalid], text: '[masked] [masked]' });
    await readAll(run.id);
    expectNoSecret(seen);
  });

  test.each([
    ['lacks the tool', true, { start: { port: 0 } }],
    ['has dropped the field', true, openBank({ sensitive: false }).options],
    ['has since added the field', false, openBank().options],
  ])('are masked by a config that %s', async (_how, sensitive, later) => {
    const receiver = await startReceiver();
    await using app = await startApp(mode, openBank({ sensitive }).options);
    scriptPayout(app);
    const { id } = await app.decide(await app.runToEnd(), 'approve');

    await app.restart({ ...later, ...sendingTo([receiver]) });
    const { submitter, seen, readAll } = await callersOf(app);
    app.model.says(`Yes, ${IBAN}.`);
    const run = await submitter.post(`/v1/runs/${id}/messages?wait=20`, { input: 'Sure?' });

    expect(run).toMatchObject({ text: 'Yes, [masked].', receipts: [{ output: MASKED_PAYOUT }] });
    await readAll(id);
    expectNoSecret([seen, await receiver.events(1)]);
  });
});
