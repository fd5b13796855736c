import { InputError } from '../base/errors.ts';
import { byLine, type Input, readPieces } from '../base/lines.ts';
import { ConlluReader } from './read-conllu.ts';
import { isTaggedComment, TaggedReader } from './read-tagged.ts';
import type { Treebank } from './treebank.ts';

export interface TaggerInput {
  format: 'conllu' | 'tagged';
  treebank: Treebank;
}

type Reader = ConlluReader | TaggedReader;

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
  const isPlus = lines.some((line) => /^#\s*global\.columns/.test(line));
  return isNumbered || isPlus || sample.some((line) => WORD_LINE.test(line))
    ? new ConlluReader(file)
    : new TaggedReader(file, sample.length > 1 && sample.every((line) => /^\S+ +\S+$/.test(line)));
}

/** Reads CoNLL-U or one token a line, whichever the first lines show. The input is read once, so it can be a pipe. */
export async function readConlluOrTagged(input: Input): Promise<TaggerInput> {
  const firstPieces: Uint8Array[] = [];
  const firstLines: string[] = [];
  let sampled = 0;
  let reader: Reader | undefined;
  const sample = byLine(input.name, (text, start, end) => {
    if (sampled === SAMPLE_SIZE) return;
    firstLines.push(text.slice(start, end));
    if (isSampled(text.slice(start, end))) sampled++;
  });
  const startReading = (): Reader => {
    const chosen = readerFor(firstLines, input.name);
    firstPieces.reduce((line, bytes) => chosen.addPiece(bytes, line), 1);
    return chosen;
  };
  await readPieces(input, (bytes, line) => {
    if (reader) return reader.addPiece(bytes, line);
    // The next piece is read into the same bytes.
    firstPieces.push(bytes.slice());
    const nextLine = sample(bytes, line);
    if (sampled === SAMPLE_SIZE) reader = startReading();
    return nextLine;
  });
  reader ??= startReading();
  return { format: reader instanceof ConlluReader ? 'conllu' : 'tagged', treebank: reader.finish() };
}
