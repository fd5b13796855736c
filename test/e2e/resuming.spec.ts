import type { Page } from '@playwright/test';
import { toyText } from '../toy.ts';
import { drop, expect, goToView, panel, readTable, settled, start } from './steps.ts';
import { dumpDatabase, epochsTrained, savedModel, stallAt, test, watchEpochs } from './storage-steps.ts';
import { savedModels, train, writeFolder } from './training-steps.ts';

const LONG = { timeout: 100_000 };
const EPOCHS = 8;
const toyFolder = () => writeFolder({ 'toy/train.conllu': toyText(60), 'toy/dev.conllu': toyText(12, 2) })[0];

test.beforeEach(({ context }) => watchEpochs(context));

async function openTrain(page: Page, folder: string) {
  await start(page);
  await drop(page, folder);
  await goToView(page, 'Train');
}

test('after a reload and a crash, training goes on from its last epoch to the model of an unbroken run', async ({
  page,
  context,
}) => {
  const folder = toyFolder();
  await openTrain(page, folder);
  await stallAt(page, 4, () => train(page, ['−EXT'], EPOCHS));
  await expect(panel(page, 'Runs')).toContainText(`3 of ${EPOCHS}`);

  await page.addInitScript('addEventListener("DOMContentLoaded", () => (epochs.stallAt = 3))');
  await page.reload();
  await expect.poll(() => epochsTrained(page), LONG).toBe(3);
  await expect(panel(page, 'Runs')).toContainText(`5 of ${EPOCHS}`);
  const crashed = page.waitForEvent('crash');
  (await context.newCDPSession(page)).send('Page.crash').catch(() => undefined);
  await crashed;

  const later = await context.newPage();
  await start(later, 'study=sample');
  await later.getByRole('button', { name: 'Study: Sample' }).click();
  await later.getByRole('menuitem', { name: 'My study' }).click();
  await expect(later.getByRole('button', { name: 'Study: My study' })).toBeVisible();
  await goToView(later, 'Train');
  const resumed = await savedModel(later, 'toy −EXT');
  expect(await epochsTrained(later)).toBe(EPOCHS - 5);
  await expect.poll(async () => (await dumpDatabase(later)).stores.checkpoints).toEqual([]);

  await later.getByLabel('Label').fill('unbroken');
  await train(later, ['−EXT'], EPOCHS);
  expect((await savedModel(later, 'toy −EXT (unbroken)')).equals(resumed)).toBe(true);
  expect(await epochsTrained(later)).toBe(EPOCHS - 5 + EPOCHS);
  await settled(later);
  await later.reload();
  await expect(savedModels(later)).toHaveCount(2);
  const [, first, second] = await readTable(panel(later, 'Runs'));
  expect(first.slice(1, 5)).toEqual(second.slice(1, 5));
});

test('the form comes back after a reload, and a run that other settings replace can be taken back', async ({
  page,
}) => {
  await openTrain(page, toyFolder());
  await train(page, ['BASELINE'], 1);
  const first = await savedModel(page, 'toy BASELINE');
  await settled(page);
  await page.reload();
  await page.getByRole('button', { name: 'Train 1 run' }).click();
  await expect(page.getByText('Skipped 1 run')).toBeVisible();

  await train(page, ['BASELINE'], 2);
  await expect(page.getByText('Replaced 1 earlier run of BASELINE.')).toBeVisible(LONG);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(panel(page, 'Runs')).toContainText('1 of 1');
  expect((await savedModel(page, 'toy BASELINE')).equals(first)).toBe(true);
});

test('a second tab shows the first one’s progress, repeats none of it, and takes over', async ({ page, context }) => {
  await openTrain(page, toyFolder());
  await stallAt(page, 2, () => train(page, ['BASELINE'], EPOCHS));
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(panel(other, 'Runs')).toContainText('waiting');
  await stallAt(page, 6, () => page.evaluate('epochs.goOn()'));
  await expect(panel(other, 'Runs')).toContainText(new RegExp(`5 of ${EPOCHS}.*in another tab`));
  expect(await epochsTrained(other)).toBe(0);
  await page.close();
  await expect(savedModels(other)).toHaveCount(1, LONG);
  expect(await epochsTrained(other)).toBe(EPOCHS - 5);
});

test('a run that another tab cancels stays cancelled, and a retry goes on from its last epoch', async ({
  page,
  context,
}) => {
  await openTrain(page, toyFolder());
  await stallAt(page, 4, () => train(page, ['BASELINE'], EPOCHS));
  const other = await context.newPage();
  await other.goto(page.url());
  await other.getByRole('button', { name: 'Cancel all' }).click();
  await expect(panel(page, 'Runs')).toContainText('cancelled');
  await other.close();
  await page.reload();
  await page.getByRole('button', { name: 'Retry toy BASELINE' }).click();
  await expect(savedModels(page)).toHaveCount(1, LONG);
  expect(await epochsTrained(page)).toBe(EPOCHS - 3);
});

test('training goes on when the disk is full, says what is at risk, and gives its model', async ({
  page,
  context,
  baseURL,
}) => {
  const session = await context.newCDPSession(page);
  await session.send('Storage.overrideQuotaForOrigin', { origin: new URL(baseURL).origin, quotaSize: 200_000 });
  await openTrain(page, toyFolder());
  await train(page, ['BASELINE'], 2);
  expect((await savedModel(page, 'toy BASELINE')).length).toBeGreaterThan(200_000);
  await expect(page.getByRole('alert')).toHaveText([/not saved.*is full/, /is full. Training goes on/]);
  const { items } = (await dumpDatabase(page)).stores;
  expect(items.map(([[, kind]]) => kind)).toEqual(['about', 'file', 'file', 'order', 'train form']);
});

test('cross-validation resumes, parses every sentence, and puts a planted error first among the suspects', async ({
  page,
}) => {
  const lines = toyText(60).split('\n');
  const planted = lines.findLastIndex((line) => line.includes('\tamod\t'));
  lines[planted] = lines[planted].replace('\tamod\t', '\tdet\t');
  await openTrain(page, writeFolder({ 'toy/train.conllu': lines.join('\n') })[0]);
  await page.getByLabel('Folds', { exact: true }).fill('2');
  await page.getByLabel('Seeds').fill('2');
  await stallAt(page, 3, () => train(page, ['+POS'], 14));
  await page.reload();
  await page.getByRole('link', { name: 'See the suspects' }).click(LONG);
  await expect(panel(page, 'Sentence 59')).toContainText(new RegExp(`toy/train.conllu:${planted + 1}.*old.*det.*amod`));
  await goToView(page, 'Overview');
  await expect(panel(page, 'LAS scores')).toContainText('2-fold cross-validation');
  await expect(page.getByText('See Data')).toHaveCount(0);
  await goToView(page, 'Sentences');
  await expect(page.getByText(/^285 words;/)).toBeVisible();
});
