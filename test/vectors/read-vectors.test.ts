import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { readVectors } from '../../src/vectors/read-vectors.ts';
import { conllu, conlluText, fileAt, hasShared, sharedPath } from '../data.ts';

const train = await conllu(conlluText('The otter saw the rain 12'), 'train.conllu');
const dev = await conllu(conlluText('heron otter'));

async function read(content, name = 'v.vec', extra = undefined) {
  const { vectors, notices } = await readVectors(
    content instanceof File ? content : new File([content], name),
    { train, dev },
    extra,
  );
  const { words, size, values } = vectors;
  const entries = words.map((word, at) => [word, [...values.subarray(at * size, (at + 1) * size)]]);
  return { size, found: new Map(entries), notices };
}

const ROWS = [
  ['otter', [0.5, -1, 2]],
  ['größe', [0.25, 10, -0.125]],
  ['rain', [1, 2, 3]],
];
const glove = ROWS.map(([word, values]) => `${word} ${values.join(' ')}\n`).join('');
const text = `3 3\n${glove}`;
const binary = (end) =>
  Buffer.concat([
    Buffer.from('3 3\n'),
    ...ROWS.flatMap(([word, values]) => [
      Buffer.from(`${word} `),
      Buffer.from(Float32Array.from(values).buffer),
      Buffer.from(end),
    ]),
  ]);

it.each([
  ['word2vec text', text],
  ['GloVe', glove],
  ['word2vec binary', binary('\n')],
  ['binary without line feeds', binary('')],
  ['gzip', gzipSync(text), 'v.vec.GZ'],
  ['gzipped binary', gzipSync(binary('\n')), 'v.bin.gz'],
  ['a byte order mark and CRLF', `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['GloVe with a byte order mark', `\ufeff${glove}`],
  ['trailing spaces', text.replaceAll('\n', ' \n')],
  ['tabs', text.replaceAll(' ', '\t')],
  ['blank lines and no last line feed', `\n${text.replaceAll('\n', '\n\n').trimEnd()}`],
  ['decomposed accents', text.normalize('NFD')],
])('reads %s', async (_, content, name) => {
  const { found, notices } = await read(content, name);
  expect(found).toEqual(new Map(ROWS));
  expect(notices.map(({ message }) => message)).toEqual([
    'these vectors of 3 values cover 33.3% of the training words and 50.0% of the dev words',
  ]);
});

it('reads a file that comes in many pieces', async () => {
  const rows = Array.from({ length: 9000 }, (_, at) => [`word${at}`, [at, -at, 0.5]]);
  const { found } = await read(glove + rows.map(([word, values]) => `${word} ${values.join(' ')}\n`).join(''));
  expect(found.size).toBe(9003);
  expect(found.get('word8999')).toEqual([8999, -8999, 0.5]);
});

it('keeps the treebank’s words wherever they stand, and a bounded number of others from the top', async () => {
  const { found } = await read('a 1 1\nb 2 2\nc 3 3\nheron 4 4\nd 5 5\nthe 6 6\n', 'v.txt', 4);
  expect([...found.keys()]).toEqual(['a', 'b', 'heron', 'the']);
});

it('prefers the lower-case entry of a word, and gives numbers one vector', async () => {
  const { found } = await read('Otter 1 1\notter 2 2\nOTTER 3 3\nRain 4 4\n1999 5 5\n2000 6 6\n');
  expect(Object.fromEntries(found)).toEqual({ otter: [2, 2], rain: [4, 4], NUM: [5, 5] });
});

it('leaves out damaged entries, names the first, and tells of a file cut short', async () => {
  const lines = ['9 2\notter 1 2\nrain 1\nsaw nan 1\na 1 2\nb 1 2\n', Uint8Array.of(0xc3), ' 1 2\n'];
  const { found, notices } = await read(new Blob(lines));
  expect([...found.keys()]).toEqual(['otter', 'a', 'b']);
  expect(notices[1].message).toContain('cut short');
  expect(notices[2]).toMatchObject({ line: 3, message: expect.stringContaining('3 such lines') });
});

it.each([
  ['an empty file', '', 'expected word vectors'],
  ['prose', 'Once upon a time\n', 'expected word vectors'],
  ['a web page', '<!DOCTYPE html>\n<html></html>', 'a web page'],
  ['a header with the wrong size', '2 3\notter 1.0 2\nrain 1.0 2\n', 'v.vec:2: not a UTF-8 word and 3 numbers'],
  ['decimal commas', '2 2\notter 1,5 2,5\nrain 1,5 2,5\n', 'v.vec:2: not a UTF-8 word and 2 numbers'],
  ['another language', 'utter 1 2\n', 'no word of train.conllu'],
  ['one endless line', `otter 1 2\n${'x'.repeat(2_000_000)}`, 'too long'],
])('refuses %s', async (_, content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

describe.skipIf(!hasShared)('real files', () => {
  const shared = (path) => read(fileAt(sharedPath(path)));

  it('has keys that are or hold spaces', async () => {
    const { found } = await shared('cases/odd-spaces.vec');
    expect([...found.keys()]).toEqual(['otter', '\u00a0', '.\u2009.', 'sea otter', 'NUM']);
    expect(found.get('sea otter')).toEqual([Math.fround(0.01), -0.5, 0.25]);
  });

  it('has a short row', async () => {
    const { found, notices } = await shared('cases/no-header.txt');
    expect([...found.keys()]).toEqual(['otter', 'rain', 'shells']);
    expect(notices[1].line).toBe(3);
  });

  it.each([
    ['fasttext-lee.vec', 10, -0.65992],
    ['glove-no-header.txt', 50, 0.418],
    ['word2vec-binary.bin', 10, Buffer.from('b9c8d73e', 'hex').readFloatLE()],
  ])('%s', async (name, expectedSize, first) => {
    const { found, size, notices } = await shared(`data/vectors/formats/${name}`);
    expect([size, found.get('the')[0], notices.length]).toEqual([expectedSize, Math.fround(first), 1]);
  });

  it('is a fastText model', async () => {
    await expect(shared('data/vectors/formats/fasttext-model.bin')).rejects.toThrow('.vec file');
  });
});
