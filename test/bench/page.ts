import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { findBrowser } from '../../scripts/find-browser.ts';
import type { Filter } from '../../src/analysis/filter.ts';
import { BIN, inScratch } from '../command.ts';
import { sharedPath } from '../data.ts';
import { startDrop } from '../e2e/steps.ts';
import { FILTERS, LARGE_STUDY } from './large-study.ts';

type Figure = { name: string; value: number; unit: string; peer?: number };

/**
 * Runs in the page, so that no time is spent outside it. `painted(isReady)` gives the time of the first frame
 * after the page has changed to be ready.
 */
export const PROBE = `
  window.probe = { longestTask: 0 };
  addEventListener('drop', () => (probe.dropped = performance.now()), true);
  new PerformanceObserver((tasks) => {
    probe.longestTask = Math.max(probe.longestTask, ...tasks.getEntries().map((task) => task.duration));
  }).observe({ type: 'longtask' });
  probe.has = (selector) => document.querySelector(selector) !== null;
  probe.painted = (isReady) => new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!isReady()) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    });
    observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  });
`;
const DRAWN = `probe.has('svg.figure') && !probe.has('.loading, .stale')`;
const COMPLETE = `${DRAWN} && !probe.has('[aria-busy=true]')`;
export const PATIENCE = { timeout: 300_000 };

/** Milliseconds from dropping a folder on the sample's screen to its charts. */
async function timeDrop(page: Page, url: string, folder: string): Promise<number> {
  await page.goto('about:blank');
  await page.goto(`${url}#study=sample`);
  await page.waitForFunction(COMPLETE, null, PATIENCE);
  await page.evaluate(`void (probe.charts = probe.painted(() => !location.hash.includes('study=sample') && ${DRAWN}))`);
  await startDrop(page, [folder]);
  const time = await page.evaluate<number>('probe.charts.then((time) => time - probe.dropped)');
  await page.waitForFunction(COMPLETE, null, PATIENCE);
  return time;
}

/** Milliseconds from a change of filter to the redrawn overview, and to all its intervals. */
function timeFilter(page: Page, filter: Filter): Promise<number[]> {
  const address = new URLSearchParams({
    study: new URLSearchParams(new URL(page.url()).hash.slice(1)).get('study') ?? '',
    filters: JSON.stringify([filter]),
  });
  return page.evaluate(`{
    const times = [probe.painted(() => ${DRAWN}), probe.painted(() => ${COMPLETE})];
    const start = performance.now();
    location.hash = ${JSON.stringify(`${address}`)};
    Promise.all(times).then((times) => times.map((time) => time - start));
  }`);
}

async function measure(page: Page, url: string, largeFolder: string): Promise<Figure[]> {
  await page.addInitScript(PROBE);
  const imported = await timeDrop(page, url, sharedPath('data/conll17'));
  await timeDrop(page, url, largeFolder);
  await page.evaluate('probe.longestTask = 0');
  const changes: number[][] = [];
  for (const filter of FILTERS) changes.push(await timeFilter(page, filter));
  const [redraw, intervals] = [0, 1].map((part) => Math.max(...changes.map((times) => times[part])));
  const longestTask = await page.evaluate<number>('probe.longestTask');
  return [
    { name: 'page: 36 files from drop to charts', value: imported },
    { name: 'page, 180 runs: redraw the overview after a filter change, slowest of 3', value: redraw },
    { name: 'page, 180 runs: all its intervals, 1,000 resamples, slowest of 3', value: intervals },
    { name: 'page, 180 runs: longest main-thread task meanwhile (0 if none reaches 50 ms)', value: longestTask },
  ].map((figure) => ({ ...figure, unit: 'ms' }));
}

/** The resident megabytes of the largest renderer, which holds the page and all its workers. */
export async function rendererMegabytes(session) {
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const kilobytes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join()], { encoding: 'utf8' });
  return Math.max(...kilobytes.trim().split(/\s+/).map(Number)) / 1024;
}

/** The probes are strings to evaluate, and storing the site for offline use would compete with what is timed. */
const TAB = { viewport: { width: 1440, height: 900 }, bypassCSP: true, serviceWorkers: 'block' } as const;

/** The built dashboard in Chromium, as `arclens open` serves it. */
export async function withPage<Result>(work: (page: Page, url: string) => Promise<Result>): Promise<Result> {
  const browser = await chromium.launch({ executablePath: findBrowser() });
  const server = spawn(process.execPath, [BIN, 'open', '--no-browser', '--port', '0']);
  try {
    const stopped = once(server, 'exit').then(() => Promise.reject(new Error('No server. Run `npm run build`.')));
    const [url] = await Promise.race([once(server.stdout, 'data'), stopped]);
    return await work(await browser.newPage(TAB), String(url).trim());
  } finally {
    server.kill();
    await browser.close();
  }
}

/** From the request for the page to the sample's charts, with nothing cached. */
export const benchFirstScreen = (): Promise<Figure[]> =>
  withPage(async (first, url) => {
    const times: number[] = [];
    for (let visit = 0; visit < 5; visit++) {
      const page = await first.context().browser().newPage(TAB);
      await page.addInitScript(`${PROBE}; probe.charts = probe.painted(() => ${DRAWN})`);
      await page.goto(url, { waitUntil: 'commit' });
      times.push(await page.evaluate('probe.charts'));
      await page.close();
    }
    return [
      { name: 'page: the first screen’s charts, median of 5', value: times.sort((a, b) => a - b)[2], unit: 'ms' },
    ];
  });

export const benchPage = (): Promise<Figure[]> =>
  inScratch((folder) => {
    for (const { path, source } of LARGE_STUDY) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      copyFileSync(source, join(folder, path));
    }
    return withPage((page, url) => measure(page, url, folder));
  });
