import { expect, test } from 'vitest';
import { Project, SLOW } from '../cli/project.ts';
import { startApp } from '../support/app.ts';
import { describeModes } from '../support/modes.ts';
import { deliveriesBecome, sendingTo, startReceiver } from './receiver.ts';

describeModes(
  'the command line, with no config',
  (mode) => {
    test('has a cancel told, and lists, shows and redelivers its delivery', SLOW, async () => {
      const receiver = await startReceiver();
      await using app = await startApp(mode, { ...sendingTo([receiver]), start: { roles: ['reconciler'] } });
      const project = new Project();
      project.env.DATABASE_URL = Object(app.storage.options).databaseUrl;
      const run = await app.submit();

      await project.json('runs', 'cancel', run.id);

      expect(await receiver.events(1)).toMatchObject([{ type: 'run.ended', data: { run: { status: 'cancelled' } } }]);
      const [{ id }] = await deliveriesBecome(app, [{ status: 'delivered' }]);
      const [listed, shown, none, refusal] = await Promise.all([
        project.run('deliveries', '--run', run.id),
        project.run('deliveries', 'show', id),
        project.json('deliveries', 'redeliver', '--dead'),
        project.refusal('deliveries', 'redeliver'),
      ]);
      expect(listed.stdout).toMatch(new RegExp(`${id} +delivered +run.ended +1 +http_204 +acme`));
      expect(shown.stdout).toMatch(/Last outcome +http_204/);
      expect(none).toEqual({ redelivered: 0, skipped: 0 });
      expect(refusal).toContain('--dead');

      await project.json('deliveries', 'redeliver', id);
      await deliveriesBecome(app, [{ status: 'delivered', attempts: 2 }]);
    });
  },
  ['postgres'],
);
