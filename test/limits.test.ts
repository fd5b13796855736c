import { closeSync, openSync, readFileSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readChunks } from '../src/base/input.ts';
import { countText, LIMITS, sizeText } from '../src/base/limits.ts';
import { diskFile } from '../src/cli/disk-file.ts';
import { TreebankBuilder } from '../src/corpus/builder.ts';
import { readRawText } from '../src/corpus/raw-text.ts';
import { ConlluReader } from '../src/corpus/read-conllu.ts';
import { RawReader } from '../src/corpus/read-raw.ts';
import { readUnparsedFile } from '../src/corpus/read-unparsed.ts';
import { requireBoundedRuns } from '../src/corpus/text-limits.ts';
import { readModel } from '../src/pipeline/model-file.ts';
import { fileKey } from '../src/study/file-key.ts';
import { readManifest } from '../src/study/portable/read-portable.ts';
import { cellsOf } from '../src/study/study-file/cells.ts';
import { unzip } from '../src/study/unzip.ts';
import { readRawCorpus } from '../src/vectors/raw-corpus.ts';
import { arclens, inScratch } from './command.ts';

const SWELLS = 'this unpacks to over 100 times its size';
const WORD = '1\ta\t_\tX\t_\t_\t0\troot\t_\t_\n\n';
const blank = Buffer.alloc(6e7, `${' '.repeat(999)}\n`);
const bomb = Buffer.from(zipSync({ 'manifest.json': blank }, { level: 1 }));

/** The text over and over: for ever, unless `times` is given. */
function repeating(name: string, text: string, times = Number.POSITIVE_INFINITY) {
  const bytes = Buffer.from(text);
  let given = 0;
  const pull = (controller) => (given++ < times ? controller.enqueue(bytes) : controller.close());
  return { name, stream: () => new ReadableStream({ pull }) };
}

async function sizeOf(input) {
  let bytes = 0;
  for await (const chunk of readChunks(input)) bytes += chunk.length;
  return bytes;
}

test.each(Object.entries(LIMITS))('docs/limits.md states %s', (name, limit) => {
  const page = readFileSync(new URL('../docs/limits.md', import.meta.url), 'utf8');
  expect(page).toContain(` ${name.endsWith('Bytes') ? sizeText(limit) : countText(limit, '').slice(0, -1)}`);
});

describe('a small file that unpacks to a huge one', () => {
  const open = (zip: Uint8Array) => unzip({ path: 'a.zip', file: new File([zip], 'a.zip') });

  test('is refused as gzip, but only past the size up to which anything may swell', async () => {
    await expect(sizeOf(new File([gzipSync(blank)], 'a.gz'))).rejects.toThrow(`a.gz: ${SWELLS}`);
    expect(await sizeOf(new File([gzipSync(blank.subarray(0, 1e6))], 'a.gz'))).toBe(1e6);
  });

  test('is refused as a zip and as a model', async () => {
    await expect(open(bomb)).rejects.toThrow(`a.zip: ${SWELLS}`);
    expect(() => readModel(bomb, 'a.model')).toThrow(`a.model: ${SWELLS}`);
  });

  test('is refused if its zip understates it', async () => {
    const understated = Buffer.from(bomb);
    understated.writeUInt32LE(1000, understated.lastIndexOf('PK\x01\x02') + 24);
    await expect(open(understated)).rejects.toThrow('a.zip: not a zip file, or a damaged');
  });

  test('is refused as a study that lists one file over and over', async () => {
    const file = { location: 'a.conllu', bytes: 1e8, sha256: '0'.repeat(64) };
    const files = ['a', 'b', 'c'].map((path) => ({ path, file, stated: {} }));
    const manifest = new File([JSON.stringify({ format: 'arclens study', version: 1, name: 'a', files })], 'a');
    await expect(readManifest(manifest, 'a.zip')).rejects.toThrow('manifest.json lists a file twice');
  });

  test('is refused on the command line, in one line', () =>
    inScratch(async (folder) => {
      const [zip, gzip] = ['study.zip', 'gold.conllu.gz'].map((name) => join(folder, name));
      writeFileSync(zip, bomb);
      writeFileSync(gzip, gzipSync(blank));
      for (const args of [
        ['eval', zip],
        ['eval', gzip, gzip],
        ['tagger', 'tag', zip, gzip],
      ]) {
        const { status, stderr } = arclens(args);
        expect([status, stderr.trim().split('\n')]).toEqual([2, [expect.stringContaining(SWELLS)]]);
      }
    }));
});

test('a gzip file is taken in no faster than it is unpacked', async () => {
  const packed = gzipSync(Buffer.alloc(2e7), { level: 0 });
  let taken = 0;
  const pull = (controller) => {
    if (taken >= packed.length) return controller.close();
    controller.enqueue(packed.subarray(taken, taken + 2 ** 16));
    taken += 2 ** 16;
  };
  const chunks = readChunks({ name: 'a.gz', stream: () => new ReadableStream({ pull }) });
  for (let chunk = 0; chunk < 10; chunk++) await chunks.next();
  expect(taken).toBeLessThan(packed.length / 2);
});

test('a treebank takes 20 million words and no more', () => {
  const builder = new TreebankBuilder('a.conllu');
  for (let word = 1; word <= 20e6; word++) builder.addWord(word);
  expect(() => builder.addWord(7)).toThrow('a.conllu:7: this file has over 20 million words');
});

test('a treebank of over 2 GB is refused, however few its words', () => {
  const reader = new ConlluReader('a.conllu');
  reader.addPiece(Buffer.from(WORD), 1);
  expect(() => reader.addPiece(new Uint8Array(2e9), 3)).toThrow('a.conllu:3: this file holds over 2 GB');
});

test('endless text is refused by the parser, and CoNLL-U may be longer than text', async () => {
  const text = repeating('a.txt', `${'word '.repeat(1000)}\n`);
  await expect(readUnparsedFile(text, 'raw')).rejects.toThrow('a.txt: this text has over 50 million characters');
  const { format, treebank } = await readUnparsedFile(repeating('a.txt', `#${'x'.repeat(9999)}\n${WORD}`, 6000));
  expect([format, treebank.sentenceCount, treebank.line.at(-1)]).toEqual(['conllu', 6000, 17_999]);
});

test.each(['a-', 'a.', '1.'])('a run of %s is refused wherever text is tokenised', async (pair) => {
  const text = `A line.\n\n${pair.repeat(50_001)}\n`;
  const [file, refusal] = [new File([text], 'a.txt'), 'a.txt:3: this has over 100,000 characters with no space'];
  await expect(readRawCorpus([file], 1)).rejects.toThrow(refusal);
  await expect(new RawReader(() => 0).add(file, 'text')).rejects.toThrow(refusal);
  expect(() => readRawText(text, 'a.txt', () => [])).toThrow(refusal);
});

test.each(['你好。', '你好.', 'a\t'])('a long line of %j is not such a run', (sentence) => {
  expect(() => requireBoundedRuns(sentence.repeat(60_000), { file: 'a.txt' })).not.toThrow();
});

test('a study file that multiplies out to a billion runs is refused', () => {
  const numbers = Array.from({ length: 1000 }, (_, at) => at + 1);
  const treebanks = numbers.map((number) => ({ name: `t${number}`, train: 'a', dev: 'b' }));
  const study = { treebanks, seeds: numbers, systems: [{ system: '+CHAR', charSize: numbers }] };
  expect(() => cellsOf(study, 'a.json')).toThrow('a.json: this asks for over 100,000 runs');
});

test('a file of 5 GB is known to its last byte', () =>
  inScratch(async (folder) => {
    // It is sparse, and takes no room.
    const endingIn = (end: string) => {
      const descriptor = openSync(join(folder, end), 'w');
      writeSync(descriptor, end, 5e9 - end.length);
      closeSync(descriptor);
      return diskFile(join(folder, end));
    };
    const [one, other] = [await endingIn('one'), await endingIn('two')];
    expect([one.size, await one.slice(5e9 - 3).text()]).toEqual([5e9, 'one']);
    expect(await fileKey(one, true)).not.toBe(await fileKey(other, true));
  }));
