import { OUTCOME_PERIODS, outcomeWindow } from '@readback/core';
import type { OutcomeBucket, RunView } from 'readback';
import { expect, test } from 'vitest';
import { type App, eventually, read, refund, startApp, task, WAIT } from '../support/app.ts';
import { describeModes, describeOneMode } from '../support/modes.ts';
import { IMPATIENT, leaveUnconfirmed, script, startRefunds } from '../writes/play.ts';

const DAY_MS = 86_400_000;

/** A test may run across the end of a bucket. */
function sumOf(buckets: OutcomeBucket[]) {
  const sum = { ended: {}, tokens: 0, usd: 0, unpriced: 0 };
  for (const { ended, tokens, usd, unpriced } of buckets) {
    for (const [status, count] of Object.entries(ended)) sum.ended[status] = (sum.ended[status] ?? 0) + count;
    Object.assign(sum, { tokens: sum.tokens + tokens, usd: sum.usd + usd, unpriced: sum.unpriced + unpriced });
  }
  return sum;
}

const outcomes = async (app: App) => sumOf(await app.desk.fleet.outcomes());

const spendOf = ({ usage }: RunView) => ({
  tokens: usage.inputTokens + usage.outputTokens + usage.cacheReadTokens + usage.cacheWriteTokens,
  usd: expect.closeTo(usage.usd, 8),
  unpriced: 0,
});

/** A process folds as it starts. */
async function fold(app: App): Promise<void> {
  await app.restart();
  await eventually(async () => expect(await app.storage.sql('select from readback.outcome_tallies')).toEqual([]));
}

describeModes('outcomes', (mode) => {
  test("are the same in every period before and after a fold, and a tenant's are its own", async () => {
    await using app = await startApp(mode);
    app.model.says('Hello.').fails(401, 'authentication_error').says('Hello again.');
    const run = await app.runToEnd();
    await app.readback.tenant('globex').runs.submit(task(), WAIT);

    async function expectCounts(ended: object, spent: RunView): Promise<void> {
      for (const period of OUTCOME_PERIODS) {
        const seen = async (desk, tenant?) => sumOf(await desk.fleet.outcomes({ period, tenant }));
        expect(await seen(app.desk)).toEqual({ ended, ...spendOf(spent) });
        expect((await seen(app.readback)).ended).toEqual({ ...ended, failed: 1 });
        expect((await seen(app.readback, 'globex')).ended).toEqual({ failed: 1 });
        expect((await seen(app.desk, 'globex')).ended).toEqual({});
        expect((await seen(app.readback.tenant(undefined))).ended).toEqual({});
      }
    }
    await expectCounts({ answered: 1 }, run);
    await fold(app);
    await expectCounts({ answered: 1 }, run);
    const followed = await app.followUp(run, 'And again.');
    await expectCounts({ answered: 2 }, followed);
    await fold(app);
    await app.desk.runs.erase(run.id);
    await expectCounts({ answered: 2 }, followed);
  });
});

describeOneMode('outcomes', (mode) => {
  test('count a retried request under its latest ending, with all that it spent', async () => {
    await using app = await startApp(mode);
    app.model.calls(...read('A1')).fails(401, 'authentication_error');
    const failed = await app.runToEnd();
    expect(await outcomes(app)).toEqual({ ended: { failed: 1 }, ...spendOf(failed) });
    await fold(app);

    app.model.says('Delivered.');
    const retried = await app.desk.runs.retry(failed.id, WAIT);

    expect(await outcomes(app)).toEqual({ ended: { answered: 1 }, ...spendOf(retried) });
  });

  test('follow a late finding', async () => {
    await using app = await startRefunds(mode, IMPATIENT, { config: { reconcileEveryMs: 100 } });
    const { run, land } = await leaveUnconfirmed(app, script([read('A1'), refund('A1')]));
    expect(await outcomes(app)).toEqual({ ended: { unconfirmed: 1 }, ...spendOf(run) });

    land();
    await app.until(run, { status: 'answered' });

    expect(await outcomes(app)).toEqual({ ended: { answered: 1 }, ...spendOf(run) });
  });

  test('say how many requests have no price', async () => {
    await using app = await startApp(mode, { agent: { model: 'claude-unlisted' } });
    app.model.says('Hello.');
    await app.runToEnd();

    expect(await outcomes(app)).toMatchObject({ ended: { answered: 1 }, usd: 0, unpriced: 1 });
  });

  test('are kept for as long as a period shows them', async () => {
    await using app = await startApp(mode, { start: { roles: [] } });
    const { earliest, latest } = outcomeWindow('month', Date.now());
    await app.storage.sql(
      `insert into readback.outcome_tallies select unnest($1::bigint[]), 10, 0, 1, 0, 'acme', 'answered'`,
      [[latest - 10 * DAY_MS, latest - 40 * DAY_MS]],
    );
    await app.storage.sql(`insert into readback.outcome_totals values ($1, $2, 10, 0, 1, 0, false, 'acme', 'failed')`, [
      DAY_MS,
      earliest - 2 * DAY_MS,
    ]);

    await fold(app);

    expect(await app.storage.sql('select distinct width::float8, start::float8 from readback.outcome_totals')).toEqual([
      { width: DAY_MS, start: latest - 10 * DAY_MS },
    ]);
    expect(sumOf(await app.desk.fleet.outcomes({ period: 'month' })).ended).toEqual({ answered: 1 });
    expect(sumOf(await app.desk.fleet.outcomes({ period: 'week' })).ended).toEqual({});
  });

  test('refuse an unknown period', async () => {
    await using app = await startApp(mode, { start: { roles: [] } });

    await expect(app.desk.fleet.outcomes({ period: 'year' })).rejects.toMatchObject({ code: 'invalid_request' });
  });
});
