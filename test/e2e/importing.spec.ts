import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { BIN } from '../command.ts';
import { conlluText } from '../conllu-text.ts';
import { drop, expect, exported, goToView, panel, readTable, settled, start, test } from './steps.ts';
import { dumpDatabase, scores } from './storage-steps.ts';

const FIRST = 'Crabs/NOUN/2/nsubj shed/VERB/0/root shells/NOUN/2/obj ./PUNCT/2/punct';
const SECOND = 'Gulls/NOUN/2/nsubj eat/VERB/0/root them/PRON/2/obj ./PUNCT/2/punct';
const GOLD = conlluText(FIRST, SECOND);
/** LAS 7 of 8. */
const OUTPUT = conlluText(FIRST.replace('obj', 'obl'), SECOND);

/** Writes files into the test's own folder, and gives the path of that. */
function folderOf(files: Record<string, string | Uint8Array>) {
  const folder = test.info().outputPath('files');
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

test('a bad file stops nothing, each notice has its cure, and the grid corrects a guess', async ({ page }) => {
  const folder = folderOf({
    'sea/gold.conllu': GOLD,
    'sea/good.conllu': OUTPUT,
    'sea/broken.conllu': `${GOLD}1\tonly\tthree\n`,
    'sea/changed.conllu': conlluText(FIRST.replace('shells', 'shell'), SECOND),
    'sea/upper.conllu': GOLD.replaceAll('root', 'ROOT'),
  });
  await start(page);
  await drop(page, folder);
  await expect(page.getByText('2 files could not be used')).toBeVisible();
  expect(await scores(page)).toEqual(['good 87.50', 'upper 75.00']);

  await goToView(page, 'Data');
  await expect(panel(page, 'Notices')).toContainText('broken.conllu:11');
  await page.getByRole('checkbox', { name: 'Ignore the case of relations' }).check();
  await page.getByRole('button', { name: 'Score the matching sentences only' }).click();
  await page.getByLabel('System of files/sea/good.conllu').fill('<b>=1+1');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Remove files/sea/broken.conllu' }).click();
  await expect(page.getByRole('rowheader', { name: /broken/ })).toHaveCount(0);

  await goToView(page, 'Overview');
  const table = panel(page, 'LAS scores');
  expect(await scores(page)).toEqual(['<b>=1+1 87.50', 'changed 100.00', 'upper 100.00']);
  await expect(table).toContainText('1 of 2');
  await expect(table).toContainText('case of relations ignored');
  expect((await exported(panel(page, 'HDLAS by POS tag'), 'SVG')).text).toContain('&lt;b&gt;=1+1');
});

test('a picked zip with a tagger’s output is scored by its tags', async ({ page }) => {
  const tagged = conlluText('Crabs/NOUN shed/NOUN shells/NOUN ./PUNCT', 'Gulls/NOUN eat/VERB them/PRON ./PUNCT');
  const buffer = Buffer.from(zipSync({ 'gold.conllu': strToU8(GOLD), 'tagger.conllu': strToU8(tagged) }));
  await start(page);
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Choose files' }).click();
  await (await choosing).setFiles({ name: 'run.zip', mimeType: 'application/zip', buffer });
  await expect(panel(page, 'UPOS scores')).toContainText('87.50');
  await expect(page.getByRole('option', { name: 'LAS', exact: true })).toHaveCount(0);
});

test('training and dev files alone show their statistics and lead to Train', async ({ page }) => {
  await start(page);
  await drop(page, folderOf({ 'sea-train.conllu': GOLD, 'sea-dev.conllu': conlluText(SECOND) }));
  const [, row] = await readTable(panel(page, 'Treebank statistics'));
  expect(row).toEqual(['sea', '2', '8', '1', '4', '0.875', '14']);
  await expect(panel(page, 'Notices')).toContainText('overlaps');
  await page.getByRole('button', { name: 'Train parsers' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Train');
});

test('a file that is dropped again replaces the earlier one, and the page says so', async ({ page }) => {
  await start(page);
  await drop(page, folderOf({ 'gold.conllu': GOLD, 'parser.conllu': OUTPUT }));
  await drop(page, folderOf({ 'parser.conllu': GOLD.replaceAll('obj', 'obl') }));
  await expect(page.getByText(/^Replaced the earlier files/)).toBeVisible();
  await expect(panel(page, 'LAS scores')).toContainText('75.00');
});

test('a corrected gold file takes the place of one in a folder, whatever it is called', async ({ page }) => {
  await start(page, 'view=data');
  await drop(page, folderOf({ 'gold.conllu': GOLD, 'parser.conllu': OUTPUT }));
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: /^Replace .*gold/ }).click();
  await (await choosing).setFiles({ name: 'fixed.conllu', mimeType: 'text/plain', buffer: Buffer.from(OUTPUT) });
  await expect(page.getByText(/^Replaced the earlier .*gold/)).toBeVisible();
  await goToView(page, 'Overview');
  await expect(panel(page, 'LAS scores')).toContainText('100.00');
});

test('an exported report opens with the same scores, and says what it cannot offer', async ({ page }) => {
  await start(page);
  const before = await scores(page);
  const report = await exported(page.getByRole('banner'), /^Report/);
  await drop(page, folderOf({ [report.name]: report.text }));

  await expect(page.getByText('A saved report.')).toBeVisible();
  expect(await scores(page)).toEqual(before);
  await expect(panel(page, 'LAS scores')).toContainText('model-labelled');
  await expect(panel(page, 'HDLAS by frequency class').locator('svg.figure')).toBeVisible();
  for (const view of ['Compare', 'Sentences']) {
    await goToView(page, view);
    await expect(page.getByText('This needs the sentences')).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
});

test('arclens open FOLDER opens its files, keeps them once they are edited, and never shows stale ones', async ({
  page,
}) => {
  const folder = folderOf({ 'sea/gold.conllu': GOLD, 'sea/parser.conllu': OUTPUT });
  const server = spawn(process.execPath, [BIN, 'open', folder, '--no-browser', '--port', '0']);
  try {
    const [url] = await once(server.stdout, 'data');
    await page.goto(String(url).trim());
    await settled(page);
    expect(await scores(page)).toEqual(['parser 87.50']);
    await goToView(page, 'Data');
    expect((await dumpDatabase(page)).stores.items).toEqual([]);
    await page.getByLabel('System of files/sea/parser.conllu').fill('mine');
    await page.keyboard.press('Enter');
    await goToView(page, 'Overview');
    await page.reload();
    await expect.poll(() => scores(page)).toEqual(['mine 87.50']);
    folderOf({ 'sea/parser.conllu': `# corrected\n${GOLD}` });
    await page.reload();
    await expect.poll(() => scores(page)).toEqual(['parser 100.00']);
  } finally {
    server.kill();
  }
});

test('seeds give a mean and a spread, and the trees say whose seed is missing', async ({ page }) => {
  const folder = folderOf({
    'gold.conllu': GOLD,
    'bert/seed1.conllu': GOLD,
    'bert/seed2.conllu': OUTPUT,
    'lstm/seed1.conllu': OUTPUT,
  });
  await start(page);
  await drop(page, folder);
  const [, bert] = await readTable(panel(page, 'LAS scores'));
  expect(bert).toEqual(expect.arrayContaining([expect.stringMatching(/^93\.75/), (12.5 / Math.SQRT2).toFixed(2)]));

  await goToView(page, 'Sentences');
  const wrong = page.locator('[data-tree="bert"] .arc[data-kind="wrong label"]');
  await expect(wrong).toHaveCount(0);
  await page.getByLabel('Seed').selectOption('2');
  await expect(wrong).toHaveCount(1);
  await expect(panel(page, 'Sentence 1')).toContainText('no seed 2 of lstm');
});

test('a tagger has no place in the charts of LAS per language', async ({ page }) => {
  const tagged = conlluText(...[FIRST, SECOND].map((sentence) => sentence.replace(/\/\d\/\w+/g, '')));
  await start(page);
  await drop(page, folderOf({ 'gold.conllu': GOLD, 'parser.conllu': OUTPUT, 'tagger.conllu': tagged }));
  await start(page, `${new URL(page.url()).hash.slice(1)}&view=explore&show=languages`);
  const chart = panel(page, /per language$/);
  await expect(chart).toContainText(/not given by tagger/i);
  await expect(chart.locator('svg text', { hasText: /^(parser|tagger)$/ })).toHaveText(['parser']);
});
