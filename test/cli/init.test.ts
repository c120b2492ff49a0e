import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { Project, SLOW } from './project.ts';

const textOf = ({ folder }: Project, name: string) => readFileSync(join(folder, name), 'utf8');
const manifestOf = (project: Project) => JSON.parse(textOf(project, 'package.json'));

async function npmTest({ folder }: Project) {
  const env = { PATH: process.env.PATH, HOME: folder, npm_config_update_notifier: 'false' };
  const { stdout, stderr } = await promisify(execFile)('npm', ['test'], { cwd: folder, env });
  expect(stderr).toBe('');
  return stdout;
}

test('an empty folder gets a project whose test passes, and a second init changes nothing', SLOW, async () => {
  const project = new Project();
  expect((await project.json('init')).wrote).toEqual([
    'readback.config.ts',
    'readback.test.ts',
    '.gitignore',
    'tsconfig.json',
  ]);
  expect(manifestOf(project)).toMatchObject({
    type: 'module',
    dependencies: { readback: `file:${join(import.meta.dirname, '../..')}`, zod: expect.stringMatching(/^\^4/) },
  });
  expect(await npmTest(project)).toMatch(/pass 3\n.*fail 0/);

  project.write('readback.config.ts', '// mine');
  expect(await project.json('init')).toEqual({ wrote: [], kept: ['readback.config.ts'] });
  expect(textOf(project, 'readback.config.ts')).toBe('// mine');
});

test('a CommonJS project keeps its files, its tests and its layout, and `npm test` runs both', SLOW, async () => {
  const project = new Project();
  const own = { name: 'shop', scripts: { test: 'node index.js' }, dependencies: { zod: '4', readback: '1' } };
  project.write('package.json', `\ufeff${JSON.stringify(own, null, '\t').replaceAll('\n', '\r\n')}`);
  project.write('index.js', "require('node:fs').writeSync(1, 'my own test\\n');");
  project.write('.gitignore', 'mine');

  expect(await project.json('init')).toEqual({
    wrote: ['readback.config.mts', 'readback.check.mts'],
    kept: ['.gitignore'],
  });

  expect(manifestOf(project)).toEqual({
    ...own,
    scripts: { ...own.scripts, posttest: 'node --test readback.check.mts' },
  });
  expect(textOf(project, 'package.json')).toMatch(/^\{\r\n\t"name"/);
  expect(textOf(project, '.gitignore')).toBe('mine');
  expect(await npmTest(project)).toMatch(/my own test.*pass 3/s);
  expect(await project.refusal('run', 'Hi', '--agent', 'other', '--data', 'data')).toContain('The config has: support');
});

test.each([
  [{ test: 'echo "Error: no test specified" && exit 1' }, { test: 'node --test readback.test.ts' }],
  [{ test: 'a', posttest: 'b' }, { pretest: 'node --test readback.check.ts' }],
  [{ test: 'a', posttest: 'b', pretest: 'c' }, { 'test:readback': 'node --test readback.check.ts' }],
])("of the scripts %j, npm's placeholder alone is replaced", async (scripts, added) => {
  const project = new Project();
  project.write('package.json', JSON.stringify({ scripts }));
  await project.json('init');
  expect(manifestOf(project).scripts).toEqual({ ...scripts, ...added });
});

test('a package.json that cannot be read is named, and nothing is written', async () => {
  const project = new Project();
  project.write('package.json', '{ "name": "shop", }');
  expect(await project.refusal('init')).toMatch(/^package.json cannot be read, so nothing was written/);
  expect(readdirSync(project.folder).sort()).toEqual(['node_modules', 'package.json']);
});

test('a project on zod 3 is told to upgrade, and one whose code is in a dotfile keeps its module type', async () => {
  const project = new Project();
  project.write('package.json', '{ "dependencies": { "zod": "^3.25.0" } }');
  expect(await project.refusal('init')).toMatch(/has zod \^3.25.0 and Readback needs \^4/);

  project.write('package.json', '{}');
  project.write('.eslintrc.js', 'module.exports = {};');
  expect((await project.json('init')).wrote).toContain('readback.config.mts');
  expect(manifestOf(project).type).toBeUndefined();
});
