import { userInfo } from 'node:os';
import { expect, test } from 'vitest';
import { Project, SLOW } from '../cli/project.ts';
import { startApp } from '../support/app.ts';
import { describeModes } from '../support/modes.ts';

describeModes(
  'the command line, with no config',
  (mode) => {
    test('retries, erases and makes a key that expires, and says who did', SLOW, async () => {
      await using app = await startApp(mode, { config: { modelAttempts: 1 } });
      const project = new Project();
      project.env.DATABASE_URL = Object(app.storage.options).databaseUrl;
      app.model.fails(529, 'overloaded_error').says('Back.');
      const run = await app.runToEnd();

      const [counted, refusal, key] = await Promise.all([
        project.run('retry', '--status', 'service_unavailable', '--tenant', 'acme', '--dry-run'),
        project.refusal('retry'),
        project.json('keys', 'create', '--all-tenants', '--role', 'operator', '--name', 'k', '--expires', '90d'),
      ]);
      expect(counted.stdout).toMatch(/^Would be retried +1\n$/);
      expect(refusal).toContain("either a run's id, or a filter");
      expect(key.expiresAt).toMatch(/^2/);

      await project.json('retry', run.id, '--note', 'The API is back');
      expect((await app.wait(run)).text).toBe('Back.');
      expect((await project.run('runs', 'erase', run.id)).stdout).toContain('was erased');

      const { stdout } = await project.run('actions', '--run', run.id);
      expect(stdout).toMatch(new RegExp(`erase +done +run ${run.id} +acme +cli ${userInfo().username} .*\n.* retry `));
    });
  },
  ['postgres'],
);
