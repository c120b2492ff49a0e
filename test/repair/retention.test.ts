import { expect, test } from 'vitest';
import { type App, eventually, startApp } from '../support/app.ts';
import { describeModes, describeOneMode } from '../support/modes.ts';
import { deliveriesBecome, endRuns, hang, sendingTo, startReceiver } from '../webhooks/receiver.ts';
import { IMPATIENT, leaveUnconfirmed, refundOf, script, startRefunds } from '../writes/play.ts';

const AT_ONCE = { retention: { contentMs: 1 } };

const untilErased = (app: App, run: { id: string }) => app.until(run, { erasedAt: expect.any(String) });

describeOneMode('retention', (mode) => {
  test('passes over open work and doubt, and comes back for them', async () => {
    await using app = await startRefunds(mode, IMPATIENT, { config: AT_ONCE });
    const open = await app.runToEnd(refundOf('A2', 5_000));
    const { run: inDoubt, land, operation } = await leaveUnconfirmed(app);

    await untilErased(app, await app.runToEnd(script()));
    for (const { id } of [open, inDoubt]) expect((await app.desk.runs.get(id)).erasedAt).toBeNull();

    land();
    await app.desk.operations.recheck(operation.id);
    await app.decide(open, 'approve');
    for (const run of [open, inDoubt]) expect((await untilErased(app, run)).receipts).toHaveLength(1);
  });

  test('keeps a run until its webhook is delivered, and then removes that too', async () => {
    const receiver = await startReceiver(hang, (response) => response.end());
    await using app = await startApp(mode, sendingTo([receiver], AT_ONCE));
    const [waiting] = await endRuns(app);
    await receiver.events(1);

    await untilErased(app, (await endRuns(app))[0]);
    await deliveriesBecome(app, [{ runId: waiting.id, status: 'pending' }]);
    expect((await app.desk.runs.get(waiting.id)).erasedAt).toBeNull();

    receiver.received[0].response.end();
    await untilErased(app, waiting);
    await deliveriesBecome(app, []);
  });
});

describeModes(
  'retention',
  (mode) => {
    test('shares a backlog among processes, and counts age from the last change', async () => {
      await using app = await startApp(mode, { start: { roles: [] } });
      const [young] = await endRuns(app, 251);
      const age = (ms: string) => `${ms} - 7200000`;
      await app.storage.sql(`update readback.runs set ages_from = ${age('ages_from')}`);
      await app.storage.sql(
        `update readback.runs set updated_at = ${age('updated_at')},
           state = jsonb_set(state::jsonb, '{updatedAt}', to_jsonb(${age('updated_at')}))::text where id <> $1`,
        [young.id],
      );

      const options = { config: { retention: { contentMs: 3_600_000 } }, start: { roles: ['reconciler'] } };
      await Promise.all([app.startPeer(options), app.startPeer(options)]);

      await eventually(() => expect(app.logs.reduce((sum, { erased = 0 }) => sum + erased, 0)).toBe(250));
      expect(await app.storage.sql('select run_id as id from readback.messages')).toEqual([{ id: young.id }]);
      expect(await app.storage.sql('select id from readback.runs where ages_from is not null')).toEqual([
        { id: young.id },
      ]);
    });

    test('keeps a run while its dead webhook is young, and not for ever', async () => {
      await using app = await startApp(mode, { ...sendingTo([await startReceiver()]), start: { roles: ['turn'] } });
      const [young, old] = await endRuns(app, 2);
      await app.storage.sql(
        `update readback.deliveries set status = 'dead', due_at = null,
           attempted_at = readback.now_ms() + case when run_id = $1 then 3600000 else -3600000 end`,
        [young.id],
      );

      await app.restart({ config: AT_ONCE });

      await untilErased(app, old);
      await deliveriesBecome(app, [{ runId: young.id, status: 'dead' }]);
      expect((await app.desk.runs.get(young.id)).erasedAt).toBeNull();
    });
  },
  ['fleet'],
);
