// The three layouts of vector files: word2vec's text (also fastText's .vec), GloVe's (the same with no header), and
// word2vec's binary.
import { InputError } from '../base/errors.ts';
import { LIMITS } from '../base/limits.ts';
import { beginsLikeFastText, beginsLikeWebPage } from '../study/opening-lines.ts';

export interface VectorLayout {
  size: number;
  binary: boolean;
  /** How many vectors the header promises. */
  count?: number;
  /** Whether a line of other text stands first. */
  titled?: boolean;
}

/** Enough to hold the header and the first vector. */
export const OPENING_BYTES = 1 << 16;
const BYTE_ORDER_MARK = [0xef, 0xbb, 0xbf];
const LINE_FEED = 10;
const SPACE = 32;
/** Not `\s`: a no-break space can be a word. */
const SEPARATOR = /[ \t]+/;

export function fieldsOf(line: string): string[] {
  const fields = line.replace('\r', '').split(SEPARATOR);
  if (fields[fields.length - 1] === '') fields.pop();
  return fields;
}

function isNumber(field: string): boolean {
  return /^[-+]?\.?\d/.test(field) && Number.isFinite(Number(field));
}

/** The layout, and where the first vector starts. */
export function detectLayout(opening: Uint8Array, file: string, mayHaveTitle = true): [VectorLayout, number] {
  const refuse = (cause: string): never => {
    throw new InputError(cause, { file });
  };
  const text = new TextDecoder().decode(opening.subarray(0, OPENING_BYTES));
  if (beginsLikeFastText(text)) refuse('this is a fastText model. Give the .vec file that comes with it.');
  if (beginsLikeWebPage(text)) refuse('this is a web page, not word vectors. Download the file again.');
  const header = /^\s*(\d+)[ \t]+(\d+)[ \t\r]*\n/.exec(text);
  const fields = fieldsOf(text.trimStart().split('\n', 1)[0]);
  const keyEnd =
    Math.max(
      0,
      fields.findLastIndex((field) => !isNumber(field)),
    ) + 1;
  const size = header ? Number(header[2]) : fields.length - keyEnd;
  const titleStart = opening.findIndex((byte) => byte > SPACE && !BYTE_ORDER_MARK.includes(byte));
  const titleEnd = opening.indexOf(LINE_FEED, titleStart) + 1;
  if (size < 1 && !header && mayHaveTitle && titleEnd > 0) {
    const [layout, start] = detectLayout(opening.subarray(titleEnd), file, false);
    return [{ ...layout, titled: true }, titleEnd + start];
  }
  if (size < 1) refuse('expected word vectors, each line a word and its numbers, with or without a header line');
  if (size > LIMITS.vectorValues) refuse(`vectors of ${size} values are over the limit of ${LIMITS.vectorValues}`);
  const start = BYTE_ORDER_MARK.every((byte, at) => opening[at] === byte) ? BYTE_ORDER_MARK.length : 0;
  if (!header) return [{ size, binary: false }, start];
  const body = text.slice(header[0].length);
  const firstValues = body.slice(body.indexOf(' ') + 1).slice(0, 4 * size);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what tells floats from text
  const binary = /[\0-\x08\x0e-\x1f\ufffd]/.test(firstValues) && !/^[-+\d.e \t]{2,}\r?\n/i.test(firstValues);
  return [{ size, binary, count: Number(header[1]) }, start + header[0].length];
}
