import { existsSync, mkdirSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';
import { createClient } from 'readback/client';
import { expect, test } from 'vitest';
import { eventually } from '../support/app.ts';
import { Project, SLOW } from './project.ts';

const CONFIG = `import { defineAgent, defineConfig } from 'readback';
  import { name } from './name.mjs';
  const { FROM_FILE, FROM_SHELL } = process.env;
  export default defineConfig({ agents: [defineAgent({ name, model: [FROM_FILE, FROM_SHELL].join() })] });`;

test('`dev` reads .env, and reloads at one address through changes and a mistake', SLOW, async () => {
  const project = new Project();
  project.env.FROM_SHELL = 'shell';
  project.write('readback.config.ts', CONFIG);
  project.write('name.mjs', "export const name = 'one';");
  project.write('.env', '\ufeffFROM_FILE="file"\r\n\r\n# A note\r\nFROM_SHELL=file\r\n');
  const dev = project.spawn('dev', '--port', '0');
  const [baseUrl, keys] = (await dev.line('stdout', /^http:/)).split('/#/sign-in?keys=');
  const { agents } = createClient({ baseUrl, apiKey: keys.split(',')[0], maxRetries: 0 });
  const expectAgent = (agent) => eventually(async () => expect(await agents.list()).toMatchObject([agent]));
  await expectAgent({ name: 'one', model: 'file,shell' });

  project.write('name.mjs', "export const name = 'two';");
  await expectAgent({ name: 'two' });
  await dev.line('stderr', /^Reloaded/);

  project.write('name.mjs', 'export const name = ;');
  await dev.line('stderr', /readback.config.ts cannot be loaded/);
  await dev.line('stderr', /starts again when you save/);
  project.write('name.mjs', "console.error('hung'); setInterval(() => {}, 1e3); await new Promise(() => {});");
  await dev.line('stderr', /^hung/);
  project.write('name.mjs', "export const name = 'three';");
  project.write('.env', 'FROM_FILE=changed');
  await expectAgent({ name: 'three', model: 'changed,shell' });

  await dev.stop('SIGKILL');
  expect(existsSync(join(project.folder, '.readback/lock'))).toBe(false);
});

test('`dev` exits when it cannot begin, and says why', async () => {
  const project = new Project();
  mkdirSync(join(project.folder, '.env'));
  expect(await project.refusal('dev')).toMatch(/so run `readback init`/);
  rmdirSync(join(project.folder, '.env'));
  project.write('.env', Buffer.from('\ufeffA=1', 'utf16le'));
  expect(await project.refusal('dev')).toBe('.env looks like UTF-16, so save it as UTF-8.\n');
});
