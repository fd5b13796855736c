// Makes sure that there is a browser for the tests, or fails.
import { spawnSync } from 'node:child_process';
import { findBrowser } from './find-browser.ts';

function run(command: string): void {
  spawnSync(command, { shell: true, stdio: 'inherit' });
}

if (!findBrowser()) run('npx playwright install --no-shell chromium');
if (!findBrowser() && process.getuid?.() === 0) {
  run('apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y chromium');
}
const browser = findBrowser();
if (!browser) {
  console.error('The browser tests need Chrome or Chromium. Install one, or set ARCLENS_BROWSER to its path.');
  process.exit(1);
}
console.error(`Browser tests use ${browser}`);
