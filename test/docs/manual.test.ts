import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { dirname, join, normalize } from 'node:path';
import { expect, test, vi } from 'vitest';
import { Project, SLOW } from '../cli/project.ts';
import { blocksOf, PAGES, ROOT, textOf } from './pages.ts';

/** What the pages take for the reader's own files. */
const READERS_OWN = {
  'shop.ts': `type Refund = { refund_id: string; cents: number };
    export declare const shop: {
      owns(tenant: string, customer: string, order: string): Promise<boolean>;
      order(id: string, signal: AbortSignal): Promise<{ status: string; age_days: number }>;
      refund(input: { order_id: string; cents: number }, key?: string, signal?: AbortSignal): Promise<Refund>;
      findRefund(key: string): Promise<Refund | null>;
    };`,
  'readback.config.ts': "import { defineConfig } from 'readback'; export default defineConfig({ agents: [] });",
};

const codeOf = (page: string) => blocksOf(page).filter(({ language }) => language === 'ts');
const isExcerpt = ({ name }) => name?.startsWith('from ');

test('every block of TypeScript compiles against the built package', SLOW, () => {
  const project = new Project();
  for (const name of readdirSync(join(ROOT, 'node_modules')).filter((each) => !/^(\.|zod$)/.test(each))) {
    symlinkSync(join(ROOT, 'node_modules', name), join(project.folder, 'node_modules', name));
  }
  const compilerOptions = { strict: true, module: 'nodenext', types: ['node'], skipLibCheck: true, noEmit: true };
  project.write('package.json', '{ "type": "module" }');
  project.write(
    'tsconfig.json',
    JSON.stringify({ compilerOptions: { ...compilerOptions, target: 'esnext', allowImportingTsExtensions: true } }),
  );
  const files = PAGES.flatMap((page) => {
    mkdirSync(join(project.folder, page), { recursive: true });
    for (const [name, code] of Object.entries(READERS_OWN)) project.write(join(page, name), code);
    return codeOf(page).flatMap((block, at) =>
      isExcerpt(block) ? [] : [[join(page, block.name ?? `${at}.ts`), block.code]],
    );
  });
  for (const [path, code] of files) project.write(path, code);

  const tsc = [join(ROOT, 'node_modules/typescript/bin/tsc'), '--project', project.folder];
  expect(spawnSync(process.execPath, tsc, { encoding: 'utf8' })).toMatchObject({ stdout: '', status: 0 });
  expect(files.length).toBeGreaterThan(15);
});

test('every excerpt is in the example that it names', () => {
  const unindented = (code: string) => code.replace(/^ +/gm, '');
  const excerpts = PAGES.flatMap(codeOf).filter(isExcerpt);
  for (const { name, code } of excerpts) {
    expect(unindented(textOf(name.slice('from '.length)))).toContain(unindented(code.slice(code.indexOf('\n'))));
  }
  expect(excerpts).not.toEqual([]);
});

test("the tutorial's tests pass, and find the fault that it has the reader plant", SLOW, async () => {
  const project = new Project();
  await project.json('init');
  for (const { name, code } of codeOf('docs/tutorial.md')) project.write(name, code);
  const runTests = (...flags) =>
    spawnSync(process.execPath, ['--test', ...flags], { cwd: project.folder, env: {}, encoding: 'utf8' }).stdout;
  expect(runTests()).toMatch(/pass 3\n.*fail 0/);

  const { code } = codeOf('docs/tutorial.md').find(({ name }) => name === 'readback.config.ts');
  project.write('readback.config.ts', code.replace(/matches: .*/, 'matches: () => true,'));
  expect(runTests('--test-name-pattern=promises')).toContain('(matches_wrong)');
});

test('every command and option that a page gives exists', async () => {
  vi.stubGlobal('READBACK_VERSION', '0');
  const { program } = await import('../../packages/cli/src/program.ts').finally(vi.unstubAllGlobals);
  const lines = PAGES.flatMap((page) => [
    ...blocksOf(page).flatMap(
      ({ language, code }) => (language === 'sh' && code.match(/(?<=^|npx |\| )readback [^#\n]*/gm)) || [],
    ),
    ...(textOf(page).match(/(?<=`(npx )?)readback [a-z][^`\n]*/g) ?? []),
  ]);

  for (const line of lines) {
    const [, name, ...words] = line.split(/ +/);
    const group = program.commands.find((command) => command.name() === name);
    expect(group, line).toBeDefined();
    const named = (wanted) => group.commands.find((command) => command.name() === wanted);
    const command =
      named(words[0]) ??
      (/^[a-z]/.test(words[0] ?? '') && group.commands.length > 0 ? undefined : (named('list') ?? group));
    expect(command, line).toBeDefined();
    const options = [program, group, command].flatMap((each) => each.options.map(({ long }) => long));
    expect([...options, '--help'], line).toEqual(expect.arrayContaining(words.filter((word) => word.startsWith('--'))));
  }
  expect(lines.length).toBeGreaterThan(40);
});

test('every link and every path of the map leads somewhere', () => {
  const anchorsOf = (page: string) =>
    textOf(page)
      .match(/(?<=^#+ ).*/gm)
      .map((title) =>
        title
          .toLowerCase()
          .replace(/[^\w -]/g, '')
          .replaceAll(' ', '-'),
      );
  const dead = PAGES.flatMap((page) =>
    (textOf(page).match(/(?<=\]\()(?!https?:)[^)]+/g) ?? [])
      .filter((link) => {
        const [path, anchor] = link.split('#');
        const target = path ? normalize(join(dirname(page), path)) : page;
        return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
      })
      .map((link) => `${page}: ${link}`),
  );
  const paths = textOf('CONTRIBUTING.md').match(/(?<=`)(packages|services)\/[\w/.-]+(?=`)/g);
  expect([...dead, ...paths.filter((path) => !existsSync(join(ROOT, path)))]).toEqual([]);
});
