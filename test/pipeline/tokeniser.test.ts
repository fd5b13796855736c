import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { buildLexicon } from '../../src/analysis/lexicon.ts';
import { Random } from '../../src/base/random.ts';
import { readRawText } from '../../src/corpus/raw-text.ts';
import { writeConllu } from '../../src/corpus/write-conllu.ts';
import { goldPassages } from '../../src/pipeline/tokeniser/gold-text.ts';
import { LoadedTokeniser } from '../../src/pipeline/tokeniser/tokeniser.ts';
import { trainTokeniser } from '../../src/pipeline/tokeniser/train-tokeniser.ts';
import { f1 } from '../../src/scoring/metrics.ts';
import { scoreRun } from '../../src/scoring/score.ts';
import { conllu, hasShared, sharedTreebank } from '../data.ts';

/** `|` parts tokens without a space, and `du=de+le` is a multiword token. */
function sentenceLines(sentence) {
  let id = 0;
  const line = (at, form, misc) => `${[at, form, ...'_______', misc].join('\t')}\n`;
  const lines = Array.from(sentence.matchAll(/([^ |]+)(\|?)/g), ([, token, glue]) => {
    const [form, ...words] = token.split(/[=+]/);
    const misc = glue ? 'SpaceAfter=No' : '_';
    if (words.length === 0) return line(++id, form, misc);
    return line(`${id + 1}-${id + words.length}`, form, misc) + words.map((word) => line(++id, word, '_')).join('');
  });
  return `${lines.join('')}\n`;
}

function load(train) {
  const tokeniser = new LoadedTokeniser(trainTokeniser(train), buildLexicon(train));
  return (text) => readRawText(text, 'text', (passage) => tokeniser.split(passage));
}

/** A treebank of 300 sentences, each made by `sentence` from random words. */
async function learn(sentence) {
  const random = new Random(1);
  const word = () => Array.from({ length: 3 }, () => 'bgkprt'[random.below(6)] + 'aiou'[random.below(4)]).join('');
  return load(await conllu(Array.from({ length: 300 }, (_, at) => sentenceLines(sentence(word, at))).join('')));
}

const words = ({ form, sentenceStart }) =>
  Array.from(form.ids, (id, at) => (at > 0 && sentenceStart.includes(at) ? '¶ ' : '') + form.values[id]).join(' ');

it('splits hyphens or keeps them, as its treebank does', async () => {
  const splits = await learn((word) => `A ${word()}|-|${word()}|.`);
  const keeps = await learn((word) => `A ${word()}-${word()}|.`);
  expect(words(splits('A kitaro-pubagi.'))).toBe('A kitaro - pubagi .');
  expect(words(keeps('A kitaro-pubagi.'))).toBe('A kitaro-pubagi .');
});

it('keeps a web address whole, though its treebank splits at every hyphen', async () => {
  const read = await learn((word) => `A ${word()}|-|${word()}|.`);
  expect(words(read('A https://a.org/kitaro-pubagi.'))).toBe('A https://a.org/kitaro-pubagi .');
});

it('learns an abbreviation, and a mark that ends sentences', async () => {
  const read = await learn((word) => `${word()} bl. K${word()} ${word()}|;`);
  expect(words(read('toriku bl. Kagari pitaku; rubota bl. Kirapo gutiba;'))).toBe(
    'toriku bl. Kagari pitaku ; ¶ rubota bl. Kirapo gutiba ;',
  );
});

it('keeps a common word whole that was split once', async () => {
  const read = await learn((word, at) => `A ${at % 100 === 0 ? 'you|r' : 'your'} ${word()}|.`);
  expect(words(read('A your kitaro.'))).toBe('A your kitaro .');
});

it('expands multiword tokens, with stems that it has not seen too', async () => {
  const read = await learn((word) => {
    const verb = word();
    return `A ${verb}se=${verb}r+se du=de+le ${word()}|.`;
  });
  const treebank = read('A gigigise du kitaro.');
  expect(words(treebank)).toBe('A gigigir se de le kitaro .');
  expect(treebank.multiwords.map(({ first, last, fields }) => [first, last, fields[0]])).toEqual([
    [1, 2, 'gigigise'],
    [3, 4, 'du'],
  ]);
});

it('splits by rule when its treebank has lost its spacing', async () => {
  const read = await learn((word) => `A ${word()} , ${word()} .`);
  expect(words(read('A kitaro, (pubagi). Then?'))).toBe('A kitaro , ( pubagi ) . ¶ Then ?');
});

it('loses no visible character of any text, and gives CoNLL-U that reads back', async () => {
  const read = await learn((word) => `A ${word()}|'s ${word()}|-|${word()}|.`);
  const visible = (text) => text.replace(/[\s\p{Cc}\p{Cf}]/gu, '');
  const unit = fc.oneof(fc.constantFrom(...'a1.\'"# \t\n_\u200d\u00ad'), fc.string({ unit: 'grapheme', maxLength: 1 }));
  await fc.assert(
    fc.asyncProperty(fc.string({ unit }), async (text) => {
      const { form } = await conllu([...writeConllu(read(text))].join(''));
      expect(visible(Array.from(form.ids, (id) => form.values[id]).join(''))).toBe(visible(text));
    }),
    { seed: 1, numRuns: 300 },
  );
});

describe.skipIf(!hasShared)('on a dev set', () => {
  it.each(['zh', 'he'])('finds nine in ten words of %s', { timeout: 120_000 }, async (code) => {
    const read = load(await sharedTreebank('data/treebanks', code, 'train.conllu'));
    const dev = await sharedTreebank('data/treebanks', code, 'dev.conllu');
    const text = goldPassages(dev).map((passage) => passage.text);
    expect(f1(scoreRun(dev, read(text.join('\n\n'))).counts.Words)).toBeGreaterThan(90);
  });
});
