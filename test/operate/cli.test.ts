import { expect, test } from 'vitest';
import { Project, SLOW } from '../cli/project.ts';
import { read, refund, startApp } from '../support/app.ts';
import { describeModes } from '../support/modes.ts';

describeModes(
  'at the command line',
  (mode) => {
    test('an operator stops writes, sees why a run waits, lets it go on, and finds what it wrote', SLOW, async () => {
      await using app = await startApp(mode, { issueRefund: { version: 'v2' } });
      const project = new Project();
      project.env.DATABASE_URL = Object(app.storage.options).databaseUrl;
      const text = async (...args) => (await project.run(...args)).stdout;

      expect(await text('pause', '--writes', '--reason', 'Bad\u001b[2J deploy')).toContain('readback resume --writes');
      app.model.callsAll(read('A1'), refund('A1')).says('Refunded.');
      const run = await app.until(await app.submit(), { blockedOn: { reason: 'paused', tool: 'issue_refund' } });

      const [stuck, listed, pauses, workers, noTarget] = await Promise.all([
        text('runs', '--stuck'),
        text('runs', '--reason', 'paused', '--tool', 'issue_refund', '--since', '2h'),
        text('pause'),
        text('workers'),
        project.refusal('resume'),
      ]);
      expect(stuck).toMatch(new RegExp(`^paused: 1 run\n  tool.issue_refund: .*${run.id}\n.*resume --writes\n`));
      expect(listed).toMatch(new RegExp(`\n${run.id} +\\w+ +paused \\(issue_refund\\) `));
      expect(pauses).toMatch(/\nall writes .* Bad\\u001b\[2J deploy\n$/);
      expect(workers).toMatch(new RegExp(` ${process.pid} +api,turn,tool,reconciler .* issue_refund@v2\n`));
      expect(noTarget).toContain('--tool NAME, --tenant NAME or --writes');
      expect(app.shop.refundRequests).toEqual([]);

      expect(await project.json('resume', '--writes')).toMatchObject({ resumed: true, stillPaused: [] });
      await app.wait(run);
      const [shown, written] = await Promise.all([
        text('runs', 'show', run.id),
        text('operations', '--tool-version', 'v2', '--resource', 'order:A1', '--since', run.createdAt),
      ]);
      expect(shown).toMatch(/\nTimeline\n.*#1 get_order +completed\n.*#2 issue_refund +verified\n.* run +answered\n/s);
      expect(written).toMatch(/ verified .* issue_refund +v2 +order:A1\n$/);
      expect(app.shop.refundRequests).toHaveLength(1);
    });
  },
  ['postgres'],
);
