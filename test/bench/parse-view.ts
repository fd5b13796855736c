import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DOUBTFUL_BELOW } from '../../src/analysis/trees/explain.ts';
import { wordsOnly } from '../../src/corpus/treebank.ts';
import { startWasm } from '../../src/neural/backend.ts';
import { LoadedModel } from '../../src/pipeline/model.ts';
import { readModel } from '../../src/pipeline/model-file.ts';
import { VERDICT } from '../../src/scoring/run.ts';
import { scoreRun } from '../../src/scoring/score.ts';
import { sharedTreebank } from '../data.ts';
import { settled } from '../e2e/steps.ts';
import { train } from '../e2e/training-steps.ts';
import { PROBE, withPage } from './page.ts';
import { medianTyping, openKorean } from './page-training.ts';

const SENTENCE = 'The otter cracked a shell on the rock and shared it';

/** The shipped English model in Chromium, with nothing cached and all other hosts blocked. */
export const benchParseView = () =>
  withPage(async (page, url) => {
    await page.context().route(
      (other) => !other.href.startsWith(url),
      (route) => route.abort(),
    );
    await page.addInitScript(PROBE);
    await page.goto(url);
    await settled(page);
    await page.evaluate(`{
      addEventListener('click', () => (probe.opened = performance.now()), { capture: true, once: true });
      void (probe.tree = probe.painted(() => document.querySelector('.tree-panel')?.textContent.includes('otter')));
    }`);
    await page.getByRole('link', { name: 'Parse' }).click();
    await page.getByLabel('Text to parse').fill(SENTENCE);
    const first = await page.evaluate('probe.tree.then((time) => time - probe.opened)');
    return [
      { name: 'page, English: from opening Parse to the tree of a typed sentence', value: first },
      {
        name: 'page, English: from typing 12 words to their tree, median of 20',
        value: await medianTyping(page, SENTENCE),
      },
    ].map((figure) => ({ ...figure, unit: 'ms' }));
  });

/** Korean +CHAR with the small preset and the other settings as they come. Run it under `taskset -c 0` for one core. */
export const benchSmallPreset = () =>
  withPage(async (page, url) => {
    await openKorean(page, url);
    await page.evaluate(`{
      addEventListener('click', () => (probe.clicked = performance.now()), true);
      const cell = (column) => document.querySelector('.run-list tbody tr')?.children[column].textContent;
      const isOver = () => Number(cell(2)) >= 70 || cell(1) === '15 of 15';
      void (probe.run = probe.painted(isOver).then((time) => [time - probe.clicked, parseInt(cell(1)), Number(cell(2))]));
    }`);
    await train(page, ['+CHAR'], 15);
    const [time, epochs, las] = await page.evaluate('probe.run');
    if (las < 70) throw new Error(`The small preset ended at LAS ${las}.`);
    const name = `page, Korean, small: from the click to dev LAS 70 (${las} after ${epochs} of 15 epochs)`;
    return [{ name, value: time / 1000, unit: 's' }];
  });

const mean = (values) => values.reduce((sum, value) => sum + Number(value), 0) / values.length;

/** What confidence costs, and how well it foretells LAS: the shipped English model on its dev set. */
export async function benchConfidence() {
  await startWasm();
  const model = new LoadedModel(
    readModel(readFileSync(join(import.meta.dirname, '../../public/models/en.model')), 'en'),
  );
  const dev = await sharedTreebank('data/treebanks/en/dev.conllu');
  const timed = async (watchers) => {
    const start = performance.now();
    const parsed = await model.annotate(wordsOnly(dev), false, watchers);
    return { parsed, speed: (1000 * dev.wordCount) / (performance.now() - start) };
  };
  const beliefs = [];
  const weighed = await timed({ onBeliefs: (sentence, all) => (beliefs[sentence] = all) });
  const { verdicts } = scoreRun(dev, weighed.parsed);
  const words = beliefs
    .flat()
    .map(({ confidence }, word) => ({ confidence, isRight: (verdicts[word] & VERDICT.LAS) > 0 }));
  const bands = [0, 0.5, DOUBTFUL_BELOW, 0.95, 0.99].map((low, at, lows) => {
    const within = words.filter(({ confidence }) => confidence >= low && confidence < (lows[at + 1] ?? 2));
    const name = `English: LAS of the ${within.length} words of confidence from ${low} (mean ${mean(within.map((word) => word.confidence)).toFixed(3)})`;
    return { name, value: 100 * mean(within.map((word) => word.isRight)), unit: '%' };
  });
  return [
    { name: 'English: tagging and parsing', value: (await timed({})).speed, unit: 'words/s' },
    { name: 'English: the same with confidence', value: weighed.speed, unit: 'words/s' },
    ...bands,
  ];
}
