import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inUtf8, readLines } from '../../src/base/lines.ts';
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

test('knows gzip by its bytes, whatever its name and however it arrives', async () => {
  const zipped = gzipSync('one\ntwo\n');
  const inputs = [new File([zipped], 'f'), inChunks(zipped, [1]), new File(['one\ntwo\n'], 'unzipped-by-safari.gz')];
  for (const input of inputs) expect(await linesOf(input)).toEqual(['one', 'two']);
  await expect(linesOf(new File([zipped.subarray(0, 15)], 'f.gz'))).rejects.toThrow('f.gz: this gzip file is damaged');
});

test('reads every member of a gzip file, and passes over zeros after them', async () => {
  const text = 'a line\n'.repeat(30_000);
  const members = [text.slice(0, 3), '', text.slice(3, 3 + 2 ** 16), text.slice(3 + 2 ** 16)].map((part) =>
    gzipSync(part),
  );
  for (const padding of [0, 9]) {
    const joined = Buffer.concat([...members, Buffer.alloc(padding)]);
    for (const sizes of [[1], [7], members.map(({ length }) => length), [joined.length]]) {
      expect(`${(await linesOf(inChunks(joined, sizes))).join('\n')}\n`).toBe(text);
    }
  }
});

test('refuses gzip that is cut within a member, has a wrong sum, or goes on as something else', async () => {
  const member = gzipSync('one\ntwo\n', { level: 0 });
  const cut = Array.from(member.subarray(1), (_, at) => member.subarray(0, at + 1));
  const changed = Buffer.from(member.toString('latin1').replace('two', 'too'), 'latin1');
  for (const second of [...cut, changed, Buffer.from('three\n')]) {
    await expect(linesOf(new File([member, second], 'f.gz'))).rejects.toThrow('f.gz: this gzip file is damaged');
  }
});

// The bytes are from iconv.
test.each([
  ['latin1', '9363616fe9940d0a80', ['“caoé”', '€']],
  ['latin2', 'f5730a66fb', ['ős', 'fű']],
  ['koi8-r', 'c4c10aced8', ['да', 'нь']],
  ['shift_jis', '93fa967b0a835c', ['日本', 'ソ']],
  ['utf-16le', 'fffe61000d000a003dd800defdff', ['a', '😀\ufffd']],
])('reads %s once it is named', async (encoding, hex, lines) => {
  const bytes = Buffer.from(hex, 'hex');
  for (const input of [inChunks(bytes, [1]), inChunks(bytes, [100]), inChunks(gzipSync(bytes), [7])]) {
    expect(await linesOf({ ...input, encoding })).toEqual(lines);
  }
  const copy = await inUtf8({ ...inChunks(bytes, [3]), encoding, name: 'copy.gz' });
  expect(gunzipSync(await copy.arrayBuffer()).toString()).toBe(`${lines.join('\n')}\n`);
});

test.each([
  ['shift_jis', '610a93fa0a93200a', 'chunks:3: this is not shift_jis text'],
  ['utf-16le', '61000a0062', 'chunks:2: this is not utf-16le text'],
  [undefined, '610a62000a00', 'chunks:2: this line has null bytes'],
])('names the line that is not %s', async (encoding, hex, message) => {
  for (const size of [1, 100]) {
    await expect(linesOf({ ...inChunks(Buffer.from(hex, 'hex'), [size]), encoding })).rejects.toThrow(message);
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
