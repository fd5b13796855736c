import type { Page } from '@playwright/test';
import { conlluText } from '../conllu-text.ts';
import { expect, goToView, panel, seriousViolations, settled, start, test } from './steps.ts';
import { scores } from './storage-steps.ts';

const GOLD = conlluText('Ősz/NOUN/2/nsubj jön/VERB/0/root', 'Fű/NOUN/2/nsubj nő/VERB/0/root');
const LATIN_2 = Buffer.from(GOLD.replace('Ő', '\xd5').replace('ő', '\xf5').replace('ű', '\xfb'), 'latin1');

async function choose(page: Page, button: string, files: Record<string, string | Buffer>) {
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: button }).click();
  const list = Object.entries(files).map(([name, bytes]) => ({ name, mimeType: '', buffer: Buffer.from(bytes) }));
  await (await choosing).setFiles(list);
}

async function nameLatin2(page: Page) {
  const dialog = page.getByRole('dialog', { name: 'Name the encoding' });
  await expect(dialog.getByRole('button', { name: 'Use this encoding' })).toBeDisabled();
  await dialog.getByLabel('Encoding').selectOption('iso-8859-2');
  await expect(dialog).toContainText('Ősz');
  await dialog.getByRole('button', { name: 'Use this encoding' }).click();
}

test('a file that is not UTF-8 is read once its encoding is named, in a study and for the parser', async ({ page }) => {
  await start(page, 'view=data');
  await choose(page, 'Choose files', { 'gold.conllu': GOLD, 'old.conllu': LATIN_2 });
  await expect(panel(page, 'Notices')).toContainText('old.conllu:1: this is not UTF-8 text');
  await page.getByRole('button', { name: 'Name its encoding' }).click();
  await expect(page.getByRole('dialog')).toContainText('\ufffdsz');
  expect(await seriousViolations(page)).toEqual([]);
  await nameLatin2(page);
  await expect(page.getByText('1 system scored on 1 treebank')).toBeVisible();
  // A replacement that was asked for needs no advice on how to avoid it.
  await choose(page, 'Replace gold.conllu', { 'fixed.conllu': GOLD });
  await expect(page.getByText('Replaced the earlier gold.conllu.', { exact: true })).toBeVisible();
  await goToView(page, 'Overview');
  expect(await scores(page)).toEqual(['old 100.00']);

  await goToView(page, 'Parse');
  await choose(page, 'Annotate a file', { 'old.conllu': LATIN_2 });
  await nameLatin2(page);
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download old.parsed.conllu' }).click();
  expect(Buffer.concat(await (await (await saving).createReadStream()).toArray()).toString()).toContain('1\tŐsz\t');
});

test('the names of JavaScript’s own properties are ordinary in every view', async ({ page }) => {
  const gold = conlluText('__proto__/constructor/2/__proto__ toString/__proto__/0/root #/_/2/constructor');
  await start(page, 'view=data');
  await choose(page, 'Choose files', {
    'valueOf.gold.conllu': gold,
    '__proto__.conllu': gold.replace('2\t__proto__', '3\ttoString'),
    'constructor.conllu': gold.replace('\tconstructor', '\tvalueOf'),
    'other.gold.conllu': GOLD,
  });
  await expect(page.getByText('2 systems scored on 1 treebank.')).toBeVisible();
  await page.getByRole('button', { name: 'Remove other.gold.conllu' }).click();
  await goToView(page, 'Overview');
  expect(await scores(page)).toEqual(['__proto__ 66.67', 'constructor 100.00']);
  for (const link of await page.getByRole('navigation', { name: 'Views' }).getByRole('link').all()) {
    await link.click();
    await settled(page);
    expect(await page.locator('body').innerHTML()).not.toMatch(/native code|\[object |could not be shown/);
  }
});
