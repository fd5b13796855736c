import { InputError } from '../base/errors.ts';
import type { Input } from '../base/input.ts';
import { byLine, readPieces } from '../base/lines.ts';
import { areSpacedPairs, beginsLikeConll, filledLines, hasTitle, mayBeTitle } from './format-signs.ts';
import { ConlluReader } from './read-conllu.ts';
import { isTaggedComment, TaggedReader } from './read-tagged.ts';
import type { Treebank } from './treebank.ts';

export interface TaggerInput {
  format: 'conllu' | 'tagged';
  treebank: Treebank;
}

export type Reader = ConlluReader | TaggedReader;

/** How many lines the format is told from, besides blank ones and those that may be comments. */
const SAMPLE_SIZE = 8;
/** An ID and at least the six columns of CoNLL-X, or ten columns separated by spaces. */
const WORD_LINE = /^\d[\d.-]*((\t[^\t]*){5}|( +\S+){9}$)/;

const isSampled = (line: string): boolean => !/^\s*(#|$)/.test(line) && !isTaggedComment(line);

/** Commas and quotes are tokens, so these files cannot be put right without guessing. */
function refuseSpreadsheet(sample: string[], file: string): void {
  const areAll = (pattern: RegExp): boolean => sample.length > 2 && sample.every((line) => pattern.test(line));
  if (areAll(/^".+"$/) || (areAll(/^[^\t]+[,;][^\t]+$/) && sample.some((line) => /[,;]\p{L}\S*$/u.test(line)))) {
    throw new InputError('this looks like CSV. Save it with tabs between the columns, and no quotes.', { file });
  }
}

function readerFor(lines: string[], file: string): Reader {
  const sample = lines.filter(isSampled).map((line) => line.trim());
  refuseSpreadsheet(sample, file);
  // Numbered lines with too few columns are broken CoNLL-U, not the tokens 1, 2 and 3.
  const isNumbered = [1, 2, 3].every((id) => new RegExp(`^${id}\t[^\t]*\t[^\t]`).test(sample[id - 1] ?? ''));
  return isNumbered || beginsLikeConll(lines.join('\n')) || sample.some((line) => WORD_LINE.test(line))
    ? new ConlluReader(file)
    : taggedReaderFor(lines, file);
}

/** For text that begins with these lines. */
export function taggedReaderFor(lines: string[], file: string): TaggedReader {
  const filled = filledLines(lines)
    .filter((line) => isSampled(line))
    .slice(0, SAMPLE_SIZE);
  const titled = hasTitle(filled);
  return new TaggedReader(file, { titled, spaced: areSpacedPairs(filled.slice(titled ? 1 : 0)) });
}

/** Holds back the first pieces of an input until they show its format, and then hands them all to `onPiece`. */
export class FormatTeller {
  private readonly firstPieces: Uint8Array[] = [];
  private readonly firstLines: string[] = [];
  private sampled = 0;
  reader?: Reader;

  constructor(
    private readonly file: string,
    private readonly onPiece: (reader: Reader, bytes: Uint8Array, line: number) => number,
  ) {}

  /** A `PieceHandler`. */
  addPiece(bytes: Uint8Array, line: number): number {
    if (this.reader) return this.onPiece(this.reader, bytes, line);
    // The next piece is read into the same bytes.
    this.firstPieces.push(bytes.slice());
    const nextLine = byLine(this.file, (text, start, end) => {
      if (this.sampled === SAMPLE_SIZE) return;
      this.firstLines.push(text.slice(start, end));
      if (isSampled(text.slice(start, end))) this.sampled++;
    })(bytes, line);
    // A program at the other end of a pipe may wait for its first sentence's tags.
    const isSentence =
      this.sampled > 1 || (this.sampled === 1 && !this.firstLines.some((line) => isSampled(line) && mayBeTitle(line)));
    if (this.sampled === SAMPLE_SIZE || (this.firstLines.at(-1) === '' && isSentence)) this.decide();
    return nextLine;
  }

  /** The reader, chosen from the lines so far if it has not been. */
  decide(): Reader {
    if (this.reader) return this.reader;
    this.reader = readerFor(this.firstLines, this.file);
    this.firstPieces.reduce((line, bytes) => this.addPiece(bytes, line), 1);
    return this.reader;
  }
}

export function finishReading(reader: Reader): TaggerInput {
  return { format: reader instanceof ConlluReader ? 'conllu' : 'tagged', treebank: reader.finish() };
}

/** Reads CoNLL-U or one token a line, whichever the first lines show. The input is read once, so it can be a pipe. */
export async function readConlluOrTagged(input: Input): Promise<TaggerInput> {
  const teller = new FormatTeller(input.name, (reader, bytes, line) => reader.addPiece(bytes, line));
  await readPieces(input, (bytes, line) => teller.addPiece(bytes, line));
  return finishReading(teller.decide());
}
