import { createHash } from 'node:crypto';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { InputError } from '../../src/base/errors.ts';
import { Random } from '../../src/base/random.ts';
import { readTagger, writeTagger } from '../../src/hmm/model-file.ts';
import { tagWords, trainTagger } from '../../src/hmm/tagger.ts';
import { DEFAULT_TAGGER_SETTINGS as DEFAULTS } from '../../src/study/tagger-settings.ts';
import { corpusOf, tagsOf } from './corpora.ts';

test.each([1, 2, 4])('a model of order %i tags alike once saved and read, and saves the same bytes', async (order) => {
  const random = new Random(order);
  const word = () => `wö${random.below(300)}/${'ABCD_'[random.below(5)]}`;
  const sentences = () => Array.from({ length: 200 }, () => Array.from({ length: 6 }, word).join(' '));
  const tagger = trainTagger(await corpusOf(...sentences()), { ...DEFAULTS, tagOrder: order, emissionOrder: order });
  const text = await corpusOf(...sentences());
  const bytes = writeTagger(tagger);
  const read = readTagger(bytes, 'model');
  expect(tagWords(read, text)).toEqual(tagWords(tagger, text));
  expect(writeTagger(read)).toEqual(bytes);
});

/** Version 1 as docs/tagger.md gives it, for 130 times `the/D dog/N`. Stored models depend on this staying readable. */
const GRAMS = [0, 0, 0, 0, 1, 0, 1, 1, 130, 1, 0, 2, 0, 2, 2, 130, 1, 4, 0, 130, 1];
const EMISSIONS = [2, 0, 130, 1, 4, 1, 130, 1];
function versionOne(grams: number[], emissions: number[]) {
  const settings = { tagOrder: 1, emissionOrder: 1, column: 'upos', suffixLength: 10, rareFrequency: 10 };
  const manifest = {
    format: 'arclens tagger model',
    version: 1,
    sha256: createHash('sha256')
      .update(Uint8Array.from([...emissions, ...grams]))
      .digest('hex'),
    settings,
    tags: ['_', 'D', 'N'],
    forms: ['the', 'dog'],
    mapping: { rules: [{ word: 'the', tag: 'X', to: 'D' }], original: ['X', 'N'] },
  };
  return zipSync({
    'manifest.json': strToU8(JSON.stringify(manifest)),
    grams: Uint8Array.from(grams),
    emissions: Uint8Array.from(emissions),
  });
}

test('a version 1 file opens', async () => {
  const tagger = readTagger(versionOne(GRAMS, EMISSIONS), 'model');
  const text = await corpusOf('the cat');
  const tags = tagWords(tagger, text);
  expect(tagsOf(tags)).toEqual(['D', 'N']);
  expect(tagsOf(tagger.mapping.revert(text.form, tags))).toEqual(['X', 'N']);
});

test('a changed byte gives a refusal or a working model, never a crash', async () => {
  const text = await corpusOf('the dog cat');
  let refused = 0;
  for (let at = 0; at < GRAMS.length + EMISSIONS.length; at++) {
    for (const byte of [0, 1, 2, 3, 100, 255]) {
      const bytes = [...GRAMS, ...EMISSIONS].with(at, byte);
      try {
        tagWords(readTagger(versionOne(bytes.slice(0, GRAMS.length), bytes.slice(GRAMS.length)), 'model'), text);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        refused++;
      }
    }
  }
  expect(refused).toBeGreaterThan(100);
});
