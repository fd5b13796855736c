import { readFileSync } from 'node:fs';
import { csvParse, tsvParse } from 'd3-dsv';
import { hasShared, sharedPath } from '../data.ts';
import { drop, expect, exported, panel, readTable, settled, start, test } from './steps.ts';

test.skip(!hasShared, 'needs the shared data');

test('the CoNLL 2017 outputs: published scores, a wrong arc in Hebrew, and exports', async ({ page }) => {
  const published = tsvParse(readFileSync(sharedPath('data/conll17/published-scores.tsv'), 'utf8'));
  const las = published.map(({ treebank, system, LAS }) => `${treebank} ${system} ${LAS}`).sort();
  expect(las).toHaveLength(27);
  await page.emulateMedia({ colorScheme: 'dark' });
  await start(page);
  await drop(page, sharedPath('data/conll17'));

  const scores = panel(page, 'LAS scores');
  const [header, ...rows] = await readTable(scores);
  const treebanks = header.slice(-9);
  const cells = rows.flatMap((row) => treebanks.map((name) => `${name} ${row[0]} ${row[header.indexOf(name)]}`));
  expect(cells.sort()).toEqual(las);

  const [metrics, , , uppsala] = await readTable(panel(page, 'All metrics'));
  expect([uppsala[0], uppsala[metrics.indexOf('UPOS')]]).toEqual(['Uppsala', 'not given']);
  await expect(panel(page, 'HDLAS by frequency class')).toContainText('Frequencies need a training file');

  const table = csvParse((await exported(scores, 'CSV')).text);
  expect(table.flatMap((row) => treebanks.map((name) => `${name} ${row.System} ${row[name]}`)).sort()).toEqual(las);

  const chart = panel(page, 'HDLAS by POS tag');
  const png = await exported(chart, 'PNG');
  expect(png.bytes.subarray(1, 4).toString()).toBe('PNG');
  const svg = await exported(chart, 'SVG');
  expect(svg.name).toBe('hdlas-by-pos-tag.svg');
  expect(svg.text).not.toMatch(/var\(|class=/);
  // On its own it is well-formed, and in the light theme.
  const alone = await page.context().newPage();
  await alone.goto(`data:image/svg+xml;base64,${svg.bytes.toString('base64')}`);
  await expect(alone.getByText('Stanford', { exact: true })).toHaveCSS('fill', 'rgb(27, 29, 33)');
  await expect(alone.getByText(/macro mean over 9 treebanks/)).toBeVisible();
  await alone.close();

  const stanford = scores.getByRole('row', { name: /^Stanford/ });
  await stanford.getByRole('button', { name: rows[0][header.indexOf('he')] }).click();
  await expect(page.getByRole('button', { name: 'Remove Language: he' })).toBeVisible();
  await settled(page);
  await expect(page.getByRole('heading', { name: '491 sentences' })).toBeVisible();
  await expect(
    page
      .locator('svg text')
      .filter({ hasText: /\p{Script=Hebrew}/u })
      .first(),
  ).toBeAttached();
  await expect(page.locator('[data-tree="Stanford"] .arc[data-kind="wrong head"]').first()).toBeAttached();

  await page.goBack();
  await drop(page, sharedPath('data/treebanks/ko/train.conllu'));
  await expect(page.getByText(/belongs to no gold file/)).toBeVisible();
  await page.getByRole('link', { name: 'See Data' }).click();
  await page.getByLabel('Treebank of train.conllu').fill('ko');
  await page.getByRole('button', { name: 'See the scores' }).click();
  const frequencies = panel(page, 'HDLAS by frequency class');
  await expect(frequencies.locator('svg.figure')).toBeVisible();
  await expect(frequencies).toContainText('there is none for ar_pud, en, fi');
});
