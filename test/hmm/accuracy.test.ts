import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import type { Treebank } from '../../src/corpus/treebank.ts';
import { tagWords, trainTagger } from '../../src/hmm/tagger.ts';
import { estimate, readLabResult, trialName } from '../../src/study/lab-result.ts';
import { DEFAULT_TAGGER_SETTINGS as DEFAULTS } from '../../src/study/tagger-settings.ts';
import { hasShared } from '../data.ts';
import { HUNPOS_ROWS, split, tagsOf } from './corpora.ts';

const BUILT_IN = new URL('../../public/tagger/brown-grid.json', import.meta.url);

describe.skipIf(!hasShared).each(HUNPOS_ROWS)('%s %s', { timeout: 60_000 }, (name, column, atTwo, atFour) => {
  let train: Treebank;
  let dev: Treebank;
  beforeAll(async () => {
    [train, dev] = await split(name);
  }, 60_000);

  test.for([
    [2, atTwo],
    [4, atFour],
  ])('is at least as accurate as HunPos at order %i', ([order, peer]) => {
    const tags = tagsOf(
      tagWords(trainTagger(train, { ...DEFAULTS, tagOrder: order, emissionOrder: order, column }), dev),
    );
    const accuracy = (100 * tagsOf(dev[column]).filter((gold, word) => gold === tags[word]).length) / dev.wordCount;
    expect(accuracy).toBeGreaterThanOrEqual(peer);
    if (name !== 'Brown') return;
    // The built-in grid holds out the same tenth. If this fails, the tagger has changed and the grid must be run again.
    const { trials } = readLabResult(readFileSync(BUILT_IN, 'utf8'), 'grid');
    const control = trials.find(
      (trial) => trial.protocol === 'held-out' && trialName(trial) === `source ${order}.${order}`,
    );
    expect(estimate(control, 'overall').mean).toBeCloseTo(accuracy, 8);
  });
});
