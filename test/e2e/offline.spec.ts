import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import type { Page } from '@playwright/test';
import { serve } from '../../src/cli/open-server.ts';
import { toyText } from '../toy.ts';
import { expect, goToView, panel, readTable, settled, test } from './steps.ts';
import { writeFolder } from './training-steps.ts';

test.use({ serviceWorkers: 'allow' });

const SITE = join(import.meta.dirname, '../../dist/site');
const FOLDER = '/~ana/my%20tools/arclens/';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/**
 * A plain host, which lets browsers keep its files for ten minutes as GitHub Pages does. Its second version has all its
 * code under other names, and none of the first one's.
 */
async function staticHost() {
  const host = { version: 1, server: createServer() };
  host.server.on('request', async ({ url = '' }, response) => {
    const path = url.startsWith(FOLDER) ? url.slice(FOLDER.length) || 'index.html' : 'nothing';
    const isNew = host.version === 2;
    const stored = isNew ? path.replace(/^assets\/(2\/)?/, (_, isOwn) => (isOwn ? 'assets/' : 'gone/')) : path;
    const bytes = await readFile(join(SITE, stored)).catch(() => undefined);
    if (!bytes) return void response.writeHead(404).end();
    const body =
      isNew && ['index.html', 'sw.js'].includes(path)
        ? String(bytes)
            .replace(/assets\/(?=\w)/g, 'assets/2/')
            .replace(/\b[\da-f]{16}\b/g, '$&2')
        : bytes;
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    response.writeHead(200, { 'Content-Type': type, 'Cache-Control': 'max-age=600' }).end(body);
  });
  await once(host.server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(host, { url: `http://127.0.0.1:${portOf(host.server)}${FOLDER}` });
}

const portOf = (server: Server) => (server.address() as AddressInfo).port;

async function stop(server: Server) {
  server.close().closeAllConnections();
  await once(server, 'close');
}

/** Stops the server, and empties the HTTP cache, so that only the service worker is left. */
async function goOffline(page: Page, server: Server) {
  await stop(server);
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
}

const storedUrls = (page: Page) =>
  page.evaluate(async () => {
    const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return lists.flat().map(({ url }) => url);
  });
const controlled = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const entryScript = (page: Page) => page.locator('script[src]').last().getAttribute('src');
const arcLabels = (page: Page) => page.locator('.tree-panel .arcs .label').first();

test('under a sub-path, one visit is enough to work offline, with the model that it used', async ({ page }) => {
  const { server, url } = await staticHost();
  await page.goto(`${url}#view=parse`);
  await expect(arcLabels(page)).toBeAttached();
  await controlled(page);
  const models = async () => (await storedUrls(page)).filter((stored) => stored.endsWith('.model'));
  await expect.poll(models).toEqual([`${url}models/en.model`]);
  await goOffline(page, server);

  await page.reload();
  await expect(page.getByText('The server cannot be reached')).toBeVisible();
  await expect(arcLabels(page)).toBeAttached();
  await page.getByRole('checkbox', { name: 'Swedish' }).check();
  await expect(page.getByText('sv.model could not be loaded, as the server cannot be reached')).toBeVisible();
  await goToView(page, 'Overview');
  await expect(panel(page, 'HDLAS by POS tag').locator('svg.figure')).toBeVisible();
  await goToView(page, 'Tagger');
  await expect(page.locator('svg.figure').first()).toBeVisible();
});

test('a new version shows at the next load, and a tab of the old one still starts its workers', async ({
  page,
  context,
}) => {
  const host = await staticHost();
  await page.goto(host.url);
  await controlled(page);
  host.version = 2;

  const newer = await context.newPage();
  await newer.goto(host.url);
  expect(await entryScript(newer)).toContain('assets/2/');
  await newer.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect
    .poll(() => newer.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null))
    .toBe(true);
  await goToView(page, 'Parse');
  await expect(arcLabels(page)).toBeAttached();

  await goOffline(newer, host.server);
  await goToView(newer, 'Compare');
  await newer.close();
  await expect(async () => {
    await page.goto('about:blank');
    await page.goto(host.url);
    expect(await entryScript(page)).toContain('assets/2/');
  }).toPass();
  await settled(page);
  expect((await storedUrls(page)).filter((stored) => /assets\/(?!2\/)/.test(stored))).toEqual([]);
});

test('files given to the command are never stored, and a later program on its port is not hidden', async ({ page }) => {
  const served = (sentences: number, port: number) => {
    const [location] = writeFolder({ 'gold.conllu': toyText(sentences, 1) });
    return serve(SITE, [{ location, path: 'gold.conllu' }], port);
  };
  const statistics = async () => (await readTable(panel(page, /statistics/i))).flat();
  let server = await served(23, 0);
  const port = portOf(server);
  await page.goto(`http://127.0.0.1:${port}/#view=data`);
  await controlled(page);
  await page.reload();
  await expect.poll(statistics).toContain('23');

  await stop(server);
  server = await served(47, port);
  await page.reload();
  await expect.poll(statistics).toContain('47');
  expect((await storedUrls(page)).filter((stored) => stored.includes('opened'))).toEqual([]);

  await stop(server);
  server = createServer((_, response) => response.end('another program'));
  await once(server.listen(port, '127.0.0.1'), 'listening');
  await page.reload();
  await expect(page.locator('body')).toHaveText('another program');
  await stop(server);
});
