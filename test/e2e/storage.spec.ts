import { readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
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
} from './steps.ts';
import {
  dumpDatabase,
  launchWithProfile,
  loadDatabase,
  savedModel,
  scores,
  test,
  watchEpochs,
} from './storage-steps.ts';
import { savedModels, train, writeFolder } from './training-steps.ts';

const GOLD = toyText(4);
/** Three of the 19 words are objects. */
const OUTPUT = GOLD.replaceAll('\tobj\t', '\tobl\t');
const SCORE = ((100 * 16) / 19).toFixed(2);
const MANIFEST = 'arclens-manifest.json';

const seaFiles = () => writeFolder({ 'sea/gold.conllu': GOLD, 'sea/parser.conllu': OUTPUT });
const studyButton = (page: Page, name: string) => page.getByRole('button', { name: `Study: ${name}`, exact: true });
const studyNames = (page: Page) => panel(page, 'Studies in this browser').getByRole('textbox');

async function enter(page: Page, label: string, text: string) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

async function chooseStudy(page: Page, item: string) {
  await page.getByRole('button', { name: /^Study: / }).click();
  await page.getByRole('menuitem', { name: item, exact: true }).click();
}

async function deleteStudy(page: Page, name: string, answer = 'Delete') {
  await page.getByRole('button', { name: `Delete ${name}`, exact: true }).click();
  await page.getByRole('alertdialog').getByRole('button', { name: answer }).click();
  await expect(page.getByRole('alertdialog')).toHaveCount(0);
}

test('a study outlasts the browser, with its edits, though its files have gone from the disk', async ({
  page,
  context,
  playwright,
}) => {
  const [folder] = seaFiles();
  await start(page);
  await drop(page, folder);
  rmSync(folder, { recursive: true });
  await goToView(page, 'Data');
  await enter(page, 'System of sea/parser.conllu', 'mine');
  await expect(page.getByRole('button', { name: 'Export My study' })).toBeVisible();
  await expect.poll(async () => JSON.stringify(await dumpDatabase(page))).toContain('"mine"');
  const { bytes } = await exported(page.getByRole('banner'), /^Study/);
  expect(strFromU8(unzipSync(bytes)['sea/parser.conllu'])).toBe(OUTPUT);
  await context.close();

  const later = await launchWithProfile(playwright.chromium);
  const reopened = await later.newPage();
  await start(reopened);
  await expect(studyButton(reopened, 'My study')).toBeVisible();
  expect(await scores(reopened)).toEqual([`mine ${SCORE}`]);
  await later.close();
});

test('several studies are kept and renamed; deleting one is confirmed, and frees what only it had', async ({
  page,
}) => {
  await start(page);
  await drop(page, ...seaFiles());
  await chooseStudy(page, 'New study');
  await expect(studyButton(page, 'My study 2')).toBeVisible();
  await drop(page, ...writeFolder({ 'lake/gold.conllu': GOLD, 'lake/other.conllu': `# a copy\n${GOLD}` }));
  await expect(page.getByLabel('System of lake/other.conllu')).toBeVisible();
  await enter(page, 'Name of My study 2', '<i>Lake</i>');
  await expect(studyButton(page, '<i>Lake</i>')).toBeVisible();
  await settled(page);
  await page.reload();
  await expect(page.getByText(/\d [kM]B used of the/)).toBeVisible();
  expect(await studyNames(page).evaluateAll((inputs) => inputs.map(({ value }) => value))).toEqual([
    'My study',
    '<i>Lake</i>',
  ]);
  expect(await seriousViolations(page)).toEqual([]);
  expect((await dumpDatabase(page)).stores.blobs).toHaveLength(3);

  await deleteStudy(page, '<i>Lake</i>', 'Keep it');
  await expect(studyNames(page)).toHaveCount(2);
  await page.getByRole('button', { name: 'Delete <i>Lake</i>' }).click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Delete' }).click();
  await expect(studyButton(page, 'Sample')).toBeVisible();
  await expect.poll(async () => (await dumpDatabase(page)).stores.blobs.length).toBe(2);
  await page.reload();
  await expect(studyNames(page)).toHaveCount(1);
  await chooseStudy(page, 'My study');
  await expect.poll(() => scores(page)).toEqual([`parser ${SCORE}`]);
});

test('the removal and the replacement of a stored file can be undone', async ({ page }) => {
  await start(page);
  await drop(page, ...seaFiles());
  await goToView(page, 'Data');
  await page.reload();
  await page.getByRole('button', { name: 'Remove sea/parser.conllu' }).click();
  await expect.poll(async () => (await dumpDatabase(page)).stores.blobs.length).toBe(1);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByLabel('System of sea/parser.conllu')).toBeVisible();

  await goToView(page, 'Overview');
  await drop(page, ...writeFolder({ 'sea/parser.conllu': GOLD.replaceAll('\tnsubj\t', '\tdep\t') }));
  await expect.poll(() => scores(page)).not.toEqual([`parser ${SCORE}`]);
  await page.getByRole('button', { name: 'Undo' }).click();
  await settled(page);
  await page.reload();
  await expect.poll(() => scores(page)).toEqual([`parser ${SCORE}`]);
});

test('two tabs keep each other’s changes, and a study that one deletes leaves the other', async ({ page, context }) => {
  await start(page);
  await drop(page, ...seaFiles());
  await goToView(page, 'Data');
  const other = await context.newPage();
  await other.goto(page.url());
  await settled(other);
  await Promise.all([
    drop(page, ...writeFolder({ 'sea/first.conllu': OUTPUT })),
    drop(other, ...writeFolder({ 'sea/second.conllu': OUTPUT })),
  ]);
  await enter(other, 'System of sea/parser.conllu', 'third');
  for (const tab of [page, other]) {
    await expect(tab.getByLabel('System of sea/parser.conllu')).toHaveValue('third');
    await expect(tab.getByLabel(/^System of sea\/(first|second)/)).toHaveCount(2);
  }
  await deleteStudy(other, 'My study');
  await expect(page.getByText('This study is not in this browser')).toBeVisible();
  expect((await dumpDatabase(page)).stores).toMatchObject({ items: [], blobs: [] });
});

test('a full disk is said to be so, leaves what was stored whole, and loses nothing once there is room', async ({
  page,
  context,
  baseURL,
}) => {
  const session = await context.newCDPSession(page);
  const setQuota = (quotaSize: number) =>
    session.send('Storage.overrideQuotaForOrigin', { origin: new URL(baseURL).origin, quotaSize });
  await setQuota(1e6);
  await start(page);
  await drop(page, ...seaFiles());
  const before = await dumpDatabase(page);
  const large = `${'# a long comment\n'.repeat(100_000)}${OUTPUT}`;
  await drop(page, ...writeFolder({ 'sea/parser.conllu': `# replaced\n${GOLD}`, 'sea/large.conllu': large }));
  await expect(page.getByRole('alert')).toContainText('The disk, or this site’s share of it, is full.');
  expect(await dumpDatabase(page)).toEqual(before);
  const wanted = [`large ${SCORE}`, 'parser 100.00'];
  await expect.poll(() => scores(page)).toEqual(wanted);
  const { bytes } = await exported(page.getByRole('banner'), /^Study/);
  expect(Object.keys(unzipSync(bytes))).toContain('sea/large.conllu');

  await setQuota(1e8);
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.reload();
  await expect.poll(() => scores(page)).toEqual(wanted);
});

test('a zip opens as a study of its own; a newer or damaged one is refused, and none of it is kept', async ({
  page,
}) => {
  await start(page);
  const onSample = await scores(page);
  const { bytes } = await exported(page.getByRole('banner'), /^Study/);
  const parts = unzipSync(bytes);
  const output = Object.keys(parts).at(-1);
  const newer = strToU8(JSON.stringify({ ...JSON.parse(strFromU8(parts[MANIFEST])), version: 2 }));
  const refusals = [
    ['newer.zip', zipSync({ ...parts, [MANIFEST]: newer }), 'written by a newer arclens (format 2)'],
    ['changed.zip', zipSync({ ...parts, [output]: strToU8(GOLD) }), 'this study is damaged'],
    ['cut.zip', bytes.subarray(0, -200), 'not a zip file, or a damaged'],
  ];
  for (const [name, content, message] of refusals) {
    await startDrop(page, writeFolder({ [name]: content }));
    await expect(page.getByRole('alert')).toContainText(`${name}: ${message}`);
  }
  expect((await dumpDatabase(page)).stores.items).toEqual([]);

  await startDrop(page, writeFolder({ 'sound.zip': bytes }));
  await expect(page).toHaveURL(/study=/);
  await settled(page);
  await page.reload();
  await expect.poll(() => scores(page)).toEqual(onSample);
  await expect(page.getByRole('button', { name: /^Study: / })).toContainText('model-labelled');
  await expect(panel(page, 'HDLAS by frequency class').locator('svg.figure')).toBeVisible();
});

test('a link to a study from another browser gives its view once the files are dropped', async ({ page }) => {
  await page.goto('./#study=elsewhere&view=explore');
  await expect(page.getByText('This study is not in this browser')).toBeVisible();
  await drop(page, ...seaFiles());
  await expect(panel(page, 'LAS by relation')).toBeVisible();
});

test('vectors that are too large to keep are asked for again, when they are needed', async ({ page }) => {
  const [folder] = writeFolder({ 'toy/train.conllu': toyText(8), 'toy/dev.conllu': toyText(4, 2) });
  const vectors = join(folder, 'toy.vec');
  writeFileSync(vectors, `9000 2\n${'otter 0.5 0.25\n'.repeat(9000)}`);
  truncateSync(vectors, 251e6);
  await start(page);
  await drop(page, folder);
  await page.reload();
  await expect(panel(page, 'Files')).toContainText('Too large to keep');
  expect((await dumpDatabase(page)).stores.blobs).toHaveLength(2);
  await goToView(page, 'Train');
  await train(page, ['+EXT'], 1);
  await expect(page.getByRole('alert')).toContainText('toy.vec: this file was too large to keep');
  rmSync(vectors);
});

test.describe('the database', () => {
  const example = () => JSON.parse(readFileSync(new URL('stored-version-1.json', import.meta.url), 'utf8'));

  test('of version 1 opens with its runs and models, and its unfinished run is taken up', async ({ page }) => {
    const dump = example();
    await loadDatabase(page, dump);
    await start(page, 'view=data');
    await page.getByRole('button', { name: 'Open Version 1' }).click();
    await expect(page.getByLabel('System of toy/parser.conllu')).toHaveValue('renamed');
    await goToView(page, 'Train');
    const model = (await savedModel(page, 'toy BASELINE')).toString('base64');
    expect(dump.stores.blobs.map(([, { base64 }]) => base64)).toContain(model);
    await expect(savedModels(page)).toHaveCount(2, { timeout: 100_000 });
    const [, ...runs] = await readTable(panel(page, 'Runs'));
    expect(runs.map(([run, epochs]) => `${run}: ${epochs}`)).toEqual(['toy BASELINE: 2 of 2', 'toy +POS: 3 of 3']);
    await goToView(page, 'Overview');
    expect(await scores(page)).toEqual([`BASELINE ${runs[0][3]}`, `+POS ${runs[1][3]}`, `renamed ${SCORE}`]);
  });

  test('starts a run afresh that was begun by other training, and shows its progress', async ({ page, context }) => {
    await loadDatabase(page, example());
    await watchEpochs(context);
    await page.addInitScript('addEventListener("DOMContentLoaded", () => (epochs.stallAt = 3))');
    await start(page, 'view=data');
    await page.getByRole('button', { name: 'Open Version 1' }).click();
    await expect(page.getByLabel('System of toy/parser.conllu')).toBeVisible();
    await goToView(page, 'Train');
    await expect(panel(page, 'Runs')).toContainText('2 of 3', { timeout: 100_000 });
    await expect(page.getByRole('button', { name: 'Cancel all' })).toBeVisible();
    expect((await dumpDatabase(page)).stores.checkpoints).toHaveLength(1);
  });

  test('of a newer version is named as such and left alone, and files can still be scored', async ({ page }) => {
    const dump = { ...example(), version: 2 };
    await loadDatabase(page, dump);
    await start(page);
    await expect(page.getByRole('alert')).toContainText('stored by a newer arclens');
    await drop(page, ...seaFiles());
    await expect(page.getByRole('alert')).toContainText('not saved');
    expect(await scores(page)).toEqual([`parser ${SCORE}`]);
    expect(await dumpDatabase(page)).toEqual(dump);
  });
});
