import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { csvParse } from 'd3';
import { scratchFolder } from '../command.ts';
import { conlluText, hasShared, sharedPath } from '../data.ts';
import { drop, expect, exported, goToView, panel, seriousViolations, settled, start, test } from './steps.ts';
import { writeFolder } from './training-steps.ts';

const GOLD = [
  'Otters/NOUN/2/nsubj crack/VERB/0/root shells/NOUN/2/obj on/ADP/5/case stones/NOUN/2/obl',
  '<script>/X/0/root =1+1/X/1/obj 50%/X/1/dep a_b/X/1/dep &/X/1/dep \\/X/1/dep',
  'דנה/PROPN/2/nsubj קנתה/VERB/0/root 3/NUM/4/nummod כבלי/NOUN/2/obj USB/PROPN/4/compound',
  Array.from({ length: 120 }, (_, at) => (at === 0 ? 'Pack/VERB/0/root' : `box${at}/NOUN/${at}/conj`)).join(' '),
];
const alpha = (sentence: string) =>
  sentence.replace('2/obl', '3/nmod').replace('=1+1/X/1/obj', '=1+1/X/1/iobj').replace('/100/conj', '/1/conj');
const beta = (sentence: string) =>
  sentence.replace('=1+1/X/1/obj', '=1+1/X/1/iobj').replace('Otters/NOUN', 'Otters/VERB');

/** Gold and two systems, which agree against it on one word. */
async function openStudy(page: Page) {
  const folder = join(scratchFolder(), 'toy');
  mkdirSync(folder);
  for (const [name, sentences] of Object.entries({ gold: GOLD, alpha: GOLD.map(alpha), beta: GOLD.map(beta) })) {
    writeFileSync(join(folder, `${name}.conllu`), conlluText(...sentences));
  }
  await start(page);
  await drop(page, folder);
  await goToView(page, 'Sentences');
}

const trees = (page: Page) => panel(page, /^Sentence /);
const word = (page: Page, name: string) => trees(page).getByRole('button', { name, exact: true });
const rows = (page: Page) => page.getByRole('listbox').getByRole('option');
const arcs = (page: Page, tree: string, kind: string) =>
  page.locator(`[data-tree="${tree}"] .arc[data-kind="${kind}"]`);
const explanation = async (page: Page) => (await trees(page).getByRole('status').innerText()).replace(/\p{Cf}/gu, '');

async function search(page: Page, query: string) {
  await page.getByRole('searchbox').fill(query);
  await page.getByRole('searchbox').press('Enter');
  await settled(page);
}

test('a search leads to the wrong arc, which pointer and keyboard explain', async ({ page }) => {
  await openStudy(page);
  await search(page, 'colour=red');
  await expect(page.getByRole('alert')).toContainText('There is no field "colour"');
  await search(page, 'deprel=obl head.upos=VERB pred.deprel=nmod');
  await expect(rows(page).locator('mark')).toHaveText(['stones']);
  await expect(arcs(page, 'alpha', 'wrong head')).toHaveCount(1);
  await expect(arcs(page, 'beta', 'wrong head')).toHaveCount(0);
  await expect(page.locator('[data-tree="beta"] .tag.wrong')).toHaveText(['VERB']);

  await word(page, 'crack, Gold').hover();
  await expect.poll(() => explanation(page)).toMatch(/alpha\s*LAS right, HDLAS wrong\s*Lacks its obl “stones”/);
  await word(page, 'on, Gold').click();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowDown');
  await expect(word(page, 'stones, alpha')).toBeFocused();
  expect(await explanation(page)).toContain('Head is “shells”, should be “crack”');
  await expect(page.locator('.lit .relation')).toHaveText(['case', 'obl', 'case', 'nmod', 'case', 'obl']);

  const { text } = await exported(panel(page, '1 sentence'), /output of alpha/);
  expect(text).toMatch(/^# selection = .*filter: deprel=obl head.upos=VERB pred.deprel=nmod\n/);
  expect(text.slice(text.indexOf('\n') + 1)).toBe(conlluText(alpha(GOLD[0])));

  await page.keyboard.press('Escape');
  await search(page, 'box100');
  await expect(page.getByText('No sentence passes these filters')).toBeVisible();
  await page.getByRole('button', { name: /^Remove deprel/ }).click();
  await expect(word(page, 'box100, Gold')).toBeInViewport();
});

test('exports stand alone, keep words as text, and are not clipped', async ({ page, browser }) => {
  await openStudy(page);
  const viewer = await browser.newPage();
  const openExport = async (sentence: number) => {
    await rows(page)
      .nth(sentence - 1)
      .click();
    const { bytes } = await exported(panel(page, `Sentence ${sentence}`), 'SVG');
    await viewer.goto(`data:image/svg+xml;base64,${bytes.toString('base64')}`);
  };
  const boxOf = (text: string) =>
    viewer
      .getByText(text, { exact: true })
      .first()
      .evaluate((element) => element.getBoundingClientRect().toJSON());

  await openExport(2);
  const texts = await viewer.locator('text').allTextContents();
  expect(texts).toEqual(expect.arrayContaining(['<script>', '=1+1', '50%', 'a_b', '&', '\\']));
  await expect(viewer.locator('script')).toHaveCount(0);
  await expect(viewer.getByText('alpha', { exact: true })).toBeVisible();
  await expect(viewer.locator('[data-kind="wrong label"] path').first()).toHaveCSS('stroke-dasharray', '1.5px, 2px');
  const key = viewer.locator('g:has(> svg [data-kind="wrong head"]) + text');
  await expect(key).toHaveText('wrong head');
  expect((await exported(trees(page), 'PNG')).bytes.subarray(1, 4).toString()).toBe('PNG');
  expect((await exported(trees(page), 'tikz-dependency')).text).toContain('{a\\_b}');

  await openExport(3);
  expect((await boxOf('דנה')).x).toBeGreaterThan((await boxOf('USB')).x);

  await openExport(4);
  const last = await boxOf('box119');
  expect(last.right).toBeLessThan(Number(await viewer.locator('svg').first().getAttribute('width')));
  expect(last.height).toBe((await boxOf('Pack')).height);
  await viewer.close();
});

test('a suspect is listed with its line, opens its tree, and is exported', async ({ page }) => {
  await openStudy(page);
  await goToView(page, 'Suspects');
  await expect(rows(page)).toHaveText([/line 8 · 2 of 2=1\+1 gold: obj → systems: iobj/]);
  await expect(panel(page, 'Sentence 2')).toContainText('gold.conllu:8');
  await expect(arcs(page, 'beta', 'wrong label')).toHaveCount(1);
  const { text } = await exported(panel(page, '1 suspect'), 'CSV');
  expect([...csvParse(text)]).toMatchObject([{ Line: '8', Sentence: '2', Form: "'=1+1", 'Proposed relation': 'iobj' }]);
});

test('the address keeps a suspect when a filter changes its rank', async ({ page }) => {
  const files = {};
  for (const name of ['north', 'south']) {
    const gold = conlluText(...['a', 'b', 'c'].map((word) => `${name[0]}/VERB/0/root ${word}/NOUN/1/obj`));
    files[`${name}/gold.conllu`] = gold;
    for (const system of ['alpha', 'beta']) files[`${name}/${system}.conllu`] = gold.replaceAll('obj', 'obl');
  }
  const folders = writeFolder(files);
  await start(page);
  await drop(page, ...folders);
  await goToView(page, 'Suspects');
  const chosen = page.getByRole('listbox').getByRole('option', { selected: true });
  const row = rows(page).filter({ hasText: 'south' }).nth(1);
  await row.click();
  await expect(row).toHaveAttribute('aria-selected', 'true');
  const text = await chosen.textContent();
  const rank = await chosen.getAttribute('aria-posinset');

  await page.getByRole('checkbox', { name: 'north' }).uncheck();
  await page.reload();
  await drop(page, ...folders);
  await expect(chosen).toHaveText(text.replace('south', ''));
  await expect(chosen).toHaveAttribute('aria-posinset', '2');
  expect(rank).not.toBe('2');
});

test('keys step through the sample, and the address brings the sentence back', async ({ page }) => {
  await start(page, 'view=sentences');
  await expect(trees(page)).toContainText('gold is model-labelled');
  const total = Number.parseInt(await page.getByRole('heading', { name: /^\d+ sentences$/ }).innerText(), 10);
  expect(await rows(page).count()).toBeLessThan(total / 4);
  for (const key of ['j', 'j', 'k']) await page.keyboard.press(key);
  await expect(trees(page)).toContainText(`2 of ${total}`);
  await page.getByRole('listbox').press('End');
  await expect(trees(page)).toContainText(`${total} of ${total}`);
  await settled(page);
  await page.keyboard.press('ArrowUp');
  await page.getByRole('radio', { name: 'Top-down' }).check();
  await settled(page);
  const title = await trees(page).getByRole('heading').innerText();

  await page.reload();
  await expect(panel(page, title)).toContainText(`${total - 1} of ${total}`);
  await expect(page.getByRole('listbox').getByRole('option', { selected: true })).toBeInViewport();
  await expect(page.getByRole('radio', { name: 'Top-down' })).toBeChecked();
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe finds nothing serious in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await start(page, 'view=sentences');
    await search(page, 'upos=NOUN');
    expect(await seriousViolations(page)).toEqual([]);
    await goToView(page, 'Suspects');
    expect(await seriousViolations(page)).toEqual([]);
  });
}

test('no two texts overlap in real Hebrew, as the browser sets them', async ({ page }) => {
  test.skip(!hasShared);
  await start(page);
  await drop(page, sharedPath('data/conll17/he'));
  await goToView(page, 'Sentences');
  await page.getByLabel('Sort').selectOption('Most errors');
  await settled(page);
  expect(await page.locator('.tree-sheet .unaligned').count()).toBeGreaterThan(0);
  const boxes = await page
    .locator('.tree-sheet .drawing text')
    .evaluateAll((texts) => texts.map((text) => text.getBoundingClientRect().toJSON()));
  expect(boxes.length).toBeGreaterThan(500);
  const overlap = (a, b) => a.left < b.right && b.left < a.right && Math.abs(a.top + a.bottom - b.top - b.bottom) < 22;
  expect(boxes.filter((a, at) => boxes.slice(at + 1).some((b) => overlap(a, b)))).toEqual([]);
});
