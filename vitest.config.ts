import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: { include: ['{packages,services,test}/**/*.test.ts'], testTimeout: 30_000, hookTimeout: 60_000 },
});
