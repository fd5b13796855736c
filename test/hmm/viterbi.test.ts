import { expect, test } from 'vitest';
import { Random } from '../../src/base/random.ts';
import { interpolate } from '../../src/hmm/interpolation.ts';
import { Lexicon } from '../../src/hmm/lexicon.ts';
import { Model } from '../../src/hmm/model.ts';
import { NONE } from '../../src/hmm/tag-grams.ts';
import { trainTagger } from '../../src/hmm/tagger.ts';
import { Viterbi } from '../../src/hmm/viterbi.ts';
import { corpusOf } from './corpora.ts';

const ORDERS = [1, 2, 3, 4].flatMap((tagOrder) => [1, 2, 3, 4].map((emissionOrder) => ({ tagOrder, emissionOrder })));

/** The interpolation formula on plain strings. A context is a string of one-letter tags. */
function formula(events: [context: string, outcome: string][], weights: number[]) {
  const counts = new Map<string, number>();
  const count = (key: string) => counts.get(key) ?? 0;
  const ends = (context: string) =>
    weights.slice(0, context.length + 1).map((_, length) => context.slice(context.length - length));
  for (const [context, outcome] of events) {
    for (const key of ends(context).flatMap((end) => [end, `${end} ${outcome}`])) counts.set(key, count(key) + 1);
  }
  return (context: string, outcome: string) =>
    Math.log(
      ends(context).reduce((sum, end, k) => sum + (weights[k] * count(`${end} ${outcome}`)) / (count(end) || 1), 0),
    );
}

test.each(ORDERS)('an unbounded beam equals brute force at orders $tagOrder.$emissionOrder', async (orders) => {
  const random = new Random(orders.tagOrder * 10 + orders.emissionOrder);
  const draw = (letters: string, length: number) => Array.from({ length }, () => letters[random.below(letters.length)]);
  for (const size of [3, 8, 20, 60]) {
    const patterns = Array.from({ length: size / 2 }, () => draw('ABC', 1 + random.below(7)).join(''));
    const sentences = Array.from({ length: size }, () => {
      const tags = patterns[random.below(patterns.length)];
      return { tags, words: draw('wxyz', tags.length) };
    });
    const corpus = await corpusOf(
      ...sentences.map(({ tags, words }) => words.map((w, at) => `${w}/${tags[at]}`).join(' ')),
    );
    const counts = trainTagger(corpus, { ...orders, column: 'upos' });
    const model = new Model(counts);
    const lexicon = new Lexicon(counts, model.emission);
    const viterbi = new Viterbi(model, Infinity);
    const transition = formula(
      sentences.flatMap(({ tags }) => [...`${tags}_`].map((tag, at) => [`_${tags.slice(0, at)}`, tag])),
      interpolate(counts.grams.table, counts.grams, orders.tagOrder).weights,
    );
    const emission = formula(
      sentences.flatMap(({ tags, words }) => words.map((word, at) => [`_${tags.slice(0, at + 1)}`, word])),
      model.emission.weights,
    );

    for (let trial = 0; trial < 5; trial++) {
      const words = draw('wxyzq', 1 + random.below(6));
      const name = (tag: number) => counts.tags.values[tag];
      const lattice = words.map((word, at) =>
        lexicon.candidates(word, at === 0).map((candidate) => ({
          ...candidate,
          score: candidate.form === NONE ? candidate.score : emission(name(candidate.tag), word),
        })),
      );
      let paths: [tags: string, score: number][] = [['_', 0]];
      viterbi.startSentence();
      for (const [at, candidates] of lattice.entries()) {
        viterbi.addWord(candidates);
        paths = paths.flatMap(([tags, sum]) =>
          candidates.map(({ tag, form, score }) => [
            tags + name(tag),
            sum + transition(tags, name(tag)) + (form === NONE ? score : emission(tags + name(tag), words[at])),
          ]),
        );
      }
      const scores = new Map(paths.map(([tags, sum]) => [tags, sum + transition(tags, '_')]));
      const found = new Int32Array(words.length);
      viterbi.endSentence(found, words.length);
      expect(scores.get(`_${Array.from(found, name).join('')}`)).toBeCloseTo(Math.max(...scores.values()), 4);
    }
  }
});
