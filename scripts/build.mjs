// Bundles the workspace into dist/. It needs no workspace links, so it also runs under npm.
import { execFileSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { build as buildPages } from 'vite';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());

for (const folder of ['.cache', 'dist']) mkdirSync(folder, { recursive: true });
const aside = mkdtempSync('.cache/build-');
process.on('exit', () => rmSync(aside, { recursive: true, force: true }));
const stale = new Set(filesIn('dist'));

/** File by file, and the entry points last, so that dist/ can be run at any moment of a build. */
function moveIntoDist() {
  const isEntry = (name) => dirname(name) === '.' || name.endsWith('.html');
  for (const name of filesIn(aside).sort((a, b) => isEntry(a) - isEntry(b))) {
    mkdirSync(dirname(join('dist', name)), { recursive: true });
    renameSync(join(aside, name), join('dist', name));
    stale.delete(name);
  }
}

const starter = {
  config: readFileSync('examples/starter/readback.config.ts', 'utf8'),
  test: readFileSync('examples/starter/readback.test.ts', 'utf8'),
  zod: manifest.peerDependencies.zod,
  nodeTypes: manifest.devDependencies['@types/node'],
};

const common = {
  outdir: aside,
  bundle: true,
  format: 'esm',
  external: Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }),
  logLevel: 'warning',
};

// Built apart, so that it shares no chunk with the server, and a module of Node's in it fails the build.
await build({
  ...common,
  entryPoints: { client: 'packages/client/src/index.ts' },
  platform: 'browser',
  target: 'es2022',
});
await build({
  ...common,
  entryPoints: {
    index: 'packages/cli/src/index.ts',
    cli: 'packages/cli/src/cli.ts',
    mcp: 'packages/mcp/src/index.ts',
    testing: 'packages/cli/src/testing/index.ts',
  },
  chunkNames: 'chunks/[name]-[hash]',
  splitting: true,
  platform: 'node',
  target: 'node26',
  define: { READBACK_VERSION: JSON.stringify(manifest.version), READBACK_STARTER: JSON.stringify(starter) },
});

const pages = resolve(aside, 'console');
// A test runner sets this too, and the pages would then get React's development build.
process.env.NODE_ENV = 'production';
await buildPages({ root: 'services/console', logLevel: 'warn', build: { outDir: pages, emptyOutDir: true } });
for (const name of filesIn(pages).filter((each) => /\.(js|css)$/.test(each))) {
  const bytes = readFileSync(join(pages, name));
  writeFileSync(join(pages, `${name}.gz`), gzipSync(bytes));
  writeFileSync(
    join(pages, `${name}.br`),
    brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
  );
}
moveIntoDist();

const types = join(aside, 'types');
const tsc = ['node_modules/typescript/bin/tsc', '--declaration', '--emitDeclarationOnly', '--noCheck'];
execFileSync(process.execPath, [...tsc, '--outDir', types], { stdio: 'inherit' });

// The workspace's packages are not published, so their declarations refer to each other by path.
const reached = new Set(
  Object.values(manifest.exports).flatMap((entry) => (entry.types ? join(aside, relative('dist', entry.types)) : [])),
);
for (const file of reached) {
  const source = readFileSync(file, 'utf8').replace(/(?<=(?:from |import\()['"])(\.|@readback\/)[^'"]*/g, (name) => {
    const [, workspace] = name.split('@readback/');
    const group = workspace && existsSync(join('packages', workspace)) ? 'packages' : 'services';
    const target = workspace ? join(types, group, workspace, 'src/index.ts') : join(dirname(file), name);
    const stem = target.replace(/\.[jt]s$/, '');
    reached.add(`${stem}.d.ts`);
    return `./${relative(dirname(file), stem).replaceAll('\\', '/')}.js`;
  });
  writeFileSync(file, source);
}
for (const name of filesIn(types)) if (!reached.has(join(types, name))) rmSync(join(types, name));
moveIntoDist();

for (const name of stale) rmSync(join('dist', name), { force: true });
