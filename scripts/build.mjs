// Bundles the workspace into dist/. It needs no workspace links, so it also runs under npm.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { build } from 'esbuild';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const types = 'dist/types';

rmSync('dist', { recursive: true, force: true });

await build({
  entryPoints: { index: 'packages/cli/src/index.ts', cli: 'packages/cli/src/cli.ts' },
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  external: Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }),
  define: { READBACK_VERSION: JSON.stringify(manifest.version) },
  logLevel: 'warning',
});

const tsc = ['node_modules/typescript/bin/tsc', '--declaration', '--emitDeclarationOnly', '--noCheck'];
execFileSync(process.execPath, [...tsc, '--outDir', types], { stdio: 'inherit' });

// The workspace's packages are not published, so their declarations refer to each other by path.
for (const name of readdirSync(types, { recursive: true }).filter((name) => name.endsWith('.d.ts'))) {
  const file = join(types, name);
  const source = readFileSync(file, 'utf8').replace(/(?<=['"])@readback\/([\w-]+)(?=['"])/g, (_, workspace) => {
    const group = existsSync(join('packages', workspace)) ? 'packages' : 'services';
    return `./${relative(dirname(file), join(types, group, workspace, 'src/index.js')).replaceAll('\\', '/')}`;
  });
  writeFileSync(file, source.replace(/(?<=['"]\.[^'"]*)\.ts(?=['"])/g, '.js'));
}
