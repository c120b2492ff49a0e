import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { freePort } from '../support/servers-process.ts';
import { noServers, Project, SLOW } from './project.ts';

const AGENT = `
  import { defineAgent, defineConfig, readTool } from 'readback';
  import { z } from 'zod';
  const tool = readTool({ name: 'look', description: 'Looks.', input: z.object({}), output: z.object({}),
    authorize: () => true, run: () => ({}) });
  const agent = (name) => defineAgent({ name, model: 'claude-sonnet-5-6', system: 'Help.', tools: [tool] });`;

describe('the config', SLOW, () => {
  test.each([
    ['readback.config.ts', 'commonjs', 'enum Unused { A }'],
    ['readback.config.ts', 'module', 'const unused: number = await Promise.resolve(1);'],
    ['readback.config.mjs', 'commonjs', ''],
  ])('%s loads in a %s project, saved with a BOM and CRLF', async (name, type, extra) => {
    const project = new Project();
    project.write('package.json', JSON.stringify({ type }));
    const source = `${AGENT}\n${extra}\nexport default defineConfig({ agents: [agent('one')] });`;
    project.write(name, `\ufeff${source.replaceAll('\n', '\r\n')}`);

    // The config is loaded before the message is looked for.
    expect(await project.refusal('run', '--data', 'data')).toMatch(/^There is no message/);
  });

  test.each([
    ['no default export', 'export const agents = [];', /has no default export/],
    ['a syntax error', 'export default {\n agents: [ };', /cannot be loaded.*readback\.config\.ts:2/],
    ['a missing import', "import 'left-out'; export default {};", /Cannot find module 'left-out'/],
    ['a bad tool', `${AGENT.replace("'look'", "'look up'")} export default {};`, /Tool "look up": name/],
    ['no agents', 'export default {};', /agents: is required/],
    ['an error of its own', "throw new Error('SHOP_URL is not set');", /SHOP_URL is not set/],
  ])('with %s is refused in one line', async (_, source, message) => {
    const project = new Project();
    project.write('readback.config.ts', source);
    expect(await project.refusal('dev')).toMatch(message);
    expect(existsSync(join(project.folder, '.readback'))).toBe(false);
  });

  test('is named when it is missing', async () => {
    const project = new Project();
    expect(await project.refusal('dev')).toMatch(/no readback\.config\.ts, .*`readback init`.*--config/);
    expect(await project.refusal('dev', '--config', 'other.ts')).toMatch(/no file .*other\.ts/);
  });
});

describe('storage', SLOW, () => {
  test('is asked for when there is none', async () => {
    const project = new Project();
    expect(await project.refusal('run', 'Hello')).toMatch(/DATABASE_URL is not set.*--data/);
    expect(await project.refusal('start', '--data', 'data')).toMatch(/embedded.*DATABASE_URL/);
    expect(await project.refusal('runs', '--data', 'typo')).toMatch(/no embedded database/);
    expect(existsSync(join(project.folder, 'typo'))).toBe(false);
  });

  test('that cannot be reached is reported without its password', async () => {
    const project = new Project();
    project.env.DATABASE_URL = `postgres://app:hunter2@127.0.0.1:${await freePort()}/app`;
    expect(await project.refusal('migrate')).toBe(
      'Postgres cannot be reached (ECONNREFUSED), so start it or correct DATABASE_URL.\n',
    );
    project.env.DATABASE_URL = 'app:hunter2';
    expect(await project.refusal('runs')).toMatch(/^(?!.*hunter2)DATABASE_URL is not a Postgres URL/);
  });

  test.skipIf(noServers)('is usable after `migrate`, which may be run again', async () => {
    const project = new Project();
    await project.useEmptyDatabase();
    expect(await project.refusal('runs')).toMatch(/run `readback migrate`/);
    expect((await project.json('migrate')).applied).toContain('0001-initial');
    expect(await project.json('migrate')).toEqual({ applied: [] });
    expect(await project.run('runs')).toEqual({ code: 0, stdout: 'No runs.\n', stderr: '' });
  });
});

test.each([
  [['start', '--port', '80x'], /0 to 65535/],
  [['start', '--roles', ','], /one or more names/],
  [['start', '--host', ''], /Give an address/],
  [['reconcile', '--wait', 'soon'], /number of seconds/],
  [['keys', 'create', '--role', 'operator', '--name', 'ops'], /--tenant, or --all-tenants/],
])('%j is refused', async (args, message) => {
  expect(await new Project().refusal(...args)).toMatch(message);
});
