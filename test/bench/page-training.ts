import { sharedPath } from '../data.ts';
import { drop, goToView, panel, readTable, settled } from '../e2e/steps.ts';
import { savedModels, train } from '../e2e/training-steps.ts';
import { PATIENCE, PROBE, withPage } from './page.ts';

const SENTENCE = '수달이 강가의 바위 위에서 조개를 깨뜨려 새끼들과 함께 천천히 나누어 먹었다';

/** Milliseconds from a change of the text to the frame that shows its tree. */
async function timeTyping(page, sentence, word) {
  await page.evaluate(`{
    addEventListener('input', () => (probe.typed = performance.now()), { capture: true, once: true });
    probe.tree = probe.painted(() => document.querySelector('.tree-panel')?.textContent.includes('${word}'));
    undefined; // The block's value is awaited.
  }`);
  await page.getByLabel('Text to parse').fill(`${sentence} ${word}`);
  return page.evaluate('probe.tree.then((time) => time - probe.typed)');
}

/** Over 20 changes of the last word. */
export async function medianTyping(page, sentence) {
  const times = [];
  for (let number = 1001; number < 1021; number++) times.push(await timeTyping(page, sentence, number));
  return times.sort((a, b) => a - b)[10];
}

/** The Train view, on the Korean treebank. */
export async function openKorean(page, url) {
  await page.addInitScript(PROBE);
  await page.goto(url);
  await settled(page);
  await drop(page, sharedPath('data/treebanks/ko'));
  await goToView(page, 'Train');
}

/** Korean +CHAR at the paper's sizes, trained and used in Chromium. */
export const benchPageTraining = () =>
  withPage(async (page, url) => {
    await openKorean(page, url);
    await page.evaluate('probe.longestTask = 0');
    await train(page, ['+CHAR'], 2, { Sizes: 'Paper' });
    await savedModels(page).waitFor(PATIENCE);
    const longestTask = await page.evaluate('probe.longestTask');
    const [, run] = await readTable(panel(page, 'Runs'));
    await goToView(page, 'Parse');
    const first = await timeTyping(page, SENTENCE, 1000);
    return [
      { name: `page, Korean: training on ${run[6]}`, value: Number(run[5].replace(',', '')), unit: 'words/s' },
      { name: 'page: longest main-thread task meanwhile (0 if none reaches 50 ms)', value: longestTask, unit: 'ms' },
      { name: 'page: first typed sentence, with the start of the worker', value: first, unit: 'ms' },
      {
        name: 'page: from typing 12 words to their tree, median of 20',
        value: await medianTyping(page, SENTENCE),
        unit: 'ms',
      },
    ];
  });
