// The built package, as a browser application sees it.
import { spawnSync } from 'node:child_process';
import { mkdir, mkdtemp, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { build } from 'esbuild';
import { afterAll, expect, test } from 'vitest';

const root = resolve(import.meta.dirname, '../..');
const project = await mkdtemp(join(tmpdir(), 'readback-client-'));
afterAll(() => rm(project, { recursive: true }));

const SOURCE = `
import { createClient, ReadbackError, type RunStatus } from 'readback/client';

const { runs, approvals } = createClient({ baseUrl: '/api', fetch });
const run = await runs.submit({ agent: 'support', actor: { id: 'C-17' }, input: 'Hello.' });
export const status: RunStatus = (await runs.wait(run.id, { signal: AbortSignal.timeout(1) })).status;
for await (const event of runs.events(run.id)) if (event.type === 'text.delta') document.body.append(event.text);
for await (const { id } of approvals.list({ run: run.id })) await approvals.deny(id, { actor: { id: 'staff' } });
export const isRefusal = (error: unknown) => error instanceof ReadbackError && error.code === 'wrong_state';

// @ts-expect-error A task needs an actor.
runs.submit({ agent: 'support', input: 'Hello.' });
// @ts-expect-error There is no such status.
runs.list({ status: 'done' });
`;
const compilerOptions = { strict: true, module: 'nodenext', target: 'es2022', lib: ['es2022', 'dom'], types: [] };

await mkdir(join(project, 'node_modules'));
await symlink(root, join(project, 'node_modules/readback'), 'junction');
await writeFile(join(project, 'page.mts'), SOURCE);
await writeFile(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['page.mts'] }));

test('it bundles for a browser, with the event parser and nothing else', async () => {
  const { metafile, outputFiles } = await build({
    entryPoints: [join(project, 'page.mts')],
    platform: 'browser',
    format: 'esm',
    bundle: true,
    minify: true,
    metafile: true,
    write: false,
  });

  const names = Object.keys(metafile.inputs).map((file) => file.match(/eventsource-parser/)?.[0] ?? basename(file));
  expect([...new Set(names)].sort()).toEqual(['client.js', 'eventsource-parser', 'page.mts']);
  expect(outputFiles[0].contents.length).toBeLessThan(20_000);
});

test("its types check without Node's, and need no package but zod", () => {
  const tsc = [join(root, 'node_modules/typescript/bin/tsc'), '--project', project, '--noEmit', '--listFiles'];
  const { stdout, status } = spawnSync(process.execPath, tsc, { encoding: 'utf8' });

  const strays = stdout.split(/\r?\n/).filter((line) => {
    const isExpected = /\/(node_modules\/zod\/.*|types\/packages\/(client|core)\/.*|lib\.[\w.]+|page\.m)ts$/.test(line);
    return line !== '' && !isExpected;
  });
  expect([strays, status]).toEqual([[], 0]);
});
