// The command line and the library, for Node.
import { chmodSync, readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';

/** tfjs looks for these in `__dirname`. */
const wasmFiles: Plugin = {
  name: 'wasm-files',
  generateBundle() {
    for (const fileName of ['tfjs-backend-wasm.wasm', 'tfjs-backend-wasm-simd.wasm']) {
      const source = readFileSync(new URL(import.meta.resolve(`@tensorflow/tfjs-backend-wasm/dist/${fileName}`)));
      this.emitFile({ type: 'asset', fileName, source });
    }
  },
};

/** npm does this only as it first links the command, and each build writes the file anew. */
const executable: Plugin = { name: 'executable', writeBundle: () => chmodSync('dist/cli/arclens.js', 0o755) };

export default defineConfig({
  publicDir: false,
  plugins: [wasmFiles, executable],
  define: { __dirname: 'import.meta.dirname' },
  // Bundled code starts sooner, and tfjs's packages would be 280 MB of an install. So the package has no dependencies.
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: 'dist/cli',
    target: 'node20',
    license: { fileName: 'licences.md' },
    reportCompressedSize: false,
    // One flat folder, since the code finds the site and its threads and processes by paths from its own file.
    rolldownOptions: {
      input: ['src/cli/arclens.ts', 'src/cli/parse-thread.ts', 'src/cli/job-process.ts', 'src/library/library.ts'],
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
