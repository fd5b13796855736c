import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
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
  test,
} from './steps.ts';

const { systems: RUNS } = JSON.parse(readFileSync('public/studies/smith-2018.json', 'utf8'));
const SYSTEMS = ['BASELINE', '+EXT', '+CHAR', '+POS', 'COMBINED', '−EXT', '−CHAR', '−POS'];

/** From the LAS that was logged after each epoch, not from the counts. */
function fiveBest(system, language) {
  const scores = RUNS.filter(({ name, treebank }) => name === system && treebank === language).flatMap(({ record }) =>
    record.history
      .map(({ las }) => las)
      .sort((a, b) => b - a)
      .slice(0, 5),
  );
  return (scores.reduce((sum, las) => sum + las) / scores.length).toFixed(2);
}

test('one click from the first screen shows the paper’s figures and tables, and a link brings them back', async ({
  page,
}) => {
  await start(page);
  await page.getByRole('button', { name: 'See Smith et al. 2018' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Paper');
  await settled(page);
  await expect(panel(page, /^Figure [1-5]: /).locator('svg.figure')).toHaveCount(5);
  await expect(panel(page, /^Table [3-6]: /).locator('table')).toHaveCount(4);

  const [header, ...rows] = await readTable(panel(page, 'LAS scores'));
  expect(rows.map(([system]) => system)).toEqual(SYSTEMS);
  const languages = new Set(RUNS.map(({ treebank }) => treebank));
  expect(languages.size).toBe(9);
  for (const language of languages) {
    expect(rows.map((row) => row[header.indexOf(language)])).toEqual(SYSTEMS.map((name) => fiveBest(name, language)));
  }
  const { text } = await exported(panel(page, /^Table 3/), 'Markdown');
  expect(text).toMatch(/Ours †.*\| +67\.7 \|.*† not comparable.*mean of the five best epochs/s);
  expect(await seriousViolations(page)).toEqual([]);

  await page.getByLabel('Language', { exact: true }).selectOption('Finnish');
  await page.getByText('Difference', { exact: true }).click();
  await page.reload();
  const figure = panel(page, 'Figure 1: HDLAS difference from BASELINE by frequency class');
  expect((await exported(figure, 'CSV')).text).toContain('treebanks: Finnish;');
  await goToView(page, 'Explore');
  await expect(page.locator('svg.figure')).toBeVisible();
  // Systems that were run on only some languages start switched off.
  await expect(page.getByRole('main')).toContainText('over 9 treebanks');
});

test('files dropped on the paper’s study start a study of their own', async ({ page }) => {
  await start(page, 'study=smith-2018&view=paper');
  await drop(page, resolve('public/sample/en/gold.conllu'));
  await expect(page.getByRole('navigation', { name: 'Views' }).getByRole('link', { name: 'Paper' })).toHaveCount(0);
});

test('the paper’s study, which takes no runs, offers training on the sample', async ({ page }) => {
  await start(page, 'study=smith-2018&view=train');
  await page.getByRole('button', { name: 'Try it on the sample' }).click();
  await expect(panel(page, 'Treebanks')).toContainText('English');
});

test('a built-in study that cannot be fetched says so, and can be tried again', async ({ page }) => {
  await page.route('**/smith-2018.json', (route) => route.fulfill({ json: {}, status: 503 }), { times: 1 });
  await page.goto('./#study=smith-2018&view=paper');
  await expect(page.getByRole('alert')).toContainText('could not be loaded (status 503)');
  await expect(page.getByText('Loading…')).toHaveCount(0);
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Paper');
});
