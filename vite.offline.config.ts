// The service worker. It lists the site's files, so it is built after them.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { defineConfig } from 'vite';

const SITE = 'dist/site';
/**
 * A model is stored once it is used. The page reads the sample packed. `opened.json` is the server's list of a user's
 * files.
 */
const NOT_AT_ONCE = /^(models\/|sample\/|(opened\.json|sw\.js|licences\.md)$)/;

function revisionOf(url: string): string | null {
  if (url.startsWith('assets/')) return null;
  return createHash('sha256')
    .update(readFileSync(join(SITE, url)))
    .digest('hex')
    .slice(0, 16);
}

const files = readdirSync(SITE, { recursive: true, encoding: 'utf8' })
  .map((path) => path.replaceAll(sep, '/'))
  .filter((url) => !NOT_AT_ONCE.test(url) && statSync(join(SITE, url)).isFile())
  .sort()
  .map((url) => ({ url, revision: revisionOf(url) }));

export default defineConfig({
  publicDir: false,
  define: { KEPT_FILES: JSON.stringify(files) },
  build: {
    outDir: SITE,
    emptyOutDir: false,
    target: 'es2022',
    rolldownOptions: { input: 'workers/offline.ts', output: { format: 'iife', entryFileNames: 'sw.js' } },
  },
});
