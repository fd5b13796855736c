import { type Input, readChunks } from '../base/input.ts';
import { areTags, filledLines, hasTitle, isSpacedTagged } from '../corpus/format-signs.ts';

const OPENING_LENGTH = 1 << 15;
const TAGGED_LINE = /^[^\t]+\t+([^\t ]+)$/;
/** Or with further columns, or without its tag. */
const LOOSE_LINE = /^[^\t]+\t+([^\t ]+)(\t|$)|^\S+$/;
/** What people call a tagger's files. Under other names, two columns are mostly logs and settings. */
const TAGGED_NAME = /\.(conll\w*|tt|tts|tag|tags|tagged|pos|hunpos|tnt|txt|tsv|out|pred|gold|train|dev|test)(\.gz)?$/i;
/** word2vec's header, text or binary: the number of words and the dimension. Or, with no header, GloVe's first row. */
const VECTORS_OPENING = /^\s*(\d+ \d+|\S+(?= )(?=.* -?\d*\.[\de+-]+ -?\d)( -?[\d.][\d.e+-]*)+)[ \t]*\n/;

/** How a file begins, by which its kind is told. It may be binary, so bytes that do not decode are passed over. */
export async function readOpening(input: Input): Promise<string> {
  const decoder = new TextDecoder(input.encoding);
  let text = '';
  for await (const chunk of readChunks(input)) {
    text += decoder.decode(chunk, { stream: true });
    if (text.length >= OPENING_LENGTH) break;
  }
  return `${text}\n`.slice(0, OPENING_LENGTH).replace(/\r\r?\n|\r/g, '\n');
}

/** Nothing can be told of UTF-16, which PowerShell writes, until that encoding is named. It is not to be passed over. */
export function mayBeUtf16(path: string, opening: string): boolean {
  return (TAGGED_NAME.test(path) || /\.json$/i.test(path)) && /[\t\n]\0/.test(opening) && !opening.includes('\0\0\0');
}

export function beginsLikeVectors(path: string, opening: string): boolean {
  return VECTORS_OPENING.test(opening) || /\.vec(\.gz)?$/i.test(path);
}

/** The magic number of fastText's own model format is the bytes BA 16 4F 2F. */
export function beginsLikeFastText(opening: string): boolean {
  return opening.startsWith('\ufffd\x16O/');
}

export function beginsLikeReport(opening: string): boolean {
  return /^\s*\{/.test(opening) && opening.includes('"metrics"');
}

/** A word and a tag on every line. Blank lines show that it is no table, and then the lines may be looser. */
export function beginsLikeTagged(path: string, opening: string): boolean {
  if (!TAGGED_NAME.test(path)) return false;
  const filled = filledLines(opening.split('\n').slice(0, -1)).filter((line) => !/^(#|%%)/.test(line));
  const pattern = /\n[ \t]*\n/.test(opening.trim()) ? LOOSE_LINE : TAGGED_LINE;
  const matches = filled.slice(hasTitle(filled) ? 1 : 0).map((line) => pattern.exec(line));
  const tags = matches.flatMap((match) => match?.[1] ?? []);
  return (!matches.includes(null) && areTags(tags, /^\p{L}/u)) || isSpacedTagged(opening);
}

/** What a download gives when it fails. */
export function beginsLikeWebPage(opening: string): boolean {
  return /^\s*<(!doctype|html|\?xml)/i.test(opening);
}
