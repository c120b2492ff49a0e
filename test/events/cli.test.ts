import { expect, test } from 'vitest';
import { CUSTOMER, noServers, SLOW, supportProject } from '../cli/project.ts';
import { startPacedModel } from './support.ts';

test.skipIf(noServers)('`run` shows its own request live on stderr, and keeps stdout for the run', SLOW, async () => {
  const { nextReply, config } = await startPacedModel();
  const { project } = await supportProject(JSON.stringify({ config }));
  await project.useDatabase();
  await project.spawn('start', '--roles', 'turn').ready();

  const running = project.spawn('run', 'Hello.', '--json', ...CUSTOMER);
  const cut = await nextReply();
  cut.say('It is paid.\n');
  await running.line('stderr', /^ {2}│ It is paid\.$/);
  cut.end('max_tokens');
  await running.line('stderr', /were discarded/);
  const whole = await nextReply();
  whole.say('It is not.');
  whole.end();
  const { code, stdout, stderr } = await running.ended;

  const run = JSON.parse(stdout);
  expect([code, run.text]).toEqual([0, 'It is not.']);
  expect(stderr).toMatch(/│ It is not\.\nrun answered\n$/);

  const following = project.run('run', 'And now?', '--follow-up', run.id);
  const next = await nextReply();
  next.say('Still not.');
  next.end();
  expect((await following).stderr).toContain('│ Still not.');
  expect((await following).stderr).not.toContain('It is not.');
});
