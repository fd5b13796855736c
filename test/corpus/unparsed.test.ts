import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { readText } from '../../src/base/lines.ts';
import { detectFormat, readUnparsed } from '../../src/corpus/read-unparsed.ts';
import { valueAt } from '../../src/corpus/treebank.ts';
import { writeConllu } from '../../src/corpus/write-conllu.ts';
import { conlluText } from '../data.ts';

const tokenised = (text) => readUnparsed(text, 'in.txt', 'tokenised', undefined);
const sentencesOf = ({ form, sentenceStart }) =>
  Array.from(sentenceStart.subarray(1), (end, at) =>
    Array.from({ length: end - sentenceStart[at] }, (_, word) => valueAt(form, sentenceStart[at] + word)),
  );

it.each([
  ['conllu', `# text = A b.\n${conlluText('A b .')}`],
  ['conllu', '1 A _ _ _ _ 0 root _ _\n'],
  ['conllu', '1\tdamaged\t_\tX\n'],
  ['tokenised', "Mr. Lee does n't mind .\nWell , good ."],
  ['tokenised', 'It\nrains\n.\n\n'],
  ['tokenised', 'It\tPRON\nrains\tVERB\n.\tPUNCT\n'],
  ['tokenised', 'It\tPRP\nrains\tVBZ\n\nGood\tJJ\n'],
  ['tokenised', 'Han\nkom\nbl.a.\nhit\n.\n'],
  ['tokenised', '我们 走 。'],
  ['raw', "Hi , it's me."],
  ['raw', 'Type cd . and go on. It is ok.\n'],
  ['raw', 'He said "no , thanks."'],
  ['raw', '1. This is a list item with exactly ten words'],
  ['raw', '1 cup of flour and a bit of salt please'],
  ['raw', '1\tThe first verse, numbered.'],
  ['raw', 'Wait . . . what'],
  ['raw', 'One slip , here. Otherwise, this is raw.'],
  ['raw', 'Vraiment ? Oui !'],
  ['raw', '我们走。\n好。'],
  ['raw', '1\t我们走。\n2\t好。'],
  ['raw', ''],
])('tells %s in %j', (format, text) => expect(detectFormat(text, 'in.txt')).toBe(format));

it('takes a file that is named as CoNLL-U for that, so that its faults are reported', () => {
  expect(detectFormat('1;A;_;_;_;_;0;root;_;_', 'in.conllu.gz')).toBe('conllu');
});

describe('tokenised text', () => {
  it('has a sentence to a line, and its words stay as they are', () => {
    const read = tokenised("  don't  split U.S.-made,goods . Or\u00a0this\r\n\r\n# 10\u00a0000\tkr");
    expect(sentencesOf(read)).toEqual([
      ["don't", 'split', 'U.S.-made,goods', '.', 'Or', 'this'],
      ['#', '10\u00a0000', 'kr'],
    ]);
    expect(read.line.at(-1)).toBe(3);
  });

  it('may have a word to a line, with a tag that XPOS keeps', () => {
    const written = [...writeConllu(tokenised('%% note\nIt\tPRON\nrains\tVERB\n\nGood\tADJ'))].join('');
    expect(written).toBe(
      `# note\n${conlluText('It/PRON rains/VERB', 'Good/ADJ').replace(/([A-Z]{3,})\t_/g, '$1\t$1')}`,
    );
  });

  it('is refused if it has further columns, which would be lost', () => {
    expect(() => tokenised('It\tPRON\nrains\tVERB\train\n')).toThrow(
      'in.txt:2: expected a word, or a word and its tag',
    );
  });
});

it('reads a text of many pieces whole, zipped and as Windows saves it', async () => {
  const text = Array.from({ length: 20_000 }, (_, line) => `rad ${line} åäö\n`).join('');
  const saved = gzipSync(`\uFEFF${text.replaceAll('\n', '\r\n')}`);
  expect((await readText(new File([saved], 'in.txt.gz'))) === text).toBe(true);
});

it('refuses UTF-16, which has no mark to show it', async () => {
  await expect(readText(new File([Buffer.from('plain', 'utf16le')], 'in.txt'))).rejects.toThrow(
    'in.txt:1: this line has null bytes',
  );
});
