import { sharedPath } from '../data.ts';
import { panel, readTable, settled } from '../e2e/steps.ts';
import { fillForm } from '../e2e/tagger-steps.ts';
import { PATIENCE, PROBE, rendererMegabytes, withPage } from './page.ts';

/** One whole 4.4.4.4 experiment on Brown and the English raw text in Chromium, with the form's other defaults. */
export const benchPageTagger = () =>
  withPage(async (page, url) => {
    await page.addInitScript(PROBE);
    await page.goto(`${url}#view=tagger`);
    await settled(page);
    const raw = ['en-eltec-novels', 'en-sotu'].map((name) => sharedPath(`data/raw/${name}.txt.gz`));
    const form = await fillForm(page, 'Bootstrap', [sharedPath('data/tagged/brown')], raw);
    for (const order of await form.getByLabel(/ order$/).all()) await order.selectOption('4');

    const session = await page.context().browser().newBrowserCDPSession();
    const sizes = [await rendererMegabytes(session)];
    await page.evaluate('probe.longestTask = 0');
    const start = performance.now();
    await page.getByRole('button', { name: 'Run bootstrapping' }).click();
    const genres = panel(page, /^Accuracy by genre/);
    const sampling = setInterval(async () => sizes.push(await rendererMegabytes(session)), 250);
    await page
      .getByRole('link', { name: 'Comparison' })
      .waitFor(PATIENCE)
      .finally(() => clearInterval(sampling));
    const seconds = (performance.now() - start) / 1000;
    const longestTask = await page.evaluate('probe.longestTask');
    const [, all] = await readTable(genres);
    return [
      { name: `page: one 4.4.4.4 experiment on Brown (${all[5]}%), with its runs scored`, value: seconds, unit: 's' },
      { name: 'page: memory of the tab before it', value: sizes[0], unit: 'MB' },
      { name: 'page: peak memory of the tab and its workers', value: Math.max(...sizes), unit: 'MB' },
      { name: 'page: longest main-thread task meanwhile (0 if none reaches 50 ms)', value: longestTask, unit: 'ms' },
    ];
  });
