import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readBatches } from '../../src/corpus/read-batches.ts';
import { readConllu } from '../../src/corpus/read-conllu.ts';
import { NO_HEAD, valueAt } from '../../src/corpus/treebank.ts';
import { writeConllu } from '../../src/corpus/write-conllu.ts';
import { inChunks } from '../base/chunks.ts';
import { conllu, conlluText, fileAt, hasShared, sharedPath, sharedTreebank } from '../data.ts';

const written = (treebank) => [...writeConllu(treebank)].join('');
const row = (id, form = '_') => `${id}\t${form}${'\t_'.repeat(8)}\n`;
const CLEAN = conlluText('Dogs/NOUN/2/nsubj bark/VERB/0/root', 'Go/VERB/0/root');

test('fills the columns, with the line of each word', async () => {
  const second = `# two\n${row('1-2', 'du')}${row(1, 'de')}${row(2, 'le')}${row('2.1')}${row(3, '#')}\n`;
  const treebank = await conllu(`# one\n${conlluText('__proto__/X/0/root')}${second}`);
  expect([0, 1, 2, 3].map((word) => valueAt(treebank.form, word))).toEqual(['__proto__', 'de', 'le', '#']);
  expect([...treebank.head]).toEqual([0, NO_HEAD, NO_HEAD, NO_HEAD]);
  expect([...treebank.line]).toEqual([2, 6, 7, 9]);
  expect([...treebank.sentenceStart]).toEqual([0, 1, 4]);
  expect(treebank.comments).toEqual(['# one\n', '# two\n']);
  expect(treebank.multiwords).toMatchObject([{ first: 1, last: 2, line: 5 }]);
  expect(treebank.emptyNodes).toMatchObject([{ sentence: 1, after: 2, line: 8 }]);
});

test('writes the bytes that it read, for any well-formed file in any chunks', async () => {
  const unit = fc.constantFrom(...'a_#|=:-.1"\\é語😀\u00a0\u2028\u200f\uFEFF ');
  const free = fc.string({ unit, minLength: 1, maxLength: 6 });
  const tag = fc.stringMatching(/^[A-Za-z_:|=$0-9]{1,6}$/);
  const word = fc.record({
    fields: fc.tuple(free, free, tag, tag, tag, tag, tag, free),
    head: fc.option(fc.nat()),
    emptyNodes: fc.nat(2),
  });
  const sentence = fc
    .tuple(
      fc.array(free, { maxLength: 2 }),
      fc.nat(1),
      fc.array(fc.array(word, { minLength: 1, maxLength: 3 }), { minLength: 1 }),
    )
    .map(([comments, leadingNodes, tokens]) => {
      const nodes = (id, count) => Array.from({ length: count }, (_, at) => row(`${id}.${at + 1}`)).join('');
      let text = comments.map((comment) => `#${comment}\n`).join('') + nodes(0, leadingNodes);
      let id = 0;
      for (const words of tokens) {
        if (words.length > 1) text += row(`${id + 1}-${id + words.length}`, words[0].fields[1]);
        for (const { fields, head, emptyNodes } of words) {
          const line = [++id, ...fields.toSpliced(5, 0, head === null ? '_' : head % (tokens.flat().length + 1))];
          text += `${line.join('\t')}\n${nodes(id, emptyNodes)}`;
        }
      }
      return `${text}\n`;
    });
  const sizes = fc.array(fc.integer({ min: 1, max: 200 }), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(fc.array(sentence, { maxLength: 4 }), sizes, async (sentences, sizes) => {
      const treebank = await readConllu(inChunks(sentences.join(''), sizes));
      expect(written(treebank)).toBe(sentences.join(''));
      expect([treebank.sentenceCount, treebank.notices]).toEqual([sentences.length, []]);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test.each([
  ['Windows line ends', CLEAN.replaceAll('\n', '\r\n')],
  ['old Mac line ends', CLEAN.replaceAll('\n', '\r')],
  ['a byte order mark', `\uFEFF${CLEAN}`],
  ['a byte order mark where two files were joined', CLEAN.replace('\n\n', '\n\n\uFEFF')],
])('reads %s as the clean file', async (_, text) => {
  const treebank = await conllu(text);
  expect([written(treebank), treebank.notices]).toEqual([CLEAN, []]);
});

test.each([
  [CLEAN.trimEnd(), 4, 'no blank line ends the last sentence'],
  [CLEAN.replace('\n\n', '\n'), 3, 'no blank line comes before this sentence'],
  [CLEAN.replaceAll('\n\n', '\n\n\n'), 4, 'this blank line ends no sentence'],
  [CLEAN.replace('\n\n', '\n \t\n'), 3, 'this blank line holds spaces or tabs'],
  [CLEAN.replace('\n', '\n\n'), 3, 'a blank line stands inside this sentence'],
  [CLEAN.replaceAll('\t', '  '), 1, 'columns are separated by spaces'],
  [CLEAN.replaceAll('\t_\t_\n', '\n'), 1, 'this line has fewer than 10 columns'],
  [CLEAN.replaceAll('_\n', '_\t\n'), 1, 'this line has more than 10 columns'],
  [CLEAN.replace('VERB', ' VERB '), 2, 'spaces around values are dropped'],
  [CLEAN.replace('Go\t_', 'Go\t'), 4, 'empty columns are read as _'],
  [`ID\tFORM\tLEMMA\n${CLEAN}`, 1, 'the text above the first sentence is not CoNLL-U'],
])('repairs %j, and says at line %i that %s', async (text, line, message) => {
  const treebank = await conllu(text);
  expect(written(treebank)).toBe(CLEAN);
  expect(treebank.notices).toEqual([{ file: 'test.conllu', line, message: expect.stringContaining(message) }]);
});

test('reads CoNLL-U Plus by its columns, whichever they are and in any order', async () => {
  const standard = 'ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC'.split(' ');
  const form = fc.constantFrom('#', '#tag', '_', '1', 'a b', '__proto__');
  const sentences = fc.array(fc.array(form, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 3 });
  const columns = fc.shuffledSubarray([...standard, 'NE:TYPE'], { minLength: 1 });
  const property = fc.asyncProperty(
    sentences,
    columns,
    fc.integer({ min: 1, max: 90 }),
    async (words, declared, size) => {
      const text = (names) => {
        const cell = (name, form, at) =>
          name === 'ID' ? at + 1 : !declared.includes(name) ? '_' : ({ FORM: form, HEAD: at }[name] ?? `${name}${at}`);
        const lines = (forms) => forms.map((form, at) => `${names.map((name) => cell(name, form, at)).join('\t')}\n`);
        return `# global.columns = ${names.join(' ')}\n${words.map((forms) => `# a = b\n${lines(forms).join('')}\n`).join('')}`;
      };
      const expected = text(declared.includes('NE:TYPE') ? [...standard, 'NE:TYPE'] : standard);
      expect(written(await conllu(text(declared)))).toBe(expected);
      const streamed = [];
      await readBatches(inChunks(text(declared), [size]), ({ treebank }) => void streamed.push(written(treebank)));
      expect(streamed.join('')).toBe(expected);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

test('keeps an eleventh column, and a comment that stands inside a sentence', async () => {
  const wide = CLEAN.replace('root\t_\t_', 'root\t_\t_\t1:VID');
  expect(written(await conllu(wide))).toBe(wide);
  const treebank = await conllu(CLEAN.replace('\n', '\n# late\n'));
  expect(written(treebank)).toBe(`# late\n${CLEAN}`);
  expect(treebank.notices).toMatchObject([{ line: 3, message: expect.stringContaining('a comment stands inside') }]);
});

test.each([
  ['<!DOCTYPE html>\n<html>\n', 1, 'expected CoNLL-U, a word to a line in 10 tab-separated columns, but found "<!DOC'],
  [`# a\n\u001b[1m${CLEAN}`, 2, 'expected CoNLL-U, a word to a line in 10 tab-separated columns, but found "\\u001b'],
  ['# global.columns = ID FORM NE\n1\ta\n', 2, 'global.columns names 3 columns, but there are 2'],
  ['# global.columns = ID FORM FORM\n', 1, 'global.columns names FORM twice'],
  [`${row(1)}2\tcut\tsh`, 2, 'expected 10 tab-separated columns but found 3'],
  [`${CLEAN}Traceback (most recent call last):\n`, 6, 'expected 10 tab-separated columns but found no tab'],
  [row(1, ''), 1, 'the FORM column is empty'],
  [row(1) + row('x'), 2, 'the ID "x" is not a number'],
  [row(0), 1, 'the ID 0 is out of order: word 1 should come next'],
  [row(1) + row(3), 2, 'the ID 3 is out of order: word 2 should come next'],
  [`${row(1)}\n# next\n${row(2)}`, 4, 'the ID 2 is out of order: word 1 should come next'],
  [row(1) + row('2-1'), 2, 'the range 2-1 runs backwards'],
  [row('1-2') + row(1) + row('2-3'), 3, 'the range 2-3 overlaps the one before it'],
  [`${row('1-2') + row(1)}\n${row(1)}`, 1, 'this range runs past the end of its sentence'],
  [row('0.1'), 1, 'this sentence has no words'],
  [conlluText('a/X/-1/dep'), 1, 'the HEAD "-1" is not a word ID, 0 or _'],
  [conlluText('a/X/0/root b/X/3/dep', 'c'), 2, 'the HEAD 3 is outside its sentence of 2 words'],
])('refuses %j at line %i: %s', async (text, line, cause) => {
  await expect(conllu(text)).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringContaining(`test.conllu:${line}: ${cause}`),
  });
});

test.each(['Go', 'VERB', '0', 'root', '1'])(
  'refuses a byte that is not UTF-8 beside %s, at its line',
  async (value) => {
    const bytes = Buffer.from(CLEAN + conlluText('Go/VERB/0/root').replace(value, `${value}é`), 'latin1');
    await expect(readConllu(new File([bytes], 'f'))).rejects.toThrow('f:6: this is not UTF-8 text');
  },
);

describe.skipIf(!hasShared)('real files', () => {
  const filesIn = (folder) =>
    readdirSync(sharedPath('data', folder), { recursive: true })
      .filter((name) => /\.(conllu|cupt)$/.test(name))
      .map((name) => sharedPath('data', folder, name));

  test.each(['treebanks', 'conll17', 'formats/scorer-2018', 'formats/ud-validator/valid'])(
    'writes the bytes that it read from %s',
    async (folder) => {
      expect(filesIn(folder).length).toBeGreaterThan(5);
      for (const path of filesIn(folder)) {
        const treebank = await readConllu(fileAt(path));
        expect([written(treebank) === readFileSync(path, 'utf8'), treebank.notices], path).toEqual([true, []]);
      }
    },
  );

  test("loads every word of each of the validator's files, or names a line", async () => {
    for (const path of filesIn('formats/ud-validator')) {
      const result = await readConllu(fileAt(path)).catch((error) => error);
      if (result instanceof Error) expect(result.message).toMatch(/^[\w-]+\.conllu:\d+: /);
      else expect(result.wordCount, path).toBe(readFileSync(path, 'utf8').match(/^ ?\d+\t/gm)?.length ?? 0);
    }
  });

  test('reads stand-off CoNLL-U Plus, and says that it has no forms', async () => {
    const { sentenceStart, extra, notices } = await sharedTreebank('data/formats/conllu-plus.ko.conllup');
    expect(valueAt(extra, sentenceStart[1] + 15)).toMatch(/^\tparticipate\.01\t/);
    expect(notices[1]).toMatchObject({ line: 1, message: expect.stringContaining('no FORM column') });
  });

  test('reads CoNLL-X, parsed or not', async () => {
    const parsed = await sharedTreebank('data/formats/conllx.talbanken05.sv.conll');
    const blind = await sharedTreebank('data/formats/conllx-blind-6-columns.talbanken05.sv.conll');
    expect([...parsed.head.subarray(0, 3)]).toEqual([2, 0, 2]);
    expect(new Set(blind.head)).toEqual(new Set([NO_HEAD]));
    expect(blind.form).toEqual(parsed.form);
  });
});
