import { expect, test } from 'vitest';
import { interpolate } from '../../src/hmm/interpolation.ts';
import { trainTagger } from '../../src/hmm/tagger.ts';
import { corpusOf } from './corpora.ts';

const SENTENCES = ['the/D dog/N', 'the/D dog/N', 'a/D cat/N', 'dog/V cat/N'];
const train = async (order: number) =>
  trainTagger(await corpusOf(...SENTENCES), { tagOrder: order, emissionOrder: order, column: 'upos' });

test('transition weights are the votes of deleted interpolation', async () => {
  // Of 12 events, D is 3, V 1, N 4 and the end 4. With one token deleted, by context length 0, 1, 2:
  //   start → D   ×3  2/11, 2/3       length 1      start → V    ×1  seen once: no vote
  //   start D → N ×3  3/11, 1, 1      a tie: 2      start V → N  ×1  3/11, –, –   length 0
  //   D N → end   ×3  3/11, 1, 1      a tie: 2      V N → end    ×1  3/11, 1, –   length 1
  // That is 1, 4 and 6 votes, and each length starts with one.
  const { grams } = await train(2);
  expect(interpolate(grams.table, grams, 2).weights).toEqual([2 / 14, 5 / 14, 7 / 14]);
});

test('an emission is the weighted sum of relative frequencies', async () => {
  // the/D ×2: 1/7 against 1/2. dog/N ×2: 2/7 against 1/3. cat/N ×2: 1/7 against 1/3. dog/V: length 0. a/D: no vote.
  const { grams, emissions, tags, forms } = await train(1);
  const { weights, events, logProbability } = interpolate(emissions, grams, 1);
  expect(weights).toEqual([2 / 9, 7 / 9]);
  const dogAsNoun = events.find(grams.follow(0, tags.find('N')), forms.find('dog'));
  expect(Math.exp(logProbability[dogAsNoun])).toBeCloseTo((2 / 9) * (3 / 8) + (7 / 9) * (2 / 4), 6);
});
