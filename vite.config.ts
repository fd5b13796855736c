import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  base: './',
  plugins: [react()],
  build: { outDir: 'dist/site', target: 'es2022', chunkSizeWarningLimit: 2000, license: { fileName: 'licences.md' } },
  worker: { format: 'es' },
  test: { include: ['test/**/*.test.{ts,tsx}'], testTimeout: 120_000, maxWorkers: '100%' },
});
