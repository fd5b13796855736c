import { describe, expect, test } from 'vitest';
import { formCounter, readAbbreviations } from '../../src/corpus/abbreviations.ts';
import { type RawFormat, RawReader, tellLayout } from '../../src/corpus/read-raw.ts';
import { valueAt } from '../../src/corpus/treebank.ts';
import { conlluText } from '../data.ts';

interface Options {
  corpus?: string;
  listed?: string[];
  format?: RawFormat;
}

/** Sentences with ` | ` between. `corpus` has the forms of the tagged corpus. */
async function read(text: string | Uint8Array, { corpus = '', listed = [], format = 'auto' }: Options = {}) {
  const forms = corpus.split(' ');
  const reader = new RawReader(formCounter(forms, new Int32Array(forms.length).fill(1), listed));
  const file = new File([text], 'raw.txt');
  await reader.add(file, await tellLayout(file, format));
  const { form, sentenceStart, sentenceCount } = reader.finish();
  const words = Array.from(form.ids, (_, word) => valueAt(form, word));
  const sentence = (_: unknown, at: number) => words.slice(sentenceStart[at], sentenceStart[at + 1]).join(' ');
  return Array.from({ length: sentenceCount }, sentence).join(' | ');
}

describe('running text', () => {
  test.each([
    [
      'Så här, sa hon. Öppna dörren!\nEn rubrik\nMer text.',
      'Så här , sa hon . | Öppna dörren ! | En rubrik | Mer text .',
    ],
    ['Он ушёл. Она\u00a0осталась…', 'Он ушёл . | Она осталась …'],
    ['"Stop!" he said. "Why?" Then 3.5 more.', '" Stop ! " he said . | " Why ? " | Then 3.5 more .'],
    ['\uFEFFa\u030Ar ett, två.\r\n\r\n  Tre  fyra.\r\n', 'år ett , två . | Tre fyra .'],
  ])('is split into sentences and tokens (%#)', async (text, expected) => {
    expect(await read(text)).toBe(expected);
  });

  test('keeps the stop of an abbreviation that the corpus or the list has', async () => {
    const text = 'Ask Mr. Li or Prof. Ng, not no. No. 5 is gone.';
    expect(await read(text)).toBe('Ask Mr . | Li or Prof . | Ng , not no . | No . | 5 is gone .');
    expect(await read(text, { corpus: 'Mr.', listed: ['prof.', 'No.'] })).toBe(
      'Ask Mr. Li or Prof. Ng , not no . | No. 5 is gone .',
    );
  });

  test('finds the corpus’s abbreviations however their accents are composed', async () => {
    expect(await read('Se fo\u0308rf. Berg.', { corpus: 'fo\u0308rf.' })).toBe('Se förf. Berg .');
    expect(formCounter(['förf.'], Int32Array.of(3), [])('fo\u0308rf.')).toBe(3);
  });

  test('is spelled as the corpus is', async () => {
    const text = '“It’s so—odd,” I said. "Go," said he.';
    expect(await read(text, { corpus: "`` '' -- it's" })).toBe(
      "`` It's so -- odd , '' I said . | `` Go , '' said he .",
    );
    expect(await read(text, { corpus: `" — it 's` })).toBe(`" It 's so — odd , " I said . | " Go , " said he .`);
  });

  test('gives the same sentences when it is wrapped, however long it is', async () => {
    const text = 'The keeper of the lighthouse found an old map, and the ferry took it to town. '.repeat(1200);
    const wrapped = text.replace(/(.{1,60}) /g, '$1\n');
    expect(wrapped.split('\n').length).toBeGreaterThan(1500);
    expect(await read(wrapped)).toBe(await read(text));
  });
});

test.each([
  ['a sentence a line', "Mr. Li ca n't . Go\nU.S. wins , 2-1 .\n"],
  ['a token a line', "Mr.\nLi\nca\nn't\n.\nGo\n\nU.S.\nwins\n,\n2-1\n.\n"],
  ['a token and a tag a line', "Mr.\nLi\nca\nn't\n.\nGo\n\nU.S.\nwins\n,\n2-1\n.\n".replace(/.+/g, '$&\tX')],
  ['CoNLL-U', conlluText("Mr. Li ca n't . Go", 'U.S. wins , 2-1 .')],
])('%s is taken as it is', async (_, text) => {
  expect(await read(text)).toBe("Mr. Li ca n't . Go | U.S. wins , 2-1 .");
});

test('a stated format overrides what the lines suggest', async () => {
  expect(await read('a b, c. D', { format: 'sentences' })).toBe('a b, c. D');
});

test.each([
  [' \n\n', /raw.txt: this file has no words/],
  [Buffer.from('Two words.\n', 'utf16le'), /raw.txt:1: .*UTF-8/],
  [Buffer.from('Ja.\nSå är det.\n', 'latin1'), /raw.txt:2: .*UTF-8/],
])('a file that would be misread is refused (%#)', async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

test('abbreviations are listed with or without their stop', async () => {
  const list = (text: string) => readAbbreviations(new File([text], 'list'));
  expect(await list('# titles\r\nMr.\r\n"Dr"\r\n\r\nt.ex., osv\r\n')).toEqual(['Mr.', 'Dr.', 't.ex.', 'osv.']);
  await expect(list('Mr.\nfor example\n')).rejects.toThrow(/list:2: .*without spaces/);
});
