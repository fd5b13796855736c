import { expect, test } from 'vitest';
import { ModelFamily } from '../../src/hmm/model.ts';
import { trainTagger } from '../../src/hmm/tagger.ts';
import { DEFAULT_TAGGER_SETTINGS as DEFAULTS } from '../../src/study/tagger-settings.ts';
import { corpusOf } from './corpora.ts';

const SENTENCES = ['the/D dog/N', 'the/D dog/N', 'a/D cat/N', 'dog/V cat/N'];
const train = async (order: number) =>
  trainTagger(await corpusOf(...SENTENCES), { ...DEFAULTS, tagOrder: order, emissionOrder: order });

test('transition weights are the votes of deleted interpolation', async () => {
  // Of 12 events, D is 3, V 1, N 4 and the end 4. With one token deleted, by context length 0, 1, 2:
  //   start → D   ×3  2/11, 2/3       length 1      start → V    ×1  seen once: no vote
  //   start D → N ×3  3/11, 1, 1      a tie: 2      start V → N  ×1  3/11, –, –   length 0
  //   D N → end   ×3  3/11, 1, 1      a tie: 2      V N → end    ×1  3/11, 1, –   length 1
  // That is 1, 4 and 6 votes, and each length starts with one.
  expect(new ModelFamily(await train(2)).model().transition.weights).toEqual([2 / 14, 5 / 14, 7 / 14]);
});

test('an emission is the weighted sum of relative frequencies', async () => {
  // the/D ×2: 1/7 against 1/2. dog/N ×2: 2/7 against 1/3. cat/N ×2: 1/7 against 1/3. dog/V: length 0. a/D: no vote.
  const family = new ModelFamily(await train(1));
  const { tags, forms } = family.counts;
  const { weights, logProbability } = family.model().emission;
  expect(weights).toEqual([2 / 9, 7 / 9]);
  const dogAsNoun = family.emissions.child(forms.find('dog'), tags.find('N'));
  expect(Math.exp(logProbability[dogAsNoun])).toBeCloseTo((2 / 9) * (3 / 8) + (7 / 9) * (2 / 4), 6);
});
