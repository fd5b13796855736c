import type { ServerResponse } from 'node:http';
import type { Page } from '@playwright/test';
import { startGithub } from '../study/ud/github.ts';
import { test as base, expect, panel, readTable, seriousViolations, start } from './steps.ts';

const test = base.extend({
  standIns: /^https:\/\/(api\.github|raw\.githubusercontent)\.com\//,
  github: async ({ page }, use) => {
    const github = await startGithub();
    // The page asks for the real addresses, so its policy is put to the test. The stand-in answers.
    await page.route(/^https:/, async (route) => {
      try {
        const answer = await fetch(route.request().url().replace('https://', github.origin));
        const body = Buffer.from(await answer.arrayBuffer());
        await route.fulfill({ status: answer.status, headers: { 'Access-Control-Allow-Origin': '*' }, body });
      } catch {
        await route.abort().catch(() => undefined);
      }
    });
    await use(github);
    github.stop();
  },
});

async function openPicker(page: Page) {
  await start(page, 'view=data');
  await page.getByRole('button', { name: 'Add from Universal Dependencies' }).click();
  return page.getByRole('dialog');
}

const trainable = (page: Page, count: number) => page.getByText(`${count} treebanks with training and gold files`);

test('the paper’s nine treebanks are one choice, and nothing is asked of GitHub before it', async ({
  page,
  github,
}) => {
  const dialog = await openPicker(page);
  await expect(dialog.getByRole('option', { name: /Korean GSD/ })).toContainText('CC BY-SA 4.0');
  expect(github.asked).toEqual([]);
  await dialog.getByRole('button', { name: /The nine of Smith/ }).click();
  await expect(dialog.getByRole('link', { name: 'CC BY-NC-SA 3.0 US' })).toHaveCount(9);
  expect(await seriousViolations(page)).toEqual([]);
  await dialog.getByRole('button', { name: /^Download \d/ }).click();
  await expect(trainable(page, 9)).toBeVisible();
});

test('treebanks are searched for, in parts or not, and downloaded after the network returns', async ({
  page,
  github,
}) => {
  const dialog = await openPicker(page);
  await dialog.getByLabel('Release', { exact: true }).selectOption('2.10');
  for (const [query, name] of Object.entries({ 'de hdt': /German HDT/, 'swedish pud': /PUD/, 'UD_Toy-Made': /Toy/ })) {
    await dialog.getByRole('searchbox').fill(query);
    await dialog.getByRole('option', { name }).click();
  }
  expect(await seriousViolations(page)).toEqual([]);
  github.fault = (_, response) => response.destroy();
  await dialog.getByRole('button', { name: 'Continue with 3 treebanks' }).click();
  await expect(dialog.getByRole('alert')).toContainText('You may be offline');

  let held: ServerResponse | undefined;
  github.fault = (path, response) => {
    if (!held && path.endsWith('sv_pud-ud-test.conllu')) held = response;
    return held === response;
  };
  await dialog.getByRole('button', { name: 'Try again' }).click();
  await expect(dialog.getByRole('link')).toHaveCount(3);
  expect((await readTable(dialog)).map((row) => row[2])).toEqual([
    'Sets',
    'train in 4 parts, dev, test',
    'test only',
    'train, dev',
  ]);
  await dialog.getByRole('button', { name: /^Download/ }).click();
  // Six files of nine, all of about one size.
  await expect.poll(() => held).toBeDefined();
  expect(Number(await dialog.getByRole('progressbar').getAttribute('value'))).toBeCloseTo(6 / 9, 1);
  held?.destroy();
  await expect(trainable(page, 2)).toBeVisible();
  await expect(panel(page, 'Files').getByRole('rowheader', { name: /de_hdt-ud-train/ })).toHaveCount(4);
});
