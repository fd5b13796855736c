// The three layouts of vector files: word2vec's text (also fastText's .vec), GloVe's (the same with no header), and
// word2vec's binary. They are cut up as bytes, so that the many vectors which nobody needs cost next to nothing.

import { InputError } from '../base/errors.ts';
import { LIMITS } from '../base/limits.ts';
import { type Input, readChunks } from '../base/lines.ts';

/** One word's entry. `values` is worked out only if it is called; it gives nothing if the entry is damaged. */
export interface VectorRecord {
  /** Nothing, if its bytes do not decode: word2vec cuts long words in the middle of a character. */
  key: string | undefined;
  line: number;
  values(): Float32Array | undefined;
}

export interface VectorLayout {
  size: number;
  binary: boolean;
  /** How many vectors the header promises. */
  count?: number;
  /** Whether a line of other text stands first. */
  titled?: boolean;
}

/** Enough to hold the header and the first vector. */
const OPENING_BYTES = 1 << 16;
const FASTTEXT_MAGIC = [0xba, 0x16, 0x4f, 0x2f];
const BYTE_ORDER_MARK = [0xef, 0xbb, 0xbf];
const LINE_FEED = 10;
const TAB = 9;
const SPACE = 32;
/** Not `\s`: a no-break space can be a word. */
const SEPARATOR = /[ \t]+/;

function validKey(key: string): string | undefined {
  return key.includes('\ufffd') ? undefined : key;
}

function startsWith(bytes: Uint8Array, prefix: number[]): boolean {
  return prefix.every((byte, at) => bytes[at] === byte);
}

function fieldsOf(line: string): string[] {
  const fields = line.replace('\r', '').split(SEPARATOR);
  if (fields[fields.length - 1] === '') fields.pop();
  return fields;
}

function isNumber(field: string): boolean {
  return /^[-+]?\.?\d/.test(field) && Number.isFinite(Number(field));
}

/** The layout, and where the first vector starts. */
function detectLayout(opening: Uint8Array, file: string, mayHaveTitle = true): [VectorLayout, number] {
  const refuse = (cause: string): never => {
    throw new InputError(cause, { file });
  };
  if (startsWith(opening, FASTTEXT_MAGIC)) refuse('this is a fastText model. Give the .vec file that comes with it.');
  const text = new TextDecoder().decode(opening.subarray(0, OPENING_BYTES));
  if (/^\s*<(!doctype|html|\?xml)/i.test(text))
    refuse('this is a web page, not word vectors. Download the file again.');
  const header = /^\s*(\d+)[ \t]+(\d+)[ \t\r]*\n/.exec(text);
  const fields = fieldsOf(text.trimStart().split('\n', 1)[0]);
  const size = header
    ? Number(header[2])
    : fields.length -
      1 -
      Math.max(
        0,
        fields.findLastIndex((field) => !isNumber(field)),
      );
  const titleEnd =
    opening.indexOf(
      LINE_FEED,
      opening.findIndex((byte) => byte > SPACE && !BYTE_ORDER_MARK.includes(byte)),
    ) + 1;
  if (size < 1 && !header && mayHaveTitle && titleEnd > 0) {
    const [layout, start] = detectLayout(opening.subarray(titleEnd), file, false);
    return [{ ...layout, titled: true }, titleEnd + start];
  }
  if (size < 1) refuse('expected word vectors, each line a word and its numbers, with or without a header line');
  if (size > LIMITS.vectorValues) refuse(`vectors of ${size} values are over the limit of ${LIMITS.vectorValues}`);
  const start = startsWith(opening, BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length : 0;
  if (!header) return [{ size, binary: false }, start];
  const body = text.slice(header[0].length);
  const firstValues = body.slice(body.indexOf(' ') + 1).slice(0, 4 * size);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what tells floats from text
  const binary = /[\0-\x08\x0e-\x1f\ufffd]/.test(firstValues) && !/^[-+\d.e \t]{2,}\r?\n/i.test(firstValues);
  return [{ size, binary, count: Number(header[1]) }, start + header[0].length];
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
