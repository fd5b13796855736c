import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { build } from 'vite';
import { findBrowser } from '../../scripts/find-browser.ts';
import { expect, test } from './steps.ts';
import { SOFTWARE_WEBGL } from './training-steps.ts';

test.use({ launchOptions: { executablePath: findBrowser(), args: SOFTWARE_WEBGL } });

const wasm = createRequire(import.meta.url).resolve('@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm');
let script = '';

test.beforeAll(async () => {
  const lib = { entry: join(import.meta.dirname, 'webgl-worker.ts'), formats: ['iife'], name: 'checks' };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, minify: false, lib },
  });
  script = output[0].code;
});

/** Runs one of the checks of webgl-worker.ts in a new worker. */
async function check(page: Page, name: string) {
  await page.context().route('**/harness/', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page
    .context()
    .route('**/harness/*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: script }));
  await page
    .context()
    .route('**/harness/*.wasm', (route) => route.fulfill({ contentType: 'application/wasm', path: wasm }));
  await page.goto('./harness/');
  const result = await page.evaluate(
    (name) =>
      new Promise((resolve) => {
        const worker = new Worker('worker.js');
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = ({ message }) => resolve({ error: message });
        worker.postMessage(name);
      }),
    name,
  );
  expect(result.error).toBeUndefined();
  return result;
}

test('WebGL and wasm agree on the loss, gradients and update of a training step', async ({ page }) => {
  const { backends, loss, gradients, parameters } = await check(page, 'agreement');
  expect(backends).toEqual(['wasm', 'webgl']);
  expect(loss).toBeLessThan(1e-5);
  expect(gradients).toBeLessThan(1e-4);
  expect(parameters).toBeLessThan(1e-3);
});

test('shaders, textures and tensors stop growing after the first epoch, and read-backs are few', async ({ page }) => {
  const { epochs, readBacks } = await check(page, 'growth');
  expect(epochs[0].backend).toBe('webgl');
  expect(epochs[0].shaders).toBeGreaterThan(0);
  expect(epochs).toEqual(Array(4).fill(epochs[0]));
  expect(readBacks).toBe(3);
});

for (const [name, cause] of [
  ['lostContext', 'a lost context'],
  ['infiniteLoss', 'a loss that is not finite'],
]) {
  test(`after ${cause}, training goes on from the last epoch on wasm and says so`, async ({ page }) => {
    expect(await check(page, name)).toEqual({
      events: ['webgl', 'wasm', expect.stringContaining('WebGL failed in epoch 2')],
      epoch: 2,
      difference: 0,
    });
  });
}
