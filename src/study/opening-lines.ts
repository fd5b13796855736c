import { type Input, readChunks } from '../base/lines.ts';
import { declaresColumns } from '../corpus/plus-columns.ts';

const OPENING_LENGTH = 1 << 15;
const WORD_LINE = /^ *1(\t[^\t\n]*){5}|^ *1( +\S+){5} +\d+ +[a-z]/im;
const TAGGED_LINE = /^[^\t]+\t+([^\t ]+)\s*$/;
/** What people call a tagger's files. Under other names, two columns are mostly logs and settings. */
const TAGGED_NAME = /\.(conll\w*|tt|tts|tag|tags|tagged|pos|hunpos|tnt|txt|tsv|out|pred|gold|train|dev|test)(\.gz)?$/i;
/** word2vec's header, text or binary: the number of words and the dimension. Or, with no header, GloVe's first row. */
const VECTORS_OPENING = /^\d+ \d+ *\r?\n|^\S+( -?\d[\d.e+-]*)* -?\d*\.[\de+-]+( -?\d[\d.e+-]*)+ *\r?\n/;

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

/** Whether the first bytes of a file are those of CoNLL-U, CoNLL-U Plus or CoNLL-X. */
export function beginsLikeConll(opening: string): boolean {
  return WORD_LINE.test(opening) || declaresColumns(opening);
}

/** A word and a tag on every line. Unlike the second column of a table, tags recur and are mostly not numbers. */
export function beginsLikeTagged(path: string, opening: string): boolean {
  const lines = opening.split('\n').slice(0, -1);
  const tags = lines.filter((line) => !/^\s*(#|%%|$)/.test(line)).map((line) => TAGGED_LINE.exec(line)?.[1]);
  const lettered = tags.filter((tag) => /^\p{L}/u.test(tag ?? ''));
  const areTags = new Set(lettered).size < lettered.length && 2 * lettered.length > tags.length;
  return TAGGED_NAME.test(path) && areTags && !tags.includes(undefined);
}
