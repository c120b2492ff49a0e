// Examples that come with a test of their own, run as their READMEs say. The starter's is run by the tests of `init`.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, inject, test } from 'vitest';
import { noServers, SLOW } from '../cli/project.ts';
import { createDatabase } from '../support/servers.ts';

async function passedIn(example: string, env = {}) {
  const cwd = join(import.meta.dirname, '../../examples', example);
  const { stdout } = await promisify(execFile)(process.execPath, ['--test'], { cwd, env }).catch((error) => error);
  expect(stdout).toMatch(/fail 0\n/);
  return Number(stdout.match(/pass (\d+)/)[1]);
}

test.each(['payments', 'mcp'])('%s', SLOW, async (example) => {
  expect(await passedIn(example)).toBe(3);
});

test.skipIf(noServers)('postgres', SLOW, async () => {
  const APP_DATABASE_URL = await createDatabase(inject('servers').postgresUrl);
  expect(await passedIn('postgres', { APP_DATABASE_URL })).toBe(2);
});
