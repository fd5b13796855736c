import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { arclens } from '../command.ts';
import { conlluText } from '../conllu-text.ts';
import { toyText } from '../toy.ts';
import {
  drop,
  expect,
  exported,
  goToView,
  panel,
  readTable,
  seriousViolations,
  settled,
  start,
  startDrop,
  test,
} from './steps.ts';
import { savedModels, train, writeFolder } from './training-steps.ts';

const TOY_MODEL = join(import.meta.dirname, '../pipeline/version-1-hmm.model');

async function type(page: Page, text: string) {
  await page.getByLabel('Text to parse').fill(text);
  await settled(page);
}

async function pick(page: Page, button: string, path: string) {
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: button }).click();
  await (await choosing).setFiles(path);
}

const wordRow = (page: Page, form: string) =>
  page.getByRole('row').filter({ has: page.getByRole('rowheader', { name: form, exact: true }) });
const dialog = (page: Page) => page.getByRole('dialog', { name: 'Transitions' });

test('with all other hosts blocked, a typed sentence gets its tree, and only the model asked for is loaded', async ({
  page,
  context,
  baseURL,
}) => {
  await context.route(
    (url) => !url.href.startsWith(baseURL),
    (route) => route.abort(),
  );
  const fetched: string[] = [];
  context.on('request', (request) => fetched.push(...(request.url().match(/\w+\.model$/) ?? [])));
  await start(page);
  expect(fetched).toEqual([]);

  const sentence = "The keeper didn't mend <b>her</b> blorpish kettle.";
  await page.getByRole('link', { name: 'Parse' }).click();
  await type(page, sentence);
  await expect(page.locator('.tree-panel svg .word.unknown')).toContainText(['blorpish']);
  const { text } = await exported(panel(page, 'Sentence 1'), 'CoNLL-U');
  expect(text).toBe(arclens(['parser', 'parse', 'en', '-'], sentence).stdout);
  expect(await page.locator('.tree-panel .arcs .label').allTextContents()).toEqual(
    Array.from(text.matchAll(/^\d+(?:\t[^\t]*){6}\t([^\t]*)/gm), (match) => match[1]),
  );
  await expect(wordRow(page, 'keeper')).toContainText(/ of .*\d+%/);
  await expect(wordRow(page, 'blorpish')).toContainText('unknown');
  expect(fetched).toEqual(['en.model']);

  await page.getByRole('checkbox', { name: 'Swedish' }).check();
  await page.getByRole('button', { name: /^Hon såg/ }).click();
  await expect(page.locator('.tree-title')).toHaveText(['English', 'Swedish']);
  await expect(page.getByRole('list', { name: 'Legend' })).toContainText('the models disagree');
  await expect(page.locator('.arcs .arc[data-kind="disputed"]').first()).toBeAttached();
  expect(fetched).toEqual(['en.model', 'sv.model']);
  expect(await seriousViolations(page)).toEqual([]);
  await page.getByRole('button', { name: 'Card' }).first().click();
  await expect(page.getByRole('dialog')).toContainText(/EWT.*Credit.*CC BY-SA.*LAS \d\d\.\d.*a second.*MB/);
});

test('a changed tag changes the parse, until it is reset', async ({ page }) => {
  await start(page, 'view=parse');
  await type(page, 'I saw the ship sail.');
  const labels = page.locator('.tree-panel .arcs .label');
  const before = await labels.allTextContents();
  const tag = page.getByLabel('Tag of sail');
  await tag.selectOption((await tag.inputValue()) === 'VERB' ? 'NOUN' : 'VERB');
  await expect(labels).not.toHaveText(before);
  await page.getByRole('button', { name: 'Reset tags' }).click();
  await expect(labels).toHaveText(before);
});

test('tokenised text keeps its words, and a text past the limit is refused without harm', async ({ page }) => {
  await start(page, 'view=parse');
  await type(page, 'word '.repeat(5000));
  await expect(page.getByRole('alert')).toContainText('20,000 characters');
  await panel(page, 'Text').getByLabel('Read as').selectOption('Tokenised text');
  await type(page, "I don't know.\nDo you?");
  await expect(page.locator('.tree-panel svg .word')).toHaveText(['I', "don't", 'know.', 'Do', 'you?']);
  await expect(page.locator('.tree-panel')).toHaveCount(2);
});

test('a sample is parsed whichever format is chosen for the text', async ({ page }) => {
  await start(page, 'view=parse');
  const words = page.locator('.tree-panel svg .word');
  await panel(page, 'Text').getByLabel('Read as').selectOption('CoNLL-U');
  await settled(page);
  await expect(words.first()).toHaveText('I');
  await page.getByRole('button', { name: /^I saw the ship/ }).click();
  await expect(words).toHaveText(['I', 'saw', 'the', 'ship', 'sail', '.']);
});

test('a file that is no model is refused, and the model of its name stays', async ({ page }) => {
  const [damaged] = writeFolder({ 'version-1-hmm.model': 'cut short' });
  await start(page, 'view=parse');
  await pick(page, 'Open a model file', TOY_MODEL);
  await expect(page.locator('.model-row :checked')).toHaveAccessibleName('version-1-hmm.model');
  await pick(page, 'Open a model file', damaged);
  await expect(page.getByRole('alert')).toContainText('version-1-hmm.model: not an arclens parser model');
  await type(page, 'otter found');
  await expect(page.locator('.tree-panel svg .word')).toHaveText(['otter', 'found']);
});

test('the transitions go forward and back, through a SWAP, to the tree', async ({ page }) => {
  await start(page, 'view=parse');
  await startDrop(page, [TOY_MODEL]);
  await expect(page.locator('.model-row :checked')).toHaveAccessibleName('version-1-hmm.model');
  await type(page, 'what otter wanted to mend');
  await page.getByRole('button', { name: 'Step through' }).click();
  const [stack, buffer] = ['stack', 'buffer'].map((name) => panel(page, name).locator('bdi'));
  await expect(buffer).toHaveText(['what', 'otter', 'wanted', 'to', 'mend', 'ROOT']);
  await page.keyboard.press('ArrowRight');
  await expect(stack).toHaveText(['what']);
  await expect(dialog(page).getByRole('status')).toContainText(/^SWAP puts .*what.* back behind .*otter/);
  await dialog(page).getByRole('button', { name: 'Forward' }).click();
  await expect(buffer).toHaveText(['otter', 'what', 'wanted', 'to', 'mend', 'ROOT']);
  await dialog(page).getByRole('button', { name: 'Back' }).click();
  await expect(stack).toHaveText(['what']);
  await expect(dialog(page).locator('.arcs .label')).toHaveCount(0);
  expect(await seriousViolations(page)).toEqual([]);
  await dialog(page).getByRole('slider').press('End');
  await expect(dialog(page).locator('.arcs .label')).toHaveText(['obj', 'nsubj', 'root', 'mark', 'xcomp:to']);
});

test('a tree of a trained run leads to the oracle’s costs and the first wrong step', async ({ page }) => {
  const dev = conlluText('otter/NOUN/2/obj found/VERB/0/root ./PUNCT/2/punct') + toyText(3, 2);
  await start(page, 'view=sentences');
  await expect(page.locator('.tree-panel')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Step through' })).toHaveCount(0);
  await drop(page, ...writeFolder({ 'toy/train.conllu': toyText(120), 'toy/dev.conllu': dev }));
  await goToView(page, 'Train');
  await train(page, ['+POS'], 4);
  await savedModels(page).waitFor({ timeout: 90_000 });
  await goToView(page, 'Sentences');
  await page.getByRole('button', { name: 'Step through' }).click();
  await dialog(page).getByRole('button', { name: 'First goes wrong at step 2' }).click();
  await expect(dialog(page).getByRole('status')).toContainText('should be obj. The oracle would take LEFT-ARC obj.');
  const rows = (await readTable(panel(page, 'Actions'))).map((row) => [row[0], row[4]]);
  expect(rows.slice(0, 2)).toEqual([
    ['Action', 'Oracle’s cost'],
    ['LEFT-ARC nsubj taken', '1'],
  ]);
  expect(rows).toContainEqual(['LEFT-ARC obj', '0']);
  await expect(dialog(page)).not.toContainText('differently');
});

test('a whole file comes back as the command line gives it, and a bad one is refused', async ({ page }) => {
  const [text, bad] = writeFolder({
    'story.txt': 'She likes rain.\r\nOf the the, but never kettle which.\r\nHe left.',
    'bad.conllu': '1\tShe\t_\n',
  });
  await start(page, 'view=parse');
  await pick(page, 'Annotate a file', bad);
  await expect(page.getByRole('alert')).toContainText('bad.conllu:1: expected 10');
  await page.getByLabel('Least confident sentences first').check();
  await startDrop(page, [text]);
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download story.parsed.conllu' }).click();
  const saved = await readFile(await (await saving).path(), 'utf8');
  expect(saved).toMatch(/^# sent_id = 2\n/);
  expect(saved).toBe(arclens(['parser', 'parse', 'en', text, '--least-confident-first']).stdout);
});

test('a term explains itself, and HDLAS has a worked tree', async ({ page }) => {
  await start(page);
  await page.getByRole('button', { name: 'What is HDLAS?' }).click();
  await expect(page.locator('.verdicts')).toHaveText(['LAS✓✓✓✓✓✓✗6 of 7', 'HDLAS✓✗✓✗✓✓✗4 of 7']);
  expect(await seriousViolations(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await page.getByRole('heading').getByRole('button', { name: 'frequency class' }).click();
  await expect(page.getByRole('dialog')).toContainText('relative frequency');
});
