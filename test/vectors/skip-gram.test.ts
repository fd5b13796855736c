import { expect, it } from 'vitest';
import { Random } from '../../src/base/random.ts';
import { DEFAULT_VECTOR_SETTINGS } from '../../src/study/training-settings.ts';
import { LINE_END, readRawCorpus } from '../../src/vectors/raw-corpus.ts';
import { learnPair, trainSkipGram } from '../../src/vectors/skip-gram.ts';

const corpusOf = (text, minCount = 1) => readRawCorpus([new File([text], 'raw.txt')], minCount);

it('tokenises and normalises as the parser does, and drops rare words', async () => {
  const { words, tokens, wordCount } = await corpusOf('The otter isn’t 12.\nthe 3.5 otters, the end.', 2);
  expect(words).toEqual(['the', 'NUM', '.']);
  expect([...tokens]).toEqual([0, 1, 2, LINE_END, 0, 1, 0, 2, LINE_END]);
  expect(wordCount).toBe(13);
});

it('gives no vector to a word with a lost character', async () => {
  expect((await corpusOf('an \ufffd otter')).words).toEqual(['an', 'otter']);
});

it('steps along the finite-difference gradient of the negative-sampling objective', () => {
  const random = new Random(1);
  const size = 3;
  const before = Array.from({ length: 7 * size }, () => random.next() - 0.5);
  const objective = (values) =>
    [1, -1, -1, -1, -1, -1].reduce((sum, sign, target) => {
      const score = [0, 1, 2].reduce((dot, at) => dot + values[at] * values[(target + 1) * size + at], 0);
      return sum - Math.log1p(Math.exp(-sign * score));
    }, 0);
  const after = Float64Array.from(before);
  learnPair(after.subarray(0, size), after.subarray(size), size, 0, Int32Array.of(0, 3, 6, 9, 12, 15), 1);
  for (const [at, value] of before.entries()) {
    const slope = (objective(before.with(at, value + 1e-5)) - objective(before.with(at, value - 1e-5))) / 2e-5;
    expect(after[at] - value).toBeCloseTo(slope, 2);
  }
});

it('puts words that share their contexts nearest each other, the same way each time', async () => {
  const random = new Random(1);
  const word = (kind) => `${kind}${'abcdefghij'[random.below(10)]}`;
  const lines = Array.from({ length: 4000 }, () => ['d', 'n', 'v', 'o', 'p', 'q'].map(word).join(' '));
  const corpus = await corpusOf(lines.join('\n'));
  const settings = { ...DEFAULT_VECTOR_SETTINGS, size: 10 };
  const { words, values } = trainSkipGram(corpus, settings);
  const vector = (at) => values.subarray(10 * at, 10 * at + 10);
  const distance = (a, b) => Math.hypot(...vector(a).map((value, at) => value - vector(b)[at]));
  for (const [at, name] of words.entries()) {
    const [, nearest] = [...words.keys()].sort((a, b) => distance(at, a) - distance(at, b));
    expect(words[nearest][0]).toBe(name[0]);
  }
  expect(trainSkipGram(corpus, settings).values).toEqual(values);
});

it('refuses a text that is too short', async () => {
  const corpus = await corpusOf('one line', 3);
  expect(() => trainSkipGram(corpus, DEFAULT_VECTOR_SETTINGS)).toThrow('too short');
});
