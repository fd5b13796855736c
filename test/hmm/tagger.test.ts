import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/base/errors.ts';
import { jackknife } from '../../src/hmm/jackknife.ts';
import { tagWords, trainTagger } from '../../src/hmm/tagger.ts';
import { DEFAULT_TAGGER_SETTINGS as DEFAULTS } from '../../src/study/tagger-settings.ts';
import { corpusOf, tagsOf } from './corpora.ts';

async function tag(training: string[], text: string, settings = DEFAULTS) {
  return tagsOf(tagWords(trainTagger(await corpusOf(...training), settings), await corpusOf(text))).join(' ');
}

describe('known words', () => {
  const training = ['they/PRON can/AUX swim/VERB', 'the/DET can/NOUN fell/VERB'];

  test('are told apart by context, whatever tags the input has', async () => {
    expect(await tag(training, 'the/X can/AUX swim/X')).toBe('DET NOUN VERB');
    expect(await tag(training, 'they can fell')).toBe('PRON AUX VERB');
  });

  test('include names of object properties', async () => {
    expect(await tag(['__proto__/constructor <s>/toString'], '__proto__ <s>')).toBe('constructor toString');
  });
});

describe('an unknown word', () => {
  // One-word sentences, so that context says nothing.
  const training = [
    ...'walking/V talking/V kindness/N darkness/N Paris/P Ångström/P övrigt/R 12/NUM 345/NUM 3./ORD 14./ORD'.split(' '),
    ...'1,5/DEC 2:30/DEC 2nd/MIX 3rd/MIX NATO/ABBR a𠀀/X b𠀀/X c𠐀/Y d𠐀/Y e𠐀/Y zuzab/Z zuzac/Z'.split(' '),
  ];

  test.each([
    ['its suffix', 'singing', 'V'],
    ['its suffix', 'sadness', 'N'],
    ['its prefix', 'zuzaq', 'Z'],
    ['whole characters, not halves of them', 'f𠀀', 'X'],
    ['a capital in any script', 'Ярис', 'P'],
    ['all capitals', 'ΟΗΕ', 'ABBR'],
    ['its lower case', 'Övrigt', 'R'],
    ['its composed form', 'o\u0308vrigt', 'R'],
    ['its number class', '٧٨٩', 'NUM'],
    ['its number class', '987.', 'ORD'],
    ['its number class', '9,876', 'DEC'],
    ['its number class', '9th', 'MIX'],
  ])('is tagged by %s: %s', async (_, word, expected) => {
    expect(await tag(training, word)).toBe(expected);
  });

  test('gets a tag when training had one word, or no rare one', async () => {
    const settings = { ...DEFAULTS, tagOrder: 4, emissionOrder: 4 };
    expect(await tag(['a/X'], 'B 1 ? a c', settings)).toBe('X X X X X');
    expect(await tag(Array(30).fill('a/X'), 'B 1 ? a c', settings)).toBe('X X X X X');
  });
});

test('untagged words do not teach the tag _', async () => {
  expect(await tag(['a b/X c', 'a', 'a c'], 'a b c')).toBe('X X X');
});

test('a column without tags is refused', async () => {
  const corpus = await corpusOf('a/X');
  expect(() => trainTagger(corpus, { ...DEFAULTS, column: 'xpos' })).toThrow(/test.conllu: .*XPOS/);
  expect(() => jackknife(corpus, { ...DEFAULTS, column: 'xpos' })).toThrow(InputError);
});

describe('jackknife', () => {
  test.each([2, 3, 10, 25])('tags none of %i sentences with a model that saw it', async (size) => {
    const corpus = await corpusOf(...Array.from({ length: size }, (_, at) => `w${at}/T${at} ./PUNCT`));
    const tags = tagsOf(jackknife(corpus, DEFAULTS));
    expect(tags).toHaveLength(2 * size);
    for (let at = 0; at < size; at++) {
      expect(tags[2 * at]).not.toBe(`T${at}`);
      expect(tags[2 * at + 1]).toBe('PUNCT');
    }
  });

  test('leaves a lone sentence untagged', async () => {
    expect(tagsOf(jackknife(await corpusOf('a/X b/Y'), DEFAULTS))).toEqual(['_', '_']);
  });
});
