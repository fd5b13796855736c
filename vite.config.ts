import { readFileSync } from 'node:fs';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vitest/config';
import { PAGE_POLICY } from './src/cli/content-policy.ts';
import { PACKED_SAMPLE, packSample } from './src/study/sample.ts';

/** Not for the development server, which needs inline scripts. */
const contentPolicy: Plugin = {
  name: 'content-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(/<meta charset.*/, `$&\n    <meta http-equiv="Content-Security-Policy" content="${PAGE_POLICY}" />`),
};

const sampleText = (): string => packSample((path) => readFileSync(`public/sample/${path}`, 'utf8'));

const packedSample: Plugin = {
  name: 'packed-sample',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: PACKED_SAMPLE, source: sampleText() });
  },
  configureServer({ middlewares }) {
    middlewares.use(`/${PACKED_SAMPLE}`, (_, response) => response.end(sampleText()));
  },
};

export default defineConfig({
  base: './',
  plugins: [react(), contentPolicy, packedSample],
  build: {
    outDir: 'dist/site',
    target: 'es2022',
    chunkSizeWarningLimit: 2000,
    license: { fileName: 'licences.md' },
    // The first screen's code comes as one file, where it would be some forty.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'first-screen', tags: ['$initial'] }] } } },
  },
  worker: { format: 'es' },
  test: { include: ['test/**/*.test.{ts,tsx}'], testTimeout: 120_000, maxWorkers: '100%' },
});
