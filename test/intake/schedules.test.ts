import type { Schedule } from 'readback';
import { expect, test, vi } from 'vitest';
import { startProxy } from '../fleet/proxy.ts';
import { type App, eventually, startApp, task } from '../support/app.ts';
import { describeModes } from '../support/modes.ts';
import { logged, serversOf, storedKeys } from './support.ts';

const HOUR = 3_600_000;

const scheduled = (...schedules: Partial<Schedule>[]) => ({
  config: { schedules: schedules.map((rest) => ({ name: 'report', cron: '', tenant: 'acme', ...task(), ...rest })) },
  start: { roles: ['reconciler' as const] },
});

/** A daily tick whose latest time was two to three hours ago, so that none falls during the test. */
function earlierToday(): { cron: string; key: string } {
  const tick = new Date((Math.floor(Date.now() / HOUR) - 2) * HOUR);
  return { cron: `0 ${tick.getUTCHours()} * * *`, key: `schedule:report:${tick.toISOString()}` };
}

const untilKnown = (app: App, count: number): Promise<void> =>
  eventually(async () => expect(await app.storage.sql('select from readback.schedules')).toHaveLength(count));

const pretendDownFor = (app: App, ms: number) =>
  app.storage.sql('update readback.schedules set done_until = readback.now_ms() - $1', [ms]);

const untilRuns = (app: App, count: number): Promise<void> =>
  eventually(async () => expect((await storedKeys(app)).length).toBeGreaterThanOrEqual(count));

describeModes(
  'a schedule',
  (mode) => {
    test('gives one run a tick from three processes, one of which has another version of the task', async () => {
      const cron = '* * * * * *';
      await using app = await startApp(mode, scheduled({ cron }));
      const peers = await Promise.all(
        [scheduled({ cron }), scheduled({ cron, input: 'New.' })].map(app.startPeer, app),
      );

      await untilRuns(app, 2);
      await Promise.all([app.readback, ...peers].map((readback) => readback.stop()));

      const keys = await storedKeys(app);
      expect(keys).toEqual(keys.map(() => expect.stringMatching(/^schedule:report:.*:\d\d\.000Z$/)));
      expect(new Set(keys).size).toBe(keys.length);
      expect(app.logs.filter(({ level }) => level !== 'info')).toEqual([]);
    });

    test('makes up the latest tick that it missed, by the clock of the ledger, and the run is answered', async () => {
      const { cron, key } = earlierToday();
      const { config } = scheduled({ cron });
      await using app = await startApp(mode, { config });
      await untilKnown(app, 1);
      await app.readback.stop();
      expect(await storedKeys(app)).toEqual([]);
      await pretendDownFor(app, 100 * HOUR);
      app.model.says('Done.');

      using _ = vi.spyOn(Date, 'now').mockImplementation(() => Math.floor(performance.timeOrigin - 50 * HOUR));
      await app.restart({ config });

      await untilRuns(app, 1);
      const { data } = await app.desk.runs.list();
      expect(data).toMatchObject([{ idempotencyKey: key }]);
      expect(await app.wait(data[0])).toMatchObject({ status: 'answered' });
    });

    test('makes up no tick that is older than catchUpMs, nor one of times that it did not have then', async () => {
      const { cron } = earlierToday();
      const strict = { name: 'strict', cron, catchUpMs: HOUR };
      await using app = await startApp(mode, scheduled(strict, { cron: '0 0 29 2 *' }));
      await untilKnown(app, 2);
      await app.readback.stop();
      await pretendDownFor(app, 100 * HOUR);

      await app.restart(scheduled(strict, { cron }));

      await logged(app, { msg: 'a tick is too old to make up', schedule: 'strict' });
      await app.readback.stop();
      expect(await storedKeys(app)).toEqual([]);
    });

    test('goes on after an outage of the database, and needs no Redis', async () => {
      await using app = await startApp(mode, { start: { roles: [] } });
      await using database = await startProxy(serversOf(app).databaseUrl);
      await using redis = await startProxy(serversOf(app).redisUrl ?? '');
      redis.cut();
      const { config, start } = scheduled({ cron: '* * * * * *' });
      const peer = await app.startPeer({ config, start: { ...start, databaseUrl: database.url, redisUrl: redis.url } });
      await untilKnown(app, 1);

      database.cut();
      await logged(app, { duty: 'schedules' });
      const before = await storedKeys(app);
      database.mend();

      await untilRuns(app, before.length + 1);
      await peer.stop();
    });
  },
  ['fleet'],
);
