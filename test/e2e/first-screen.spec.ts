import { gzipSync } from 'node:zlib';
import { SAMPLE_LANGUAGES, SAMPLE_SYSTEMS } from '../sample.ts';
import { expect, exported, goToView, panel, readTable, settled, start, test } from './steps.ts';

test('the first screen is a finished analysis of the sample, in under 300 kB of script', async ({ page, context }) => {
  const scripts: Promise<Buffer>[] = [];
  context.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
  await start(page);

  await expect(page.getByRole('button', { name: 'Study: Sample' })).toContainText('model-labelled');
  const [, ...rows] = await readTable(panel(page, 'LAS scores'));
  expect(rows.map(([system]) => system)).toEqual(SAMPLE_SYSTEMS);
  for (const [, mean] of rows) expect(mean).toMatch(/^\d\d\.\d\d \[\d\d\.\d\d, \d\d\.\d\d\]$/);
  for (const title of ['HDLAS by frequency class', 'HDLAS by POS tag', 'LAS by language']) {
    await expect(panel(page, title).locator('svg.figure')).toBeVisible();
  }
  const sizes = (await Promise.all(scripts)).map((script) => gzipSync(script).length);
  expect(sizes.length).toBeGreaterThan(2);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(300_000);
});

test('the address holds the view, so Back undoes a step and a link restores it', async ({ page }) => {
  await start(page);
  await page.getByRole('checkbox', { name: '+POS' }).uncheck();
  await page.getByLabel('Metric', { exact: true }).selectOption('UAS');
  await panel(page, 'UAS by POS tag').getByRole('button', { name: /^VERB/ }).click();
  const chip = page.getByRole('button', { name: 'Remove POS tag: VERB' });
  await expect(chip).toBeVisible();

  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Sentences');
  await expect(chip).toBeVisible();
  await expect(page.getByRole('checkbox', { name: '+POS' })).not.toBeChecked();

  await page.goBack();
  await expect(panel(page, 'UAS scores')).toBeVisible();
  await expect(chip).toBeHidden();
  await page.goBack();
  await expect(panel(page, 'LAS scores').getByRole('rowheader')).toHaveText(
    SAMPLE_SYSTEMS.filter((system) => system !== '+POS'),
  );
});

test('a chart works from the keyboard, and its tooltip agrees with the table behind it', async ({ page }) => {
  await start(page);
  const chart = panel(page, 'HDLAS by POS tag');
  const toggle = chart.getByRole('button', { name: /^Table of/ });
  await toggle.click();
  const [, , [tag, words, baseline]] = await readTable(chart);
  await toggle.click();

  await chart.getByRole('button', { name: /^Export/ }).focus();
  await page.keyboard.press('Tab');
  await page.keyboard.press('ArrowRight');
  const [[system, value, interval, , counts]] = await readTable(chart.getByRole('status'));
  expect([system, `${value} ${interval}`]).toEqual(['BASELINE', baseline]);
  expect(counts).toContain(`of ${words}`);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: `Remove POS tag: ${tag}` })).toBeVisible();
  await expect(page.getByText(`${words} words;`)).toBeVisible();
});

test('filters and switches apply to every view, and exports state them', async ({ page }) => {
  await start(page);
  await page.getByRole('button', { name: 'Filter', exact: true }).click();
  await page.getByRole('checkbox', { name: /^NOUN/ }).check();
  await page.getByRole('checkbox', { name: /^VERB/ }).check();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Scoring' }).click();
  await page.getByRole('checkbox', { name: /subtypes/ }).check();
  await page.keyboard.press('Escape');

  await goToView(page, 'Compare');
  const chart = panel(page, 'LAS difference from BASELINE by POS tag');
  await expect(chart.locator('.targets').getByRole('button')).toHaveCount(2);
  for (const format of ['SVG', 'CSV', 'LaTeX', 'Markdown']) {
    const { text } = await exported(chart, format);
    const said = text.replace(/<\/text><text[^>]*>/g, ' ');
    for (const setting of ['only POS tag: NOUN, VERB', 'relation subtypes compared', 'model-labelled']) {
      expect(said, format).toContain(setting);
    }
  }
});

test('the count of a confusion, a pattern and a win is the count of words that it opens', async ({ page }) => {
  const opens = async (words: string) => {
    await expect(page.getByText(new RegExp(`^${words} words?;`))).toBeVisible();
    await page.goBack();
  };
  const [, system] = SAMPLE_SYSTEMS;
  await start(page, 'view=explore&show=confusions');
  const cell = page.getByRole('button', { name: /^obl, (?!obl)\w+: \d+$/ }).first();
  const confused = (await cell.getAttribute('aria-label'))?.split(': ')[1] ?? '';
  const { text } = await exported(panel(page, `${system}: confusions of relations`), 'SVG');
  expect(text).not.toMatch(/color\(|color-mix|var\(/);
  await cell.click();
  await opens(confused);

  await page.getByRole('radio', { name: 'Error patterns' }).click();
  await settled(page);
  const patterns = panel(page, `${system}: commonest error patterns`);
  const [, pattern] = await readTable(patterns);
  await patterns.getByRole('row').nth(1).click();
  await opens(pattern[4]);

  await goToView(page, 'Compare');
  const [, , [name, won]] = await readTable(panel(page, 'Word by word'));
  expect(name).toBe(`Only ${system}`);
  await page.getByRole('button', { name }).click();
  await opens(won);
});

test('a cell of the pairwise matrix compares that pair, with the same difference', async ({ page }) => {
  await start(page, 'view=compare');
  const cell = page.getByRole('button', { name: /^−EXT, \+CHAR: / });
  const difference = (await cell.getAttribute('aria-label'))?.split(': ')[1] ?? '';
  await cell.click();
  await expect(panel(page, 'LAS: −EXT against +CHAR').getByText(difference, { exact: true }).first()).toBeInViewport();
});

test('a cell of two dimensions has the interval that its treebank has alone', async ({ page }) => {
  const firstTooltip = async (address: string, title: RegExp) => {
    await start(page, `view=explore&${address}`);
    const chart = panel(page, title);
    await chart.getByRole('button', { name: /^Export/ }).focus();
    await page.keyboard.press('Tab');
    await expect(chart.getByRole('status')).toContainText('[');
    return readTable(chart.getByRole('status'));
  };
  const others = JSON.stringify(SAMPLE_LANGUAGES.toSorted().slice(1));
  const alone = await firstTooltip(`by=distance&hiddenTreebanks=${others}`, /^LAS by/);
  expect(await firstTooltip('show=languages&by=distance', /per language$/)).toEqual(alone);
  expect(await firstTooltip('show=two&by=language&and=distance', /by language and/)).toEqual(alone);
});
