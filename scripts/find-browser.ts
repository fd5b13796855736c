import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];

/** The browser for tests: the one that ARCLENS_BROWSER names, or one on PATH, or Playwright's if it is there. */
export function findBrowser(): string | undefined {
  const chosen = process.env.ARCLENS_BROWSER;
  if (chosen && !existsSync(chosen)) throw new Error(`ARCLENS_BROWSER names ${chosen}, which does not exist.`);
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return chosen || [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}
