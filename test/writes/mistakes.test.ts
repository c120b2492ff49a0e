import { expect, test } from 'vitest';
import { z } from 'zod';
import { read, refund, startApp, statuses } from '../support/app.ts';
import { describeOneMode } from '../support/modes.ts';

describeOneMode("a slip in a tool's code", (mode) => {
  async function refundWith(issueRefund) {
    await using app = await startApp(mode, { issueRefund: { reconcileForMs: 50, ...issueRefund } });
    app.model
      .calls(...read('A1'))
      .calls(...refund('A1'))
      .says('Done.');
    const run = await app.runToEnd();
    return { run, refunds: app.shop.refunds, codes: app.logs.map(({ err }) => err?.code) };
  }

  test.each([[[]], [false], [new Response('null')]])('earns no receipt when readBack returns %j', async (nothing) => {
    const { run, refunds, codes } = await refundWith({
      execute: () => {},
      readBack: () => nothing,
      matches: () => true,
    });
    expect([run.status, run.receipts, refunds]).toEqual(['unconfirmed', [], []]);
    expect(codes).toContain('NOT_A_RECORD');
  });

  test.each([
    ['authorize', 'denied'],
    ['approval', 'awaiting_approval'],
    ['matches', 'unconfirmed'],
  ])('is taken safely, and logged, when %s forgets to return', async (callback, status) => {
    const { run, codes } = await refundWith({ [callback]: () => {} });
    expect(statuses(run)[1]).toBe(status);
    expect(codes).toContain(`NO_ANSWER_FROM_${callback}`);
  });

  test("is logged when a write's record does not fit its output", async () => {
    const { run, codes } = await refundWith({ output: z.object({ cents: z.string() }) });
    expect(run.calls[1]).toMatchObject({ status: 'verified', outputProblem: expect.stringContaining('cents') });
    expect(codes).toContain('UNFIT_OUTPUT');
  });
});
