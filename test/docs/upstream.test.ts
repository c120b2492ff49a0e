// The examples of docs/upstream.md, taken from the page and run in a user's project.
import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { scheduleId } from '@readback/core';
import { startScriptedModel, text } from '@readback/testing';
import { transformSync } from 'esbuild';
import pg from 'pg';
import { startReadback } from 'readback';
import { expect, onTestFinished, test } from 'vitest';
import { noServers, Project, SLOW } from '../cli/project.ts';
import { startRedis } from '../support/servers.ts';
import { freePort } from '../support/servers-process.ts';
import { blocksOf, ROOT } from './pages.ts';

const SCRIPTS = ['receive', 'submit', 'enqueue', 'produce'];

/** By the file name on a block's opening line, or else by its language. */
function examples(): Record<string, string> {
  const blocks = blocksOf('docs/upstream.md').map(({ name, language, code }) => [name ?? language, code]);
  const known = ['readback.config.ts', 'jsonl', 'sh', ...SCRIPTS.map((name) => `${name}.ts`)];
  expect(blocks.map(([name]) => name).sort(), 'the examples that this test runs').toEqual(known.sort());
  return Object.fromEntries(blocks);
}

function writeExamples(project: Project, blocks: Record<string, string>, anthropic: object): void {
  for (const name of ['bullmq', 'ioredis', 'pg', 'standardwebhooks']) {
    symlinkSync(join(ROOT, 'node_modules', name), join(project.folder, 'node_modules', name));
  }
  project.write('readback.config.ts', blocks['readback.config.ts']);
  project.write('tasks.jsonl', blocks.jsonl);
  for (const name of SCRIPTS) project.write(`${name}.mjs`, transformSync(blocks[`${name}.ts`], { loader: 'ts' }).code);
  project.write('scripts.mjs', SCRIPTS.map((name) => `await import('./${name}.mjs');\n`).join(''));
  // The scripted model, and a schedule whose latest tick is made up on any day of the week.
  project.write(
    'scripted.config.ts',
    `import config from './readback.config.ts';
     const schedules = config.schedules.map((schedule) => ({ ...schedule, catchUpMs: 7 * 86_400_000 }));
     export default { ...config, schedules, anthropic: ${JSON.stringify(anthropic)} };`,
  );
}

/** Gives the application its table, and the schedule a tick that it missed. Returns an API key. */
async function prepareDatabase(databaseUrl: string): Promise<string> {
  const overdue = scheduleId({ name: 'overdue', tenant: 'acme', cron: '0 6 * * MON-FRI', timezone: 'Europe/Berlin' });
  const db = new pg.Client(databaseUrl);
  await db.connect();
  await db.query('create table tickets (id integer, question text)');
  await db.query('insert into readback.schedules values ($1, 0)', [overdue]);
  await db.end();
  await using readback = await startReadback({ agents: [] }, { databaseUrl, roles: [] });
  return (await readback.keys.create({ tenant: 'acme', role: 'submitter', name: 'shop' })).secret;
}

/** Runs the scripts in one process, which the receiver keeps up. Reads its output until that has `count` endings. */
async function runScripts({ folder, env }: Project, count: number): Promise<string[]> {
  const child = spawn(process.execPath, ['scripts.mjs'], { cwd: folder, env, stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = once(child, 'close');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await closed;
  });
  const lines: string[] = [];
  for await (const [line] of on(createInterface(child.stdout), 'line', { close: ['close'] })) {
    lines.push(line);
    if (endings(lines).length === count) break;
  }
  return lines;
}

const endings = (lines: string[]): string[] => [...new Set(lines.filter((line) => line.startsWith('run.ended')))];

test.skipIf(noServers)('each example for upstream systems leads to a webhook at the receiver', SLOW, async () => {
  await using model = await startScriptedModel();
  await using redis = await startRedis();
  model.otherwise(() => ({ content: [text('On its way.')] }));
  const blocks = examples();
  const project = new Project();
  writeExamples(project, blocks, model.clientOptions);
  await project.useDatabase();
  const port = await freePort();
  Object.assign(project.env, {
    REDIS_URL: redis.url,
    READBACK_KEY: await prepareDatabase(project.env.DATABASE_URL),
    RECEIVER_PORT: String(port),
    WEBHOOK_URL: `http://127.0.0.1:${port}/`,
    WEBHOOK_SECRET: `whsec_${Buffer.alloc(32, 7).toString('base64')}`,
  });
  const server = project.spawn('start', '--port', '0', '--config', 'scripted.config.ts');
  project.env.READBACK_URL = String((await server.ready()).url);

  const [command, ...args] = blocks.sh.trim().split(' ');
  const [lines, fromFile] = await Promise.all([runScripts(project, 6), project.run(...args)]);

  expect(command).toBe('readback');
  expect(fromFile).toMatchObject({ code: 0, stdout: expect.stringContaining('2 created') });
  expect(endings(lines).sort()).toEqual([
    expect.stringMatching(/^run\.ended file:\S+ answered$/),
    expect.stringMatching(/^run\.ended schedule:overdue:\S+ answered$/),
    ...[981, 982, 983, 984].map((ticket) => `run.ended ticket-${ticket} answered`),
  ]);
  expect(lines).toEqual(expect.arrayContaining(['run.status', expect.stringMatching(/^[\da-f-]{36} true$/)]));
  expect(await server.stop()).toMatchObject({ code: 0 });
});
