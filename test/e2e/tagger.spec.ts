import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { Random } from '../../src/base/random.ts';
import { plantedGrid } from '../study/lab-results.ts';
import {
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
import { dropOn, fillForm, pick } from './tagger-steps.ts';
import { writeFolder } from './training-steps.ts';

const random = new Random(7);
const oneOf = (items: string[]) => items[Math.floor(random.next() * items.length)];
const coined = () => Array.from({ length: 4 }, () => oneOf([...'bdgklmt'])).join('a');

/** Five words each, so that folds are equal. The fourth word's tag is partly chance, so there are errors. */
const sentence = () => [
  ['The', 'DET'],
  [oneOf(['otter', 'heron', 'fish', `${coined()}ion`]), 'NOUN'],
  [oneOf(['swims', 'dives', 'fish', `${coined()}ed`]), 'VERB'],
  [oneOf(['fast', 'well']), oneOf(['ADV', 'ADV', 'ADV', 'ADJ'])],
  ['.', 'PUNCT'],
];
const sentences = (count: number) => Array.from({ length: count }, sentence);
const tagged = (count: number) =>
  sentences(count)
    .map((words) => `${words.map((word) => word.join('\t')).join('\n')}\n\n`)
    .join('');

const [corpus, raw, mapping, table, broken, planted] = writeFolder({
  'river/news.tt': tagged(100),
  'river/lore.tt': tagged(100),
  'river/README.txt': 'Sentences about a river.',
  'raw.txt': sentences(400)
    .map((words) =>
      words
        .map(([form]) => form)
        .join(' ')
        .replace(' .', '.'),
    )
    .join(' '),
  'merge.tsv': 'ADJ\tADV\n',
  'table.tsv': 'zzion\tVERB\n',
  'broken.conllu': '1\tThe\t_\tDET\t_\t_\t0\troot\t_\t_\n2\totter\n\n',
  'planted.json': JSON.stringify(plantedGrid()),
});

const press = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true }).click();
const meanOf = (cell: string) => Number.parseFloat(cell);

async function saved(page: Page, button: string | RegExp) {
  const saving = page.waitForEvent('download');
  await press(page, button);
  const download = await saving;
  const path = join(corpus, '..', download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

test('a visitor with no files sees the Brown grid, and a node of the tree selects its settings', async ({ page }) => {
  const { trials } = JSON.parse(readFileSync('public/tagger/brown-grid.json', 'utf8'));
  await start(page, 'view=tagger');
  const map = panel(page, 'Every setting: overall accuracy, held-out protocol');
  await expect(map.locator('.targets rect')).toHaveCount(16 * 17);
  const widest = trials.find(
    ({ protocol, source, bootstrap }) =>
      protocol === 'held-out' && bootstrap && [source, bootstrap].flatMap(Object.values).every((order) => order === 4),
  );
  const total = (part: number) => widest.tallies[0].reduce((sum, tally) => sum + tally[part] + tally[part + 2], 0);
  await expect(map.getByLabel(`4.4, 4.4: ${((100 * total(1)) / total(0)).toFixed(2)}`)).toBeVisible();

  const tree = panel(page, /^Regression tree of overall accuracy/);
  const node = tree.locator('.targets rect').nth(2);
  const [, rule, mean, count] = /^(.+): mean (\S+), (\d+) settings$/.exec(await node.getAttribute('aria-label'));
  await node.click();
  await page.reload();
  const chosen = panel(page, `Settings with ${rule}, held-out protocol`);
  await expect(chosen.locator('tbody tr')).toHaveCount(Number(count));
  const [, ...rows] = await readTable(chosen);
  expect(rows.reduce((sum, row) => sum + meanOf(row[1]), 0) / rows.length).toBeCloseTo(Number(mean), 1);
  await press(page, `Put ${rows[0][0]} in the form`);
  await expect(page.getByLabel('Bootstrap tag order', { exact: true })).toHaveValue(rows[0][0].at(-1));

  await expect(map).not.toContainText('different words');
  await page.getByRole('radio', { name: 'Unknown', exact: true }).check();
  await expect(panel(page, /^Every setting: accuracy on unknown words/)).toContainText('different words');
});

test('every figure of the paper’s protocol is called optimistic, on the page and in exports', async ({ page }) => {
  await start(page, 'view=tagger');
  await pick(page, 'Open a tagger or result', [planted]);
  await expect(page.getByText(/^source: news.tt/)).toBeVisible();
  await page.getByRole('radio', { name: /optimistic/ }).check();
  await page.getByRole('button', { name: 'Bootstrap tag order 4' }).click();
  await expect(panel(page, 'Settings with BT 4, paper’s protocol (optimistic)')).toBeVisible();
  const panels = await page.locator('.panel:has(.tools)').all();
  expect(panels).toHaveLength(7);
  for (const each of panels) {
    await expect(each).toContainText('optimistic');
    expect((await exported(each, 'CSV')).text).toContain('optimistic');
    if (await each.locator('svg.figure').count()) expect((await exported(each, 'SVG')).text).toContain('optimistic');
  }
});

test('a cross-validation joins the study, whose scorer agrees with it, and a mapping stands beside it', async ({
  page,
}) => {
  await start(page, 'view=tagger');
  await fillForm(page, 'Evaluate', [corpus]);
  await pick(page, 'Choose tagset mapping', [mapping]);
  await press(page, 'Cross-validate');
  const accuracy = panel(page, 'Cross-validated accuracy');
  await expect(accuracy.locator('tbody tr')).toHaveCount(2);
  const rows = await readTable(accuracy);
  const [, tags, overall] = rows.find(([name]) => name === 'Evaluation 2.2');
  const [, mappedTags, mapped] = rows.find(([name]) => name.includes('merge.tsv'));
  expect([tags, mappedTags]).toEqual(['6', '5']);
  expect(meanOf(mapped)).toBeGreaterThan(meanOf(overall) + 2);
  await expect(accuracy).toContainText('cannot be reverted');

  await accuracy.getByRole('button', { name: 'Evaluation 2.2', exact: true }).click();
  const genres = panel(page, 'Accuracy by genre, held-out protocol');
  await expect(genres).toContainText(overall);
  await page.reload();
  await expect(genres.locator('tbody th')).toHaveText(['All', 'lore', 'news']);
  expect(await seriousViolations(page)).toEqual([]);
  const news = genres.getByRole('row', { name: /^news/ }).getByRole('button');
  const errors = Math.round(5 * (100 - meanOf(await news.textContent())));
  await news.click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Sentences');
  await expect(page.getByText(new RegExp(`\\b${errors} words\\b`))).toBeVisible();

  await page.goBack();
  await page.getByRole('link', { name: 'Confusions' }).click();
  await expect(panel(page, /^source 2.2: confusions/).getByLabel(/^ADJ, ADV: [1-9]/)).toBeVisible();
  await goToView(page, 'Overview');
  await expect(page.getByRole('row', { name: /^source 2.2/ }).first()).toContainText(meanOf(overall).toFixed(2));
});

test('bootstrapping shows the control under both protocols, and its runs can be compared', async ({ page }) => {
  await start(page, 'view=tagger');
  const form = await fillForm(page, 'Bootstrap', [corpus], [raw]);
  await expect(form.getByLabel(/optimistic/)).not.toBeChecked();
  await form.getByLabel(/optimistic/).check();
  await form.getByLabel('Bootstrap tag order').selectOption('3');
  await form.getByLabel('Keep the final tagger').check();
  await press(page, 'Run bootstrapping');
  const both = panel(page, /^Bootstrapping, held-out protocol and paper/);
  await both.getByRole('button', { name: /^Table of/ }).click();
  expect((await readTable(both)).slice(1).map((row) => row.slice(0, 2))).toEqual(
    ['source 2.2 (control)', 'bootstrap 2.2.2.3', 'final 2.2.2.3'].flatMap((tagger) => [
      [tagger, 'held-out protocol'],
      [tagger, 'paper’s protocol (optimistic)'],
    ]),
  );
  await expect(page.getByText('raw.txt: 2,000 tokens, read as running text')).toBeVisible();
  await expect(panel(page, 'Tag text')).toBeVisible();
  await page.getByRole('radio', { name: /optimistic/ }).check();
  await page.getByRole('link', { name: 'Comparison' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Compare');
  await settled(page);
  await expect(page.getByRole('heading', { name: /optimistic ?: final 2.2.2.3 against optimistic/ })).toBeVisible();

  // The protocols test different sentences, so the study offers each by itself.
  await goToView(page, 'Overview');
  await page.goto(page.url().replace(/&hidden\w+=[^&]*/g, ''));
  await press(page, 'Show only river (1 of 10 folds)');
  await expect(panel(page, /^UPOS scores/).locator('tbody th')).toHaveText([
    'bootstrap 2.2.2.3',
    'final 2.2.2.3',
    'source 2.2',
  ]);
});

test('a tagger is trained, saved, opened and used with a morphological table', async ({ page }) => {
  await start(page, 'view=tagger');
  await fillForm(page, 'Train', [corpus]);
  await press(page, 'Train a tagger');
  const model = await saved(page, 'Save the tagger of Tagger 2.2');
  await press(page, 'Remove Tagger 2.2');
  await pick(page, 'Open a tagger or result', [model]);
  await page.getByLabel('Text to tag').fill('The fish fish well. The zzion <b>');
  await press(page, 'Tag');
  const output = panel(page, 'Tagged text');
  await expect(output.getByRole('listitem').first()).toHaveText('The DETfish NOUNfish VERBwell ADV. PUNCT');
  await expect(output).toContainText('zzion NOUN');

  await pick(page, 'Choose morphological table', [table]);
  await page.getByLabel('Output').selectOption('tagged');
  await press(page, 'Tag');
  await expect(output).toContainText('zzion VERB');
  expect(readFileSync(await saved(page, 'Save text.tagged.tt'), 'utf8')).toMatch(
    /^The\tDET\t?\nfish\tNOUN\t?\nfish\tVERB/,
  );
});

test('a grid that is cancelled or reloaded goes on from its finished parts', async ({ page, context }) => {
  await start(page, 'view=tagger');
  await fillForm(page, 'Grid', [corpus], [raw]);
  // A job is a worker. After the tokeniser's and 12 more, each gets an empty script, and so never ends.
  let [started, allowed] = [0, 13];
  await context.route(/assets\/job-[\w-]{8}\.js$/, (route) =>
    ++started <= allowed ? route.continue() : route.fulfill({ contentType: 'text/javascript', body: '' }),
  );
  await press(page, 'Run 256 settings');
  await expect(page.getByText('12 of 16 parts are done')).toBeVisible({ timeout: 90_000 });
  page.on('dialog', (dialog) => dialog.accept());
  await page.reload();
  await expect(page.getByText('12 of 16 parts are done')).toBeVisible();
  await press(page, 'Cancel Order grid');
  await expect(page.getByRole('progressbar')).toHaveCount(0);

  [started, allowed] = [0, Number.POSITIVE_INFINITY];
  await press(page, 'Cancelled. Resume');
  await expect(panel(page, /^Every setting/).locator('.targets rect')).toHaveCount(16 * 17, { timeout: 90_000 });
  expect(started).toBe(4 + 1);

  const result = await saved(page, 'Save the result of Order grid');
  const top = await readTable(panel(page, /^Top 10/));
  await press(page, 'Remove Order grid');
  await dropOn(panel(page, 'Experiments').getByRole('list'), [result]);
  await expect.poll(() => readTable(panel(page, /^Top 10/))).toEqual(top);
});

test('bad files are refused by name and line', async ({ page }) => {
  await start(page, 'view=tagger');
  await fillForm(page, 'Evaluate', [broken]);
  await press(page, 'Cross-validate');
  await expect(page.getByRole('alert')).toContainText('broken.conllu:2:');
  await press(page, 'Remove Evaluation 2.2');
  await pick(page, 'Open a tagger or result', [raw]);
  await expect(page.getByRole('alert')).toContainText('raw.txt: not a result of the tagger lab');
});

test('the sample can be cross-validated, and its figures are called model-labelled', async ({ page }) => {
  await start(page, 'view=tagger');
  await press(page, 'Or use a treebank of this study');
  await page.getByRole('menuitem').first().click();
  const study = page.getByRole('button', { name: /^Study: Tagging/ });
  await study.waitFor();
  await press(page, 'Cross-validate');
  expect((await exported(panel(page, 'Cross-validated accuracy'), 'CSV')).text).toContain('model-labelled');
  await expect(study).toContainText('model-labelled');
});

test('a study that version 1 saved opens with its form, result, runs and tagger', async ({ page }) => {
  await start(page);
  await startDrop(page, [join(import.meta.dirname, 'tagger-version-1.zip')]);
  await page.getByRole('button', { name: 'Study: Tagging river' }).waitFor();
  await goToView(page, 'Tagger');
  await expect(page.getByRole('button', { name: 'Remove raw.txt' })).toBeVisible();
  await expect(
    panel(page, /^Accuracy by genre/)
      .getByRole('button', { name: '100.00' })
      .first(),
  ).toBeVisible();
  await page.getByLabel('Text to tag').fill('Herons swim');
  await press(page, 'Tag');
  await expect(panel(page, 'Tagged text')).toContainText('Herons NOUNswim VERB');
});

test('settings and files that are entered while a file is being read are kept', async ({ page }) => {
  await start(page, 'view=tagger');
  const form = await fillForm(page, 'Bootstrap', [corpus]);
  await page.evaluate(`{
    const { stream } = Blob.prototype;
    const held = new Promise((release) => (window.release = release));
    Blob.prototype.stream = function () {
      return stream.call(this).pipeThrough(new TransformStream({ start: () => held }));
    };
  }`);
  await pick(page, 'Choose raw text', [raw]);
  await pick(page, 'Choose raw text', [table]);
  await form.getByLabel('Source tag order').selectOption('4');
  await page.evaluate('release()');
  await expect(form.getByRole('group', { name: 'Raw text' })).toContainText('2 files');
  await expect(form.getByLabel('Source tag order')).toHaveValue('4');
});
