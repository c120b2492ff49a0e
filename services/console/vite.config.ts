import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  // With the route in the fragment, this lets a proxy serve the console under any prefix.
  base: './',
  plugins: [react()],
  resolve: { tsconfigPaths: true },
  build: {
    // The content security policy allows no data: URL.
    assetsInlineLimit: 0,
    license: { fileName: 'licences.md' },
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1_000,
  },
});
