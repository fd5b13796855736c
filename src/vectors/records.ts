// A vector file is cut up as bytes, so that the many vectors which nobody needs cost next to nothing.

import { InputError } from '../base/errors.ts';
import { type Input, readChunks, refuseArchive } from '../base/input.ts';
import { LIMITS } from '../base/limits.ts';
import { detectLayout, fieldsOf, OPENING_BYTES, type VectorLayout } from './layout.ts';

/** One word's entry. `values` is worked out only if it is called; it gives nothing if the entry is damaged. */
export interface VectorRecord {
  /** Nothing, if its bytes do not decode: word2vec cuts long words in the middle of a character. */
  key: string | undefined;
  line: number;
  values(): Float32Array | undefined;
}

const LINE_FEED = 10;
const TAB = 9;
const SPACE = 32;

function validKey(key: string): string | undefined {
  return key.includes('\ufffd') ? undefined : key;
}

function finite(values: Float32Array): Float32Array | undefined {
  return values.every(Number.isFinite) ? values : undefined;
}

function textRecord(
  bytes: Uint8Array,
  size: number,
  line: number,
  decode: (bytes: Uint8Array) => string,
): VectorRecord {
  const split = (): string[] => fieldsOf(decode(bytes));
  let keyEnd = 1;
  while (keyEnd < bytes.length && bytes[keyEnd] !== SPACE && bytes[keyEnd] !== TAB) keyEnd++;
  const opening = String.fromCharCode(...bytes.subarray(keyEnd + 1, keyEnd + 4));
  // A key may hold spaces. Only then is the whole line needed to find where it ends.
  const keyFields = /^-?\d\./.test(opening) ? undefined : split().slice(0, -size);
  return {
    key: validKey(keyFields && keyFields.length > 1 ? keyFields.join(' ') : decode(bytes.subarray(0, keyEnd))),
    line,
    values: () => {
      const fields = split();
      if (fields.length !== size + Math.max(1, keyFields?.length ?? 1)) return undefined;
      const values = new Float32Array(size);
      for (let at = 0; at < size; at++) values[at] = Number(fields[fields.length - size + at]);
      return finite(values);
    },
  };
}

/** Streams a vector file, gzipped or not. A record is valid only during its call. Tells how many there were. */
export async function readRecords(
  input: Input,
  onRecord: (record: VectorRecord, layout: VectorLayout) => void,
): Promise<VectorLayout & { found: number }> {
  const decoder = new TextDecoder(input.encoding);
  // Unless it streams, Node 20 takes windows-1252 for ISO 8859-1.
  const decode = (bytes: Uint8Array): string =>
    input.encoding ? decoder.decode(bytes, { stream: true }) + decoder.decode() : decoder.decode(bytes);
  let layout: VectorLayout | undefined;
  let line = 0;
  let found = 0;
  /** Hands over the whole records in `bytes`, and tells where they end. */
  const consume = (bytes: Uint8Array): [VectorLayout, number] => {
    let start = 0;
    if (!layout) {
      [layout, start] = detectLayout(bytes, input.name);
      line = bytes.subarray(0, start).filter((byte) => byte === LINE_FEED).length;
    }
    const { size, binary } = layout;
    for (;;) {
      if (binary && bytes[start] === LINE_FEED) start++;
      const mark = bytes.indexOf(binary ? SPACE : LINE_FEED, start);
      const end = mark + 1 + (binary ? 4 * size : 0);
      if (mark < 0 || end > bytes.length) return [layout, start];
      const first = bytes.subarray(start, mark);
      line++;
      start = end;
      if (!binary && first.every((byte) => byte <= SPACE)) continue;
      const values = (): Float32Array | undefined => finite(new Float32Array(bytes.slice(mark + 1, end).buffer));
      onRecord(binary ? { key: validKey(decode(first)), line, values } : textRecord(first, size, line, decode), layout);
      found++;
    }
  };
  refuseArchive(input);
  // One buffer throughout: a copy of each chunk would be gigabytes of garbage.
  const buffer = new Uint8Array(2 * LIMITS.vectorLineBytes);
  let length = 0;
  for await (const chunk of readChunks(input)) {
    buffer.set(chunk, length);
    length += chunk.length;
    if (!layout && length < OPENING_BYTES) continue;
    const [, used] = consume(buffer.subarray(0, length));
    buffer.copyWithin(0, used, length);
    length -= used;
    if (length > LIMITS.vectorLineBytes) {
      throw new InputError('this line is too long to be a word vector', { file: input.name, line: line + 1 });
    }
  }
  buffer[length] = LINE_FEED;
  const [last] = consume(buffer.subarray(0, length + 1));
  return { ...last, found };
}
