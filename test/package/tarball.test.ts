// The packed package, in a project that has its declared dependencies and nothing else.
import { execFileSync, spawnSync } from 'node:child_process';
import {
  copyFileSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { publint } from 'publint';
import { afterAll, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };

const ROOT = join(import.meta.dirname, '../..');
const project = mkdtempSync(join(tmpdir(), 'readback-package-'));
afterAll(() => rmSync(project, { recursive: true }));

const installed = join(project, 'node_modules/readback');
mkdirSync(installed, { recursive: true });
const packing = ['pack', '--ignore-scripts', '--no-update-notifier', '--loglevel=error', '--pack-destination', project];
const tarball = join(project, execFileSync('npm', packing, { cwd: ROOT, encoding: 'utf8' }).trim());
execFileSync('tar', ['-xzf', tarball, '-C', installed, '--strip-components=1']);
for (const name of [...Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }), '@types/node']) {
  mkdirSync(dirname(join(project, 'node_modules', name)), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules', name), join(project, 'node_modules', name));
}
writeFileSync(join(project, 'package.json'), '{ "type": "module" }');

function node(...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: project, env: {}, encoding: 'utf8' });
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

test('it holds the build, the console and the manual, and no test, source or path of this machine', () => {
  const files = globSync('**/*.*', { cwd: installed });
  const expected =
    /^(dist\/(console\/.*|(chunks\/)?[^/]+\.js|types\/packages\/.*\.d\.ts)|docs\/.*\.md|README\.md|package\.json)$/;

  expect(files.filter((file) => !expected.test(file) || /\.test\b|\/test\//.test(file))).toEqual([]);
  expect(files).toEqual(
    expect.arrayContaining(['dist/console/index.html', 'dist/console/licences.md', 'docs/tutorial.md']),
  );
  expect(files.filter((file) => readFileSync(join(installed, file), 'utf8').includes(`${ROOT}/`))).toEqual([]);
});

test('publint and attw find no fault', async () => {
  expect((await publint({ pkgDir: installed, pack: false, strict: true })).messages).toEqual([]);
  const attw = join(ROOT, 'node_modules/@arethetypeswrong/cli/dist/index.js');
  expect(node(attw, tarball, '--profile', 'esm-only', '--no-definitely-typed')).toContain('readback/testing');
});

test.each(['nodenext', 'preserve'])(
  "a consumer's types are inferred, with module %s and every declaration checked",
  (module) => {
    copyFileSync(join(import.meta.dirname, 'consumer.ts'), join(project, 'consumer.ts'));
    const compilerOptions = { strict: true, module, target: 'esnext', types: ['node'], noEmit: true };
    writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['consumer.ts'] }));
    expect(node(join(ROOT, 'node_modules/typescript/bin/tsc'))).toBe('');
  },
);

test('each entry point loads, by import and by require, and the client loads no server code', () => {
  const loadedBy = (load: string) =>
    node(
      '--eval',
      `require('node:module').registerHooks({ load: (url, context, next) => (console.log(url), next(url, context)) }); ${load}`,
    )
      .trim()
      .split('\n');

  const entries = Object.keys(manifest.exports).map((entry) => `readback${entry.slice(1)}`);
  expect(node('--print', `${JSON.stringify(entries)}.every((name) => Object.keys(require(name)).length > 0)`)).toBe(
    'true\n',
  );
  expect(loadedBy("import('readback/client')").filter((url) => !url.includes('eventsource-parser'))).toEqual([
    expect.stringMatching(/readback\/dist\/client\.js$/),
  ]);
  expect(loadedBy("import('readback')").filter((url) => /bullmq|pglite|anthropic|hono|\/pg\//.test(url))).toEqual([]);
});
