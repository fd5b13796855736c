import { beforeAll, describe, expect, test } from 'vitest';
import { selectSentences } from '../../src/corpus/builder.ts';
import { readConlluOrTagged } from '../../src/corpus/read-conllu-or-tagged.ts';
import type { Treebank } from '../../src/corpus/treebank.ts';
import { DEFAULT_TAGGER_SETTINGS as DEFAULTS, tagWords, trainTagger } from '../../src/hmm/tagger.ts';
import { hasShared, sharedTreebank } from '../data.ts';
import { brownSentences, tagsOf } from './corpora.ts';

function sentenceTexts({ form, sentenceStart, sentenceCount }: Treebank) {
  const forms = tagsOf(form);
  return Array.from({ length: sentenceCount }, (_, at) =>
    forms.slice(sentenceStart[at], sentenceStart[at + 1]).join(' '),
  );
}

async function split(name: string): Promise<Treebank[]> {
  if (name === 'Brown') {
    const sentences = brownSentences();
    const part = (isTest: boolean) =>
      new File([sentences.filter((_, at) => (at % 10 === 9) === isTest).join('')], name);
    return [(await readConlluOrTagged(part(false))).treebank, (await readConlluOrTagged(part(true))).treebank];
  }
  const train = await sharedTreebank('data/treebanks', name, 'train.conllu');
  const dev = await sharedTreebank('data/treebanks', name, 'dev.conllu');
  if (name !== 'en') return [train, dev];
  const heldOut = new Set([dev, await sharedTreebank('data/conll17/en/gold.conllu')].flatMap(sentenceTexts));
  return [
    selectSentences(
      train,
      sentenceTexts(train).flatMap((text, at) => (heldOut.has(text) ? [] : [at])),
    ),
    dev,
  ];
}

/** HunPos's accuracy at orders 2.2 and 4.4. */
describe.skipIf(!hasShared).each([
  ['ko', 'upos', 92.84, 92.24],
  ['en', 'upos', 92.75, 92.73],
  ['sv', 'upos', 94.5, 94.58],
  ['en', 'xpos', 92.59, 92.56],
  ['sv', 'xpos', 93.65, 93.45],
  ['Brown', 'upos', 96.51, 96.41],
] as const)('%s %s', { timeout: 60_000 }, (name, column, atTwo, atFour) => {
  let train: Treebank;
  let dev: Treebank;
  beforeAll(async () => {
    [train, dev] = await split(name);
  }, 60_000);

  test.for([
    [2, atTwo],
    [4, atFour],
  ])('is at least as accurate as HunPos at order %i', async ([order, peer], { annotate }) => {
    const tags = tagsOf(
      tagWords(trainTagger(train, { ...DEFAULTS, tagOrder: order, emissionOrder: order, column }), dev),
    );
    const accuracy = (100 * tagsOf(dev[column]).filter((gold, word) => gold === tags[word]).length) / dev.wordCount;
    await annotate(accuracy.toFixed(2));
    expect(accuracy).toBeGreaterThanOrEqual(peer);
  });
});
