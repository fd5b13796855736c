import { readFileSync } from 'node:fs';
import { findBrowser } from '../../scripts/find-browser.ts';
import { arclens } from '../command.ts';
import { hasShared, sharedPath } from '../data.ts';
import { SAMPLE_LANGUAGES } from '../sample.ts';
import { toyText } from '../toy.ts';
import { drop, expect, goToView, panel, readTable, seriousViolations, settled, start, test } from './steps.ts';
import { SOFTWARE_WEBGL, savedModels, train, writeFolder } from './training-steps.ts';

test.use({ launchOptions: { executablePath: findBrowser(), args: SOFTWARE_WEBGL } });

const LONG = { timeout: 200_000 };
const toyFiles = () => writeFolder({ 'toy/train.conllu': toyText(80), 'toy/dev.conllu': toyText(20, 2) });

function slice(code: string, part: string, from: number, to: number) {
  const sentences = readFileSync(sharedPath('data/treebanks', code, `${part}.conllu`), 'utf8').split('\n\n');
  return `${sentences.slice(from, to).join('\n\n')}\n\n`;
}

test('the main job, on slices of two real treebanks', async ({ page }) => {
  test.skip(!hasShared, 'needs the real treebanks');
  test.slow();
  await start(page);

  await test.step('drop the files, see their statistics and overlap, and correct a name', async () => {
    const folders = writeFolder({
      'en/train.conllu': slice('en', 'train', 0, 150) + slice('en', 'dev', 0, 3),
      'en/dev.conllu': slice('en', 'dev', 0, 40),
      'en/glove.txt': readFileSync(sharedPath('data/vectors/en.glove.6B.50d.subset.txt'), 'utf8'),
      'ko/train.conllu': slice('ko', 'train', 0, 300),
      'ko/dev.conllu': slice('ko', 'dev', 0, 50),
    });
    await drop(page, ...folders);
    const rows = await readTable(panel(page, /^Treebank/));
    expect(rows.find(([name]) => name === 'en')).toEqual(expect.arrayContaining(['153', '40']));
    expect(rows.find(([name]) => name === 'ko')).toEqual(expect.arrayContaining(['300', '50']));
    await expect(page.getByText(/3 of .* training/)).toBeVisible();
    const name = page.getByLabel('Treebank of ko/dev.conllu');
    await name.fill('Korean');
    await name.press('Enter');
    await expect(page.getByLabel('Treebank of ko/train.conllu')).toHaveValue('Korean');
  });

  let trained: string[][] = [];
  await test.step('train', async () => {
    await goToView(page, 'Train');
    await train(page, ['BASELINE', '−EXT', 'COMBINED'], 2);
    await expect(page.getByText('Korean has no word vectors, so it skips COMBINED.')).toBeVisible();
    await expect(savedModels(page)).toHaveCount(5, LONG);
    await expect(page.getByText(/cover [\d.]+% of the training words/)).toBeVisible();
    trained = (await readTable(panel(page, 'Runs'))).slice(1);
    // WebGL is there, but in software, which the default must pass over.
    expect(trained.map((row) => [row[1], row[6]])).toEqual(Array(5).fill(['2 of 2', 'wasm']));
    await expect(page.getByTitle('Backend in use: WebGL has no GPU here')).toHaveText('wasm');
    expect(await seriousViolations(page)).toEqual([]);
  });

  await test.step('the overview has each run’s best epoch, and the three charts', async () => {
    await goToView(page, 'Overview');
    const [header, ...rows] = await readTable(panel(page, 'LAS scores'));
    const shown = (treebank, system) =>
      rows.find(([name]) => name === system)[header.findIndex((title) => title.startsWith(treebank))].split(' ')[0];
    for (const [run, , , best] of trained) expect(shown(...run.split(' '))).toBe(best);
    expect(Number(shown('en', '−EXT'))).toBeGreaterThan(Number(shown('en', 'BASELINE')) + 10);
    for (const title of [/^HDLAS by frequency/, /^HDLAS by POS/, /by language/]) {
      await expect(panel(page, title).locator('svg.figure')).toBeVisible();
    }
  });

  await test.step('a click on a point lists its sentences, and shows trees with errors', async () => {
    await panel(page, /^HDLAS by POS/)
      .getByRole('button', { name: /^NOUN/ })
      .click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Sentences');
    await settled(page);
    await expect(page.locator('.tree-panel')).toContainText('wrong head');
    await expect(page.locator('.tree-panel')).toContainText('BASELINE');
  });

  await test.step('type a sentence, and see the tree that the command line gives with the same model', async () => {
    await goToView(page, 'Train');
    const saving = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Save the model of en COMBINED' }).click();
    const sentence = "The otter didn't crack <b>shells</b>.";
    const { stdout } = arclens(['parser', 'parse', await (await saving).path(), '-', '--text'], sentence);
    const words = stdout
      .trim()
      .split('\n')
      .filter((line) => /^\d+\t/.test(line))
      .map((line) => line.split('\t'));
    expect(words.length).toBeGreaterThan(8);

    await goToView(page, 'Parse');
    for (const box of await panel(page, 'Models').getByRole('checkbox').all()) await box.uncheck();
    await page.getByRole('group', { name: 'Models: en' }).getByLabel('COMBINED').check();
    await page.getByLabel('Text to parse').fill(sentence);
    await expect(page.locator('.tree-panel')).toContainText('shells');
    const drawn = await page.locator('.tree-panel svg text').allTextContents();
    expect(drawn).toEqual(expect.arrayContaining(words.flatMap((word) => [word[1], word[3], word[7]])));
    expect(await seriousViolations(page)).toEqual([]);
  });
});

test('a running job shows its time left and dev LAS in any view, and can be cancelled and retried', async ({
  page,
}) => {
  await start(page, 'view=train');
  await page.getByRole('button', { name: 'Try it on the sample' }).click();
  await expect(page.getByText('model-labelled', { exact: true })).toBeVisible();
  for (const name of SAMPLE_LANGUAGES.filter((language) => language !== 'Swedish')) {
    await page.getByRole('checkbox', { name }).uncheck();
  }
  await train(page, ['+POS'], 1000);
  await goToView(page, 'Data');
  expect((await readTable(panel(page, /^Treebank/))).find(([name]) => name === 'English (model-labelled)')).toEqual(
    expect.arrayContaining(['96', '24']),
  );
  const tray = panel(page, 'Jobs');
  await expect(tray).toContainText(/Swedish \+POS.*LAS \d.* left/, LONG);
  const workers = page.workers().length;
  await tray.getByRole('button', { name: 'Cancel Swedish +POS' }).click();
  await expect(tray).toHaveCount(0);
  await expect.poll(() => page.workers().length).toBe(workers - 1);
  await goToView(page, 'Train');
  await page.getByRole('button', { name: 'Retry Swedish +POS' }).click();
  await page.getByRole('button', { name: 'Cancel all' }).click();
  await expect(panel(page, 'Runs')).toContainText('cancelled');
});

test('trains vectors from raw text, and uses them with the neural tagger', async ({ page }) => {
  await start(page);
  await drop(page, ...toyFiles());
  await goToView(page, 'Train');
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Train from raw text for toy' }).click();
  await (await choosing).setFiles(writeFolder({ 'raw.txt': toyText(200).replace(/^\d+\t(\S+)\t.*\n/gm, '$1 ') }));
  await expect(page.getByRole('button', { name: 'toy.vec' })).toBeVisible(LONG);
  const opening = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Open a vector file for toy' }).click();
  await (await opening).setFiles(writeFolder({ 'notes.txt': 'Not vectors.' }));
  await expect(page.getByRole('alert')).toContainText('notes.txt');
  await train(page, ['−CHAR'], 2, { Tags: 'Neural tagger' });
  await expect(savedModels(page)).toHaveCount(1, LONG);
  await expect(page.getByText(/cover 100.0% of the training words/)).toBeVisible();
});

test('a retrained system keeps its old runs until a new one is done, and is then never averaged with them', async ({
  page,
}) => {
  await start(page);
  await drop(page, ...toyFiles());
  await goToView(page, 'Train');
  await page.getByLabel('Seeds').fill('2');
  await train(page, ['BASELINE'], 1);
  await expect(savedModels(page)).toHaveCount(2, LONG);
  await page.getByLabel('Seeds').fill('1');
  await train(page, ['BASELINE'], 1000);
  await page.getByRole('button', { name: 'Cancel all' }).click();
  await expect(panel(page, 'Runs')).toContainText('cancelled');
  await expect(savedModels(page)).toHaveCount(2);
  await train(page, ['BASELINE'], 6);
  await expect(savedModels(page)).toHaveCount(1, LONG);
  const [, ...runs] = await readTable(panel(page, 'Runs'));
  expect(runs.map((run) => run[1])).toEqual(['6 of 6']);
  await goToView(page, 'Overview');
  await expect(panel(page, 'LAS scores')).toContainText(runs[0][3]);
  await expect(panel(page, 'LAS scores')).not.toContainText('SD over seeds');
});

test('with a test set as gold, dev chooses the epoch and the test set is what is scored', async ({ page }) => {
  await start(page);
  const unlearnable = toyText(12, 3).replace(/\t(nsubj|det)\t/g, '\tdep\t');
  const files = { 'toy/train.conllu': toyText(80), 'toy/dev.conllu': toyText(20, 2), 'toy/test.conllu': unlearnable };
  await drop(page, ...writeFolder(files));
  await page.getByLabel('Role of toy/test.conllu').selectOption('gold');
  await expect(page.getByText('it chooses the epochs')).toBeVisible();
  await goToView(page, 'Train');
  await train(page, ['+POS'], 12);
  await expect(savedModels(page)).toHaveCount(1, LONG);
  expect((await readTable(panel(page, 'Runs')))[1][3]).toBe('100.00');
  await goToView(page, 'Overview');
  // Of the 19 words of the grammar's four patterns, 7 have a relation that training never saw.
  await expect(panel(page, 'LAS scores')).toContainText(((100 * 12) / 19).toFixed(2));
  await expect(panel(page, 'LAS scores')).not.toContainText('chose the best epoch');
});

test('a job that fails says why, and the others go on', async ({ page }) => {
  await start(page);
  const untagged = toyText(40).replace(/\t[A-Z]+\t/g, '\t_\t');
  await drop(page, ...writeFolder({ 'toy/train.conllu': untagged, 'toy/dev.conllu': toyText(8, 2) }));
  await goToView(page, 'Train');
  await train(page, ['BASELINE', '+POS'], 1);
  await expect(page.getByRole('alert')).toContainText('train.conllu: no word has a tag', LONG);
  await expect(savedModels(page)).toHaveCount(1, LONG);
});

test('trains and parses on forced WebGL', async ({ page }) => {
  test.slow();
  await start(page);
  await drop(page, ...writeFolder({ 'toy/train.conllu': toyText(24), 'toy/dev.conllu': toyText(8, 2) }));
  await goToView(page, 'Train');
  await train(page, ['−EXT'], 2, { Backend: 'WebGL' });
  await expect(savedModels(page)).toHaveCount(1, LONG);
  const [, onWebgl] = await readTable(panel(page, 'Runs'));
  expect(onWebgl[6]).toBe('WebGL');
  await goToView(page, 'Parse');
  await page.getByLabel('Text to parse').fill('the otter found a map.');
  await expect(page.locator('.tree-panel')).toContainText('root', LONG);

  await goToView(page, 'Train');
  await train(page, ['−EXT'], 2, { Backend: 'wasm' });
  await expect(panel(page, 'Runs')).toContainText(/wasm\s*done/, LONG);
  const [, onWasm] = await readTable(panel(page, 'Runs'));
  expect(Math.abs(Number(onWasm[3]) - Number(onWebgl[3]))).toBeLessThan(5);
});
