import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Page } from '@playwright/test';
import { scratchFolder } from '../command.ts';
import { panel } from './steps.ts';

/** WebGL drawn by the processor: slow, but there on any machine. */
export const SOFTWARE_WEBGL = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];

/** Writes files into a new folder, and gives the paths of what is at its top. */
export function writeFolder(files: Record<string, string | Uint8Array>) {
  const folder = scratchFolder();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return [...new Set(Object.keys(files).map((path) => join(folder, path.split('/')[0])))];
}

/** Fills in the Train form, with the small preset, and starts. */
export async function train(
  page: Page,
  systems: string[],
  epochs: number,
  selects: Record<string, string | undefined> = {},
) {
  const matrix = panel(page, 'Systems');
  await matrix.getByLabel('All eight').check();
  await matrix.getByLabel('All eight').uncheck();
  for (const system of systems) await matrix.getByRole('checkbox', { name: system, exact: true }).check();
  const settings = panel(page, 'Settings');
  await settings.getByLabel('Epochs', { exact: true }).fill(String(epochs));
  for (const [name, label] of Object.entries({ Sizes: 'Small', ...selects })) {
    if (label) await settings.getByLabel(name, { exact: true }).selectOption({ label });
  }
  await page.getByRole('button', { name: /^Train \d+ runs?$/ }).click();
}

export const savedModels = (page: Page) => page.getByRole('button', { name: /^Save the model of/ });
