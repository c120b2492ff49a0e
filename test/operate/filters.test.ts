import { expect, test } from 'vitest';
import { read, refund, startApp, task } from '../support/app.ts';
import { describeModes, describeOneMode } from '../support/modes.ts';

/** Walks the pages one item at a time, so that each filter is tried with cursors. */
async function idsOf(lister, filter) {
  const ids = [];
  let cursor: string | undefined;
  do {
    const page = await lister.list({ ...filter, limit: 1, cursor });
    if (cursor) expect(page.data).toHaveLength(1);
    ids.push(...page.data.map(({ id }) => id));
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
  return ids.reverse();
}

describeModes(
  'a list of runs',
  (mode) => {
    test('is narrowed by status, tool and time', async () => {
      await using app = await startApp(mode);
      const runs = [];
      for (const calls of [[read('A1')], [], [read('A2'), refund('A2')], [read('A3'), refund('A3', 9_000)]]) {
        if (calls.length > 0) app.model.callsAll(...calls);
        if (runs.length < 3) app.model.says('Done.');
        runs.push(await app.runToEnd());
      }
      const [looked, chatted, refunded, asked] = runs.map(({ id }) => id);
      const find = (filter) => idsOf(app.desk.runs, filter);

      expect(await find({ status: 'answered' })).toEqual([looked, chatted, refunded]);
      expect(await find({ status: 'awaiting_approval', agent: 'support' })).toEqual([asked]);
      expect(await find({ tool: 'get_order' })).toEqual([looked, refunded, asked]);
      expect(await find({ tool: 'issue_refund', status: 'answered' })).toEqual([refunded]);
      expect(await find({ reason: 'approval', tool: 'issue_refund' })).toEqual([asked]);
      expect(await find({ reason: 'approval', tool: 'get_order' })).toEqual([]);
      expect(await find({ since: runs[1].createdAt, until: runs[3].createdAt })).toEqual([chatted, refunded]);
      expect(await find({ until: runs[1].createdAt })).toEqual([looked]);
      expect(await find({ since: '2h', tool: 'issue_refund' })).toEqual([refunded, asked]);
      expect(await find({ until: '2h' })).toEqual([]);
      expect(await find({ since: '1900-01-01T00:00:00+02:00', until: '9999-01-01T00:00:00Z' })).toHaveLength(4);
      expect(await idsOf(app.readback.tenant('other').runs, { tool: 'get_order' })).toEqual([]);
    });
  },
  ['embedded', 'fleet'],
);

describeOneMode('filters', (mode) => {
  test('by reason follow the fleet as it is now, though no worker has touched the runs', async () => {
    await using app = await startApp(mode, { start: { roles: [] } });
    const ours = [(await app.submit()).id, (await app.submit()).id];
    const theirs = (await app.readback.tenant('other').runs.submit(task())).id;
    const find = (filter) => idsOf(app.readback.runs, filter);
    expect(await find({ reason: 'no_worker' })).toEqual([...ours, theirs]);

    await app.readback.pauses.pause({ tenant: 'acme' });

    expect(await find({ reason: 'paused', status: 'queued', since: '1h' })).toEqual(ours);
    expect(await find({ reason: 'no_worker' })).toEqual([theirs]);
    expect(await find({ reason: 'backlog' })).toEqual([]);
    expect(await idsOf(app.desk.runs, { reason: 'no_worker' })).toEqual([]);
  });

  test('find what a version of a tool wrote, to which resource and when, also after erasure', async () => {
    await using app = await startApp(mode, { issueRefund: { version: 'good' } });
    async function write(order) {
      app.model.callsAll(read(order), refund(order)).says('Done.');
      return app.desk.operations.get((await app.runToEnd()).calls[1].operationId);
    }
    const before = await write('A1');
    await app.restart({ issueRefund: { version: 'bad' } });
    const [one, two] = [await write('A1'), await write('A2')];
    await app.desk.runs.erase(before.runId);
    const find = (filter) => idsOf(app.readback.operations, filter);

    expect(await find({ tool: 'issue_refund', version: 'bad' })).toEqual([one.id, two.id]);
    expect(await find({ resource: 'order:A1' })).toEqual([before.id, one.id]);
    expect(await find({ resource: 'order:A1', tenant: 'acme', version: 'good' })).toEqual([before.id]);
    expect(await find({ since: one.sentAt, until: two.sentAt })).toEqual([one.id]);
    expect(await idsOf(app.readback.tenant('other').operations, { resource: 'order:A1' })).toEqual([]);
  });

  test('choose the runs to retry, and a bad one is refused by name', async () => {
    await using app = await startApp(mode, { config: { modelAttempts: 1 } });
    app.model.fails(529, 'overloaded_error');
    await app.runToEnd();
    app.model.calls(...read('A1')).fails(529, 'overloaded_error');
    const { createdAt } = await app.runToEnd();
    const count = async (filter) => (await app.desk.runs.retryAll(filter, { dryRun: true })).retried;

    const filters = [{ since: '1h' }, { tool: 'get_order' }, { until: createdAt }, { until: '1h' }];
    expect(await Promise.all(filters.map(count))).toEqual([2, 1, 1, 0]);
    for (const since of ['yesterday', '2026-03-01', '2026-03-01T10:00:00', '2', '-2h', '']) {
      await expect(app.desk.runs.list({ since })).rejects.toThrow(/^since: must be an ISO time with its zone/);
    }
    await expect(app.desk.operations.list({ since: '1h', until: '2h' })).rejects.toThrow(/is later than until/);
    await expect(app.desk.runs.list({ reason: 'slow' })).rejects.toThrow(/^reason: .*no_worker/);
  });
});
