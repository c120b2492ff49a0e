import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

const PUBLIC_NAMES: Record<string, string> = { cli: 'readback', client: 'readback/client', mcp: 'readback/mcp' };

// Tests lie outside tsconfig.json's `include`, so its `paths` do not reach them.
const workspace = ['packages', 'services'].flatMap((group) =>
  readdirSync(join(import.meta.dirname, group)).map((name) => ({
    find: new RegExp(`^(@readback/${name}${name in PUBLIC_NAMES ? `|${PUBLIC_NAMES[name]}` : ''})$`),
    replacement: join(import.meta.dirname, group, name, 'src/index.ts'),
  })),
);

const kit = join(import.meta.dirname, 'packages/cli/src/testing/index.ts');

export default defineConfig({
  resolve: { alias: [...workspace, { find: 'readback/testing', replacement: kit }] },
  test: {
    include: ['{packages,services,test}/**/*.test.ts'],
    globalSetup: 'test/support/global-setup.ts',
    maxWorkers: 2,
    // Files pass on what is slow to make: loaded libraries, and emptied databases.
    isolate: false,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
