import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  build: {
    ssr: true,
    outDir: 'dist/cli',
    target: 'node20',
    // One flat folder, since the code finds the site and its threads and processes by paths from its own file.
    rolldownOptions: {
      input: ['src/cli/arclens.ts', 'src/cli/parse-thread.ts', 'src/cli/job-process.ts'],
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
