import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/find-browser.ts';

const port = Number(process.env.ARCLENS_TEST_PORT ?? 4719);
const baseURL = `http://127.0.0.1:${port}/`;

/** The tests run on the production build, so `npm run build` comes first. */
export default defineConfig({
  testDir: 'test/e2e',
  testMatch: '*.spec.ts',
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  outputDir: `test-results/${port}`,
  // A service worker would answer the requests that tests watch or replace. offline.spec.ts allows it.
  use: {
    baseURL,
    serviceWorkers: 'block',
    viewport: { width: 1440, height: 900 },
    launchOptions: { executablePath: findBrowser() },
  },
  webServer: { command: `node dist/cli/arclens.js open --no-browser --port ${port}`, url: baseURL },
});
