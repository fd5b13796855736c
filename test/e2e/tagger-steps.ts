import type { Locator, Page } from '@playwright/test';
import { panel } from './steps.ts';

/** Presses a button that opens the file dialog, and picks these. */
export async function pick(page: Page, button: string, paths: string[]) {
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: button, exact: true }).click();
  await (await choosing).setFiles(paths);
}

/** Drags files or folders from the disk onto one of the form's fields. */
export async function dropOn(field: Locator, paths: string[]) {
  const session = await field.page().context().newCDPSession(field.page());
  await field.scrollIntoViewIfNeeded();
  const { x, y } = await field.boundingBox();
  const data = { items: [], files: paths, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await session.send('Input.dispatchDragEvent', { type, x: x + 20, y: y + 20, data });
  }
}

/** Gives the form its corpora. On the sample, the source starts a study. */
export async function fillForm(page: Page, task: string, source: string[], raw: string[] = []) {
  const form = panel(page, 'New experiment');
  await form.getByRole('radio', { name: task }).check();
  await dropOn(form.getByRole('group', { name: 'Tagged corpus' }), source);
  await page.getByRole('button', { name: /^Study: Tagging / }).waitFor();
  if (raw.length > 0) await pick(page, 'Choose raw text', raw);
  return form;
}
