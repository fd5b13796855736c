import { readFile } from 'node:fs/promises';
import type { BrowserContext, BrowserType, Page } from '@playwright/test';
import { findBrowser } from '../../scripts/find-browser.ts';
import { expect, test as inMemory, panel, readTable } from './steps.ts';

/** A browser whose storage is on the disk, as a user's is. Launched again, it has what it had. */
export function launchWithProfile(browser: BrowserType) {
  const { baseURL, viewport, serviceWorkers } = inMemory.info().project.use;
  const profile = inMemory.info().outputPath('profile');
  return browser.launchPersistentContext(profile, { executablePath: findBrowser(), baseURL, viewport, serviceWorkers });
}

export const test = inMemory.extend({
  context: async ({ playwright }, use) => {
    const context = await launchWithProfile(playwright.chromium);
    await use(context);
    await context.close();
  },
});

/**
 * Counts, in `epochs.trained`, the checkpoints that each page sets out to write. At the one numbered `epochs.stallAt`
 * training stands still, with that epoch unsaved, until `epochs.goOn()`. So no test races against training.
 */
export const watchEpochs = (context: BrowserContext) =>
  context.addInitScript(`{
    window.epochs = { trained: 0 };
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      if (this.name !== 'checkpoints' || ++epochs.trained !== epochs.stallAt) return put.apply(this, args);
      return new Promise((resolve) => (epochs.goOn = resolve));
    };
  }`);

export const epochsTrained = (page: Page) => page.evaluate<number>('epochs.trained');

export async function stallAt(page: Page, epoch: number, start: () => Promise<unknown>) {
  await page.evaluate(`epochs.stallAt = ${epoch}`);
  await start();
  await expect.poll(() => epochsTrained(page), { timeout: 100_000 }).toBeGreaterThanOrEqual(epoch);
}

export async function savedModel(page: Page, run: string) {
  const saving = page.waitForEvent('download', { timeout: 100_000 });
  await page.getByRole('button', { name: `Save the model of ${run}`, exact: true }).click({ timeout: 100_000 });
  return readFile(await (await saving).path());
}

/** `system score` for each row of the Overview's table. */
export async function scores(page: Page) {
  const [, ...rows] = await readTable(panel(page, 'LAS scores'));
  return rows.map(([system, score]) => `${system} ${score.split(' ')[0]}`);
}

export type DatabaseDump = { version: number; stores: Record<string, [key: unknown, value: unknown][]> };

/** All that the page has stored. A blob is given as `{ base64 }`. */
export const dumpDatabase = (page: Page): Promise<DatabaseDump> =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await done(indexedDB.open('arclens'));
    const stores = {};
    for (const name of database.objectStoreNames) {
      const store = database.transaction(name).objectStore(name);
      const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
      stores[name] = [];
      for (const [at, value] of values.entries()) {
        const bytes = value instanceof Blob && new Uint8Array(await value.arrayBuffer());
        const base64 = bytes && btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
        stores[name].push([keys[at], bytes ? { base64 } : value]);
      }
    }
    database.close();
    return { version: database.version, stores };
  });

/** Writes a database with the stores of version 1, without any of arclens's code. */
export async function loadDatabase(page: Page, dump: DatabaseDump) {
  await page.goto('./icon.svg');
  await page.evaluate(async ({ version, stores }) => {
    const opening = indexedDB.open('arclens', version);
    opening.onupgradeneeded = () => {
      for (const [name, rows] of Object.entries(stores)) {
        const keyPath = name === 'items' ? ['study', 'kind', 'id'] : undefined;
        const store = opening.result.createObjectStore(name, { keyPath });
        if (name === 'items' || name === 'results') store.createIndex('hashes', 'hashes', { multiEntry: true });
        for (const [key, value] of rows) {
          const blob = value.base64 && new Blob([Uint8Array.from(atob(value.base64), (byte) => byte.charCodeAt(0))]);
          store.put(blob || value, keyPath ? undefined : key);
        }
      }
    };
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    opening.result.close();
  }, dump);
}
