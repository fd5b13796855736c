// Writes an example of the database's present format: `npm run build && npx tsx test/e2e/store-database.ts`.
// Run it once for each new version, and never for an old one.
import { writeFileSync } from 'node:fs';
import { withPage } from '../bench/page.ts';
import { toyText } from '../toy.ts';
import { drop, goToView, settled } from './steps.ts';
import { dumpDatabase, stallAt, watchEpochs } from './storage-steps.ts';
import { savedModels, train, writeFolder } from './training-steps.ts';

const gold = toyText(4);
const files = {
  'toy/train.conllu': toyText(12, 2),
  'toy/dev.conllu': gold,
  'toy/parser.conllu': gold.replaceAll('\tobj\t', '\tobl\t'),
};
const SIZES = [/^word embedding size/, /^sentence BiLSTM size/, /^hidden units/, /^POS tag embedding/];

const dump = await withPage(async (page, url) => {
  await watchEpochs(page.context());
  // tsx names functions through this, in those that are sent to the page too.
  await page.addInitScript('window.__name = (named) => named');
  await page.goto(url);
  await settled(page);
  await drop(page, ...writeFolder(files));
  await goToView(page, 'Data');
  for (const [label, text] of Object.entries({
    'System of toy/parser.conllu': 'renamed',
    'Name of My study': 'Version 1',
  })) {
    await page.getByLabel(label).fill(text);
    await page.keyboard.press('Enter');
  }
  await goToView(page, 'Train');
  await page.getByText('Every size and rate').click();
  await page.getByLabel('Sizes').selectOption('Small');
  for (const size of SIZES) await page.getByLabel(size).fill('3');
  await train(page, ['BASELINE'], 2, { Sizes: undefined });
  await savedModels(page).waitFor({ timeout: 100_000 });
  await stallAt(page, 4, () => train(page, ['+POS'], 3, { Sizes: undefined }));
  await settled(page);
  return dumpDatabase(page);
});
writeFileSync(new URL(`stored-version-${dump.version}.json`, import.meta.url), `${JSON.stringify(dump)}\n`, {
  flag: 'wx',
});
