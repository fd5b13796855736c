import { expect, test } from 'vitest';
import { Random } from '../../src/base/random.ts';
import { SCORE, TAG, WIDTH } from '../../src/hmm/candidates.ts';
import { Decoder } from '../../src/hmm/decoder.ts';
import { NONE } from '../../src/hmm/tag-grams.ts';
import { trainTagger } from '../../src/hmm/tagger.ts';
import {
  ALL_ORDERS,
  DEFAULT_SEARCH,
  DEFAULT_TAGGER_SETTINGS as DEFAULTS,
  type Orders,
} from '../../src/study/tagger-settings.ts';
import { corpusOf, tagsOf } from './corpora.ts';

const UNBOUNDED = { ...DEFAULT_SEARCH, beam: Infinity };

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
    ends(context).reduce((sum, end, k) => sum + (weights[k] * count(`${end} ${outcome}`)) / (count(end) || 1), 0);
}

async function randomCorpus(random: Random, size: number) {
  const draw = (letters: string, length: number) => Array.from({ length }, () => letters[random.below(letters.length)]);
  const patterns = Array.from({ length: size / 2 }, () => draw('ABC', 1 + random.below(7)).join(''));
  const sentences = Array.from({ length: size }, () => {
    const tags = patterns[random.below(patterns.length)];
    return { tags, words: draw('wxyz', tags.length) };
  });
  const corpus = await corpusOf(
    ...sentences.map(({ tags, words }) => words.map((word, at) => `${word}/${tags[at]}`).join(' ')),
  );
  return { sentences, corpus, drawWords: () => draw('wxyzq', 1 + random.below(6)) };
}

const seeded = ({ tagOrder, emissionOrder }: Orders) => new Random(tagOrder * 10 + emissionOrder);

test.each(ALL_ORDERS)(
  'an unbounded beam equals brute force at emission order $emissionOrder and tag order $tagOrder',
  async (orders) => {
    const random = seeded(orders);
    for (const size of [3, 8, 20, 60]) {
      const { sentences, corpus, drawWords } = await randomCorpus(random, size);
      const decoder = new Decoder(trainTagger(corpus, { ...DEFAULTS, ...orders }), UNBOUNDED);
      const model = decoder.family.model();
      const transition = formula(
        sentences.flatMap(({ tags }) => [...`${tags}_`].map((tag, at) => [`_${tags.slice(0, at)}`, tag])),
        model.transition.weights,
      );
      const emission = formula(
        sentences.flatMap(({ tags, words }) => words.map((word, at) => [`_${tags.slice(0, at + 1)}`, word])),
        model.emission.weights,
      );

      for (let trial = 0; trial < 8; trial++) {
        const words = drawWords();
        const text = await corpusOf(words.join(' '));
        const found = tagsOf(decoder.tag(text)).join('');
        const { ints, floats } = decoder.lexicon.candidates;
        let paths: [tags: string, score: number][] = [['_', 0]];
        for (const [at, list] of decoder.listsOf(text).entries()) {
          const word = words[at];
          const extended: typeof paths = [];
          for (let row = list; ints[row + TAG] !== NONE; row += WIDTH) {
            const tag = decoder.counts.tags.values[ints[row + TAG]];
            const isSeen = sentences.some(({ tags, words }) => words.some((w, i) => w === word && tags[i] === tag));
            for (const [tags, sum] of paths) {
              // A guess is the lexicon's to score. It stands where no longer context has seen the word.
              const isInContext = isSeen && emission(tags + tag, word) > emission(tag, word);
              const score = isInContext ? Math.log(emission(tags + tag, word)) : floats[row + SCORE];
              extended.push([tags + tag, sum + Math.log(transition(tags, tag)) + score]);
            }
          }
          paths = extended;
        }
        const scores = new Map(paths.map(([tags, sum]) => [tags, sum + Math.log(transition(tags, '_'))]));
        expect(scores.get(`_${found}`)).toBeCloseTo(Math.max(...scores.values()), 4);
      }
    }
  },
);

test.each(ALL_ORDERS)(
  'counts at 4.4 hold the model of emission order $emissionOrder and tag order $tagOrder',
  async (orders) => {
    const { corpus, drawWords } = await randomCorpus(seeded(orders), 80);
    const text = await corpusOf(...Array.from({ length: 200 }, () => drawWords().join(' ')));
    const own = new Decoder(trainTagger(corpus, { ...DEFAULTS, ...orders }));
    const highest = new Decoder(trainTagger(corpus, { ...DEFAULTS, tagOrder: 4, emissionOrder: 4 }));
    // What other orders left behind must not matter.
    highest.tag(text);
    expect(tagsOf(highest.tag(text, { orders }))).toEqual(tagsOf(own.tag(text)));
    expect(highest.family.bytes(orders)).toBe(own.family.bytes(orders));
  },
);
