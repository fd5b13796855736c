import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLines } from '../../src/base/lines.ts';
import { inChunks } from './chunks.ts';

async function linesOf(input) {
  const lines = [];
  await readLines(input, (text, start, end, line) => {
    lines[line - 1] = text.slice(start, end);
  });
  return lines;
}

test('gives the same lines under any line ends, however the bytes arrive', async () => {
  const line = fc.string({ unit: fc.constantFrom('a', ' ', '\t', 'é', '語', '😀', '\u2028', '\u0085'), minLength: 1 });
  const ended = fc.array(fc.tuple(line, fc.constantFrom('\n', '\r\n', '\r', '\r\r\n')));
  const sizes = fc.array(fc.integer({ min: 1, max: 20 }), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(ended, sizes, async (lines, sizes) => {
      expect(await linesOf(inChunks(lines.flat().join(''), sizes))).toEqual(lines.map(([text]) => text));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ['', []],
  ['a', ['a']],
  ['a\n\n', ['a', '']],
  ['a\r\n\r\nb', ['a', '', 'b']],
  ['a\r\rb\r', ['a', '', 'b']],
  ['\uFEFFa\n\uFEFFb\n', ['a', '\uFEFFb']],
])('reads %j as %j', async (text, lines) => {
  expect(await linesOf(new File([text], 'f'))).toEqual(lines);
  expect(await linesOf(inChunks(text, [1]))).toEqual(lines);
});

test('unzips a .gz, and refuses one that is cut short or is not zipped', async () => {
  const zipped = gzipSync('one\ntwo\n');
  expect(await linesOf(new File([zipped], 'f.GZ'))).toEqual(['one', 'two']);
  for (const bytes of [zipped.subarray(0, 15), 'one\n']) {
    await expect(linesOf(new File([bytes], 'f.gz'))).rejects.toThrow('f.gz: not a gzip file, or a damaged one');
  }
});

test.each([
  ['Latin-1', Buffer.from('a\nb\ncafé\nd\n', 'latin1'), 3],
  ['UTF-16', Buffer.from('\uFEFFa\nb\n', 'utf16le'), 1],
  ['a character cut short', Buffer.from('a\n語').subarray(0, -1), 2],
])('names the line of %s', async (_, bytes, line) => {
  for (const size of [1, 3, 100]) {
    await expect(linesOf(inChunks(bytes, [size]))).rejects.toThrow(`chunks:${line}: this is not UTF-8 text`);
  }
});

test('reads a line that is longer than many chunks', async () => {
  const lines = ['a', '語'.repeat(200_000), 'b'.repeat(2 ** 17)];
  expect(await linesOf(new File([lines.join('\n')], 'f'))).toEqual(lines);
});

test('stops reading a line that never ends', async () => {
  const stream = () => new ReadableStream({ pull: (controller) => controller.enqueue(new Uint8Array(1 << 20)) });
  await expect(linesOf({ name: 'endless', stream })).rejects.toThrow('endless:1: this line is over 16 MB long');
});
