import { readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import type { Page, Worker } from '@playwright/test';
import { test as unwatched } from '@playwright/test';
import { toyText } from '../toy.ts';
import { drop, expect, goToView, panel, readTable, settled, start, startDrop, test, watchPolicy } from './steps.ts';
import { savedModels, train, writeFolder } from './training-steps.ts';

const LONG = { timeout: 100_000 };
const NO_MEMORY = 'There was not enough memory.';
const ENDED = 'The browser ended it';

/** Asks for more memory than a browser gives, outside any call. */
const exhaust = (worker: Worker) => worker.evaluate('void setTimeout(() => "x".repeat(2 ** 30))');
/** As when the browser ends a worker, the page gets no event. */
const end = (worker: Worker) => worker.evaluate('void setTimeout(close)');

const workerOf = (page: Page, name: string) => page.workers().findLast((worker) => worker.url().includes(`/${name}-`));
const tryAgain = (within) => within.getByRole('button', { name: 'Try again' }).click();
const toyFolder = () =>
  writeFolder({ 'toy/toy-ud-train.conllu': toyText(20), 'toy/toy-ud-dev.conllu': toyText(5, 2) })[0];

test('a job whose worker dies, or whose tab crashed, fails with the reason and can be retried', async ({ page }) => {
  // A crash is a page that ends without this event.
  await page.addInitScript(`addEventListener('pagehide', (event) => event.stopImmediatePropagation())`);
  await start(page);
  await drop(page, toyFolder());
  await goToView(page, 'Train');
  let starting = page.waitForEvent('worker');
  await train(page, ['BASELINE'], 1000);
  const runs = panel(page, 'Runs');
  for (const [fault, reason] of [
    [exhaust, NO_MEMORY],
    [end, ENDED],
    [() => page.reload(), 'The tab crashed during this job'],
  ]) {
    const worker = await starting;
    await expect(runs).toContainText(/ left/, LONG);
    await expect
      .poll(() => worker.evaluate('navigator.locks.query().then(({ held }) => held.length)'))
      .toBeGreaterThan(2);
    await fault(worker);
    await expect(page.getByRole('alert')).toContainText(reason);
    starting = page.waitForEvent('worker', (each) => each.url().includes('/job-'));
    await page.getByRole('button', { name: 'Retry toy BASELINE' }).click();
  }
  await starting;
  await page.getByRole('button', { name: 'Cancel all' }).click();
  await train(page, ['BASELINE'], 1);
  await expect(savedModels(page)).toHaveCount(1, LONG);
});

test('a dead analysis worker is replaced, and the study comes back as it was', async ({ page }) => {
  await start(page);
  const scores = await readTable(page.getByRole('main'));
  await exhaust(workerOf(page, 'analysis'));
  await expect(page.getByRole('alert')).toContainText(NO_MEMORY);
  await tryAgain(page);
  await settled(page);
  expect(await readTable(page.getByRole('main'))).toEqual(scores);

  // This time it dies as soon as it is given files.
  await workerOf(page, 'analysis').evaluate('void (Blob.prototype.arrayBuffer = () => new Promise(close))');
  await startDrop(page, writeFolder({ 'gold.conllu': toyText(5), 'system.conllu': toyText(5) }));
  const activity = page.getByRole('complementary', { name: 'Activity' });
  await expect(activity).toContainText(`The files were not added. The worker stopped. ${ENDED}`);
  await tryAgain(activity);
  await expect(page.getByRole('button', { name: 'Study: My study' })).toBeVisible();
  await expect(page.getByRole('main')).toContainText('100.0');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('typed text is parsed again after its worker has died, at work or idle', async ({ page }) => {
  await start(page, 'view=parse');
  const box = page.getByLabel('Text to parse');
  const tree = page.locator('.tree-panel');
  await box.fill('Time flies.');
  await expect(tree).toContainText('flies', LONG);
  await workerOf(page, 'job').evaluate('void (postMessage = close)');
  await box.fill('Dogs bark.');
  await expect(page.getByRole('alert')).toContainText(ENDED);
  await tryAgain(page);
  await expect(tree).toContainText('bark', LONG);

  const idle = workerOf(page, 'job');
  await Promise.all([idle.waitForEvent('close'), exhaust(idle)]);
  await box.fill('Cats purr.');
  await expect(tree).toContainText('purr', LONG);
});

test('a control whose code cannot be fetched says so, and the page lives on', async ({ page }) => {
  await start(page);
  await page.route('**/CategoryFilter-*', (route) => route.abort());
  await page.getByRole('button', { name: 'Filter', exact: true }).click();
  await expect(page.locator('.corner .error')).toContainText('CategoryFilter');
  await page.keyboard.press('Escape');
  await expect(panel(page, 'LAS scores')).toBeVisible();
});

test('a small gzip file that unpacks to a huge one is refused', async ({ page }) => {
  await start(page);
  await drop(page, ...writeFolder({ 'huge.conllu.gz': gzipSync(Buffer.alloc(1e8, `#${' '.repeat(999)}\n`)) }));
  await expect(page.getByRole('main')).toContainText('this unpacks to over 100 times its size');
});

unwatched('the policy binds the page on any host, and its workers on the local server', async ({ page, context }) => {
  const faults: string[] = [];
  await watchPolicy(context, faults);
  // As a static host sends it: with no header.
  const html = await readFile(new URL('../../dist/site/index.html', import.meta.url));
  await page.route('./', (route) => route.fulfill({ contentType: 'text/html', body: html }));
  await context.route('https://example.test/**', (route) =>
    route.fulfill({ headers: { 'Access-Control-Allow-Origin': '*' } }),
  );
  await start(page);
  expect(faults).toEqual([]);

  const send = `fetch('https://example.test/').then(() => 'sent', () => 'blocked')`;
  expect([await page.evaluate(send), await workerOf(page, 'analysis').evaluate(send)]).toEqual(['blocked', 'blocked']);
  await page.evaluate(`document.body.insertAdjacentHTML('beforeend', '<b id="probe" onclick="this.remove()">x</b>')`);
  await page.locator('#probe').dispatchEvent('click');
  await expect(page.locator('#probe')).toBeAttached();
  await expect
    .poll(() => faults.map((fault) => /[\w-]+-src\S*/.exec(fault)?.[0]).sort())
    .toEqual(['connect-src', 'connect-src', 'script-src-attr']);
});
