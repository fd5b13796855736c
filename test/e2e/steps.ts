import { readFile } from 'node:fs/promises';
import AxeBuilder from '@axe-core/playwright';
import { type BrowserContext, test as base, expect, type Locator, type Page } from '@playwright/test';

export { expect };

const VIOLATION = 'Against the content security policy:';
/** It also hears of what came before it, and of an `eval` whose failure is caught, which the console does not show. */
const REPORT_VIOLATIONS = `new ReportingObserver(
  (reports) => reports.forEach(({ body }) => console.error('${VIOLATION}', body.effectiveDirective, body.blockedURL, body.sourceFile)),
  { types: ['csp-violation'], buffered: true },
).observe()`;

/** Adds to `faults` what any page of the context, or any of their workers, does against its policy. */
export async function watchPolicy(context: BrowserContext, faults: string[]) {
  const watchWorkers = (page: Page) =>
    page.on('worker', (worker) => worker.evaluate(REPORT_VIOLATIONS).catch(() => undefined));
  context.pages().forEach(watchWorkers);
  context.on('page', watchWorkers);
  context.on('console', (message) => message.text().startsWith(VIOLATION) && faults.push(message.text()));
  await context.addInitScript(REPORT_VIOLATIONS);
}

/** Every test also fails on an uncaught error in the page, a request to another host, or a breach of the policy. */
export const test = base.extend<{ watched: undefined; standIns?: RegExp }>({
  /** The outside addresses that a test answers itself. */
  standIns: [undefined, { option: true }],
  watched: [
    async ({ page, context, baseURL, standIns }, use) => {
      const faults: string[] = [];
      page.on('pageerror', (error) => faults.push(error.message));
      context.on('request', (request) => {
        const url = request.url();
        if (standIns?.test(url)) return;
        if (/^(http|ws)/.test(url) && new URL(url).hostname !== new URL(baseURL ?? url).hostname) faults.push(url);
      });
      await watchPolicy(context, faults);
      await use(undefined);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export const panel = (page: Page, title: string | RegExp) => page.getByRole('region', { name: title, exact: true });

/** Waits until nothing is loading, intervals included. */
export async function settled(page: Page) {
  await expect(page.getByRole('heading', { level: 1 })).toBeAttached();
  await expect(page.locator('.loading, [aria-busy="true"]')).toHaveCount(0);
}

/** Opens the page, on the sample. `address` is what follows the `#`. */
export async function start(page: Page, address = '') {
  await page.goto(address ? `./#${address}` : './');
  await settled(page);
}

export async function goToView(page: Page, title: string) {
  await page.getByRole('navigation', { name: 'Views' }).getByRole('link', { name: title }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  await settled(page);
}

/** Drags files or folders from the disk onto the page, as the operating system does. */
export async function startDrop(page: Page, paths: string[]) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: paths, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
  }
}

/** Drops files or folders, and waits until they are in the user's study. */
export async function drop(page: Page, ...paths: string[]) {
  await startDrop(page, paths);
  await expect(page.getByRole('button', { name: 'Study: My study' })).toBeVisible({ timeout: 60_000 });
  await expect(page.getByText(/^Reading /)).toHaveCount(0);
  await settled(page);
}

/** The text of a table's cells, row by row, the header first. */
export const readTable = (within: Locator) =>
  within
    .locator('table tr')
    .evaluateAll((rows) => rows.map((row) => Array.from(row.children, (cell) => cell.textContent?.trim() ?? '')));

/** Chooses an item of the export menu in a panel, and gives the file that is saved. */
export async function exported(within: Locator, item: string | RegExp) {
  const page = within.page();
  await within.getByRole('button', { name: /^Export/ }).click();
  const saving = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: item }).click();
  const download = await saving;
  const bytes = await readFile(await download.path());
  return { name: download.suggestedFilename(), bytes, text: bytes.toString() };
}

/** What axe finds serious or critical on the page as it stands. */
export async function seriousViolations(page: Page) {
  const { violations } = await new AxeBuilder({ page }).options({ resultTypes: ['violations'] }).analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(
      ({ id, nodes }) =>
        `${id}: ${nodes
          .map(({ html }) => html)
          .slice(0, 3)
          .join(' ')}`,
    );
}
