// What a parser is given: CoNLL-U, text that is tokenised already, or raw text.

import { InputError } from '../base/errors.ts';
import type { Input } from '../base/input.ts';
import { byLine, readPieces } from '../base/lines.ts';
import { TreebankBuilder } from './builder.ts';
import { beginsLikeConll, hasConllName, isSpacedTagged } from './format-signs.ts';
import { ConlluReader } from './read-conllu.ts';
import { taggedReaderFor } from './read-conllu-or-tagged.ts';
import { conlluComments, isTaggedComment, type TaggedReader } from './read-tagged.ts';
import { requireBoundedText } from './text-limits.ts';
import type { Treebank } from './treebank.ts';

export type TextFormat = 'conllu' | 'tokenised' | 'raw';

/** A model is one. */
interface Splitter {
  tokenise(text: string, name: string): Treebank;
}

/** The format is told from this many characters at the start. */
const SAMPLE_LENGTH = 1 << 16;
const SAMPLE_LINES = 1000;
/** An ID and three more columns, so that damaged CoNLL-U is refused as such. */
const WORD_LINE = /^ *1(-\d+)?(\t[^\t\n]*){3}/m;
const DETACHED_STOP = /[\p{L}\p{M}\p{N}]\s+[.,。，](?!\S| \.)/gu;
/** A full stop may be an abbreviation's, so it counts only after a long word, or at the end of a line of words. */
const ATTACHED_STOP = /[\p{L}\p{M}]([,?!](?!\S)|[。，])|\p{Ll}{4}\.(?!\S)| \S*\p{Ll}\p{M}*[.?!]["'\p{Pe}\p{Pf}]* *$/gmu;
/** A number and a sentence of Chinese are not a word and its tag. */
const TAGGED_LINE = /^\S+\t+[^\s\p{Lo}]+\s*$/u;
/** Tokenised text has up to this share of exceptions, such as abbreviations. */
const EXCEPTIONS = 0.1;
/** A no-break space between digits is part of the word, as in `10 000`. */
const WORD = /(?:[^\s\p{Cc}]|(?<=\d)[\u00a0\u202f](?=\d))+/gu;

/** Whether commas and full stops stand apart from the words, as in text that is tokenised already. */
export function hasDetachedStops(sample: string): boolean {
  const [detached, attached] = [DETACHED_STOP, ATTACHED_STOP].map((stop) => sample.match(stop)?.length ?? 0);
  return detached > 0 && attached <= EXCEPTIONS * detached;
}

/** Whether nearly all the lines that hold words are of one kind. A single line shows nothing. */
function isMostly(lines: string[], isOfKind: (line: string) => boolean): boolean {
  const filled = lines.filter((line) => line.trim() !== '' && !isTaggedComment(line));
  return filled.length > 1 && filled.filter((line) => !isOfKind(line)).length <= EXCEPTIONS * filled.length;
}

export function detectFormat(text: string, name: string): TextFormat {
  const sample = text.slice(0, SAMPLE_LENGTH);
  if (hasConllName(name) || WORD_LINE.test(sample) || beginsLikeConll(sample)) return 'conllu';
  const isTagged = isMostly(sample.split('\n'), (line) => TAGGED_LINE.test(line));
  return isTagged || isSpacedTagged(sample) || hasDetachedStops(sample) ? 'tokenised' : 'raw';
}

function readWith(reader: ConlluReader | TaggedReader, lines: string[]): Treebank {
  reader.addPiece(new TextEncoder().encode(lines.join('\n') + (lines.at(-1) ? '\n' : '')), 1);
  return reader.finish();
}

/** A word to a line, perhaps with its tag, and a blank line after each sentence. */
function readColumn(lines: string[], file: string): Treebank {
  const read = readWith(taggedReaderFor(lines, file), lines);
  const crowded = read.extra.ids.findIndex((id) => read.extra.values[id] !== '');
  if (crowded >= 0) {
    throw new InputError('expected a word, or a word and its tag, but found more', { file, line: read.line[crowded] });
  }
  return { ...read, ...conlluComments(read) };
}

/** A sentence to a line; or, if nearly every line is a single word, a word to a line. */
function readTokenised(lines: string[], file: string): Treebank {
  const isOneWord = (line: string): boolean => !/\s/.test(line.split('\t', 1)[0].trim());
  if (isMostly(lines, isOneWord) || isSpacedTagged(lines.slice(0, SAMPLE_LINES).join('\n')))
    return readColumn(lines, file);
  const builder = new TreebankBuilder(file);
  lines.forEach((line, at) => {
    const words = line.match(WORD);
    if (!words) return;
    builder.startSentence(`# sent_id = ${builder.sentenceCount + 1}\n# text = ${words.join(' ')}\n`);
    for (const word of words) {
      builder.addWord(at + 1);
      builder.form.push(word);
    }
  });
  return builder.finish();
}

export function readUnparsed(text: string, name: string, format: TextFormat, splitter: Splitter): Treebank {
  if (format === 'raw') return splitter.tokenise(text, name);
  const lines = text.split(/\r\n?|\n/);
  return format === 'conllu' ? readWith(new ConlluReader(name), lines) : readTokenised(lines, name);
}

/** Text is held whole. CoNLL-U, which is ten or twenty times as long for its words, is read as it comes. */
export async function readUnparsedFile(
  input: Input,
  stated: TextFormat | undefined,
  splitter: Splitter,
): Promise<{ format: TextFormat; treebank: Treebank }> {
  const { name } = input;
  let format = stated;
  let text = '';
  let conllu: ConlluReader | undefined;
  const gather = byLine(name, (piece, start) => {
    if (start === 0) text += piece;
  });
  await readPieces(input, (bytes, line) => {
    if (conllu) return conllu.addPiece(bytes, line);
    const next = gather(bytes, line);
    requireBoundedText(text.length, name);
    if (text.length >= SAMPLE_LENGTH) format ??= detectFormat(text, name);
    if (format !== 'conllu') return next;
    conllu = new ConlluReader(name);
    return conllu.addPiece(new TextEncoder().encode(text), 1);
  });
  format ??= detectFormat(text, name);
  return { format, treebank: conllu?.finish() ?? readUnparsed(text, name, format, splitter) };
}
