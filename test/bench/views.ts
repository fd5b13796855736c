import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { inScratch } from '../command.ts';
import { panel, startDrop } from '../e2e/steps.ts';
import { fillForm, pick } from '../e2e/tagger-steps.ts';
import { savedModels, train } from '../e2e/training-steps.ts';
import { SEARCH, type Size, writeInputs } from './inputs.ts';
import { PATIENCE, withPage } from './page.ts';

/** When the user last did something, and when the page last painted a change or handed over a file. */
const STOPWATCH = `
  window.watch = { acted: 0, answered: 0 };
  for (const type of ['click', 'drop', 'change', 'keydown']) {
    addEventListener(type, (event) => (event.isTrusted || type === 'change') && (watch.acted = performance.now()), true);
  }
  const answer = () => (watch.answered = performance.now());
  navigation.addEventListener('navigate', (event) => event.downloadRequest !== null && answer());
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(() => requestAnimationFrame(() => setTimeout(answer))).observe(document, everything);
`;
const IDLE = `!document.querySelector('.loading, .stale, [aria-busy=true]')`;
const LAP =
  'new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(watch.answered - watch.acted), 5)))';

/** In order. Each is timed from its last click, key or drop to its last change of the page, intervals included. */
function jobsFor(page: Page, url: string, at: (path: string) => string): Record<string, () => Promise<unknown>> {
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true }).first();
  const shown = (selector: string) => page.locator(selector).first().waitFor();
  const view = async (title: string) => {
    await page.getByRole('navigation', { name: 'Views' }).getByRole('link', { name: title }).click();
    await shown(`h1:text-is("${title}")`);
  };
  const save = async (menu: string, item: RegExp) => {
    await button(menu).click();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('menuitem', { name: item }).click(),
    ]);
    await download.saveAs(at(`saved.${download.suggestedFilename().split('.').at(-1)}`));
  };
  const dropAnew = async (path: string) => {
    await page.goto(`${url}#study=sample`);
    await shown('button:has-text("Sample")');
    await page.waitForFunction(IDLE);
    await startDrop(page, [at(path)]);
    await page.waitForFunction(`!location.hash.includes('study=sample')`);
  };
  const lab = async (task: string, start: string, result: string) => {
    await panel(page, 'New experiment').getByRole('radio', { name: task }).check();
    await button(start).click();
    await shown(result);
  };
  const annotate = async (file: string) => {
    await pick(page, 'Annotate a file', [at(file)]);
    await shown(`.annotate :text("Done: ${file}")`);
  };
  return {
    'Score three outputs': () => dropAnew('scored').then(() => shown('svg.figure')),
    'Break them down': () => view('Explore'),
    'Compare them, with p-values': () => view('Compare'),
    'Rank suspect annotation': () => view('Suspects'),
    'List sentences, and draw trees': () => view('Sentences'),
    Search: async () => {
      await page.getByRole('searchbox').fill(SEARCH);
      await page.keyboard.press('Enter');
    },
    'Export what was found': () => save('Export sentences', /gold/),
    'Export a report': async () => {
      await page.goBack();
      await save('Export the study', /^Report/);
    },
    'Save the study': () => save('Export the study', /^Study/),
    'Reload it from the browser’s storage': () =>
      view('Overview')
        .then(() => page.reload())
        .then(() => shown('svg.figure')),
    'Open a saved study': () => dropAnew('saved.zip').then(() => shown('svg.figure')),
    'Train a tagger': async () => {
      await page.goto(`${url}#study=sample&view=tagger`);
      await fillForm(page, 'Bootstrap', [at('tagged.tt')], [at('raw.txt')]);
      await lab('Train', 'Train a tagger', '[aria-label="Text to tag"]');
    },
    'Tag raw text': async () => {
      await pick(page, 'Choose file to tag', [at('raw.txt')]);
      await button('Tag').click();
      await shown('.tagged-sentences');
    },
    'Cross-validate the tagger': () => lab('Evaluate', 'Cross-validate', ':text("Cross-validated accuracy")'),
    Bootstrap: () => lab('Bootstrap', 'Run bootstrapping', ':text("Bootstrapping, held-out")'),
    'Train a parser': async () => {
      await dropAnew('ru');
      await view('Train');
      await train(page, ['+CHAR'], 1);
      await savedModels(page).waitFor();
    },
    'Train vectors': async () => {
      await pick(page, 'Train from raw text for ru', [at('vectors.txt')]);
      await button('ru.vec').waitFor();
    },
    'Load a model, and draw a tree': async () => {
      await view('Parse');
      await page.locator('.model-row', { hasText: 'Swedish' }).getByRole('button', { name: 'Only' }).click();
      await shown('.tree-panel');
    },
    'Parse CoNLL-U': () => annotate('sentences.conllu'),
    'Parse raw text': () => annotate('sentences.txt'),
  };
}

/** Every feature of the page in Chromium, on the files that `commands.ts` gives the command line. */
export const benchViews = (size: Size) =>
  inScratch((folder) =>
    withPage(async (page, url) => {
      writeInputs(folder, size);
      page.setDefaultTimeout(PATIENCE.timeout);
      await page.addInitScript(STOPWATCH);
      const figures = [];
      for (const [name, job] of Object.entries(jobsFor(page, url, (path) => join(folder, path)))) {
        await job();
        await page.waitForFunction(IDLE);
        figures.push({ name: `page: ${name}, ${size}`, value: (await page.evaluate<number>(LAP)) / 1000, unit: 's' });
      }
      return figures;
    }),
  );
