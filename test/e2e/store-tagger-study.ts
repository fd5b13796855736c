// Writes a study with the Tagger view's form and experiments, as today's page saves it. Run it, after a build, only
// to add the example of a new version: `npx tsx test/e2e/store-tagger-study.ts FILE`.
import { writeFileSync } from 'node:fs';
import { withPage } from '../bench/page.ts';
import { exported, settled } from './steps.ts';
import { fillForm } from './tagger-steps.ts';
import { writeFolder } from './training-steps.ts';

const sentences = 'Otters\tNOUN\nswim\tVERB\n\nHerons\tNOUN\nwait\tVERB\n\n'.repeat(10);

await withPage(async (page, url) => {
  await page.goto(`${url}#view=tagger`);
  await settled(page);
  const [source, raw] = writeFolder({ 'river.tt': sentences, 'raw.txt': 'Otters wait\nHerons swim\n' });
  const form = await fillForm(page, 'Bootstrap', [source], [raw]);
  await form.getByLabel('Keep the final tagger').check();
  await page.getByRole('button', { name: 'Run bootstrapping' }).click();
  await page.getByRole('link', { name: 'Comparison' }).waitFor();
  writeFileSync(process.argv[2], (await exported(page.getByRole('banner'), /^Study/)).bytes);
});
