import { detach } from '../base/interner.ts';
import { type Input, readLines } from '../base/lines.ts';
import { ConlluReader } from './read-conllu.ts';
import { isTaggedComment, TaggedReader } from './read-tagged.ts';
import type { Treebank } from './treebank.ts';

export interface TaggerInput {
  format: 'conllu' | 'tagged';
  treebank: Treebank;
}

/** How many lines the format is told from, besides blank ones and those that may be comments. */
const SAMPLE_SIZE = 8;
/** An ID and at least the six columns of CoNLL-X, or ten columns separated by spaces. */
const WORD_LINE = /^\d[\d.-]*((\t[^\t]*){5}|( +\S+){9}$)/;

const isSampled = (line: string): boolean => !/^\s*(#|$)/.test(line) && !isTaggedComment(line);

function readerFor(lines: string[], file: string): ConlluReader | TaggedReader {
  const sample = lines.filter(isSampled).map((line) => line.trim());
  // Numbered lines with too few columns are broken CoNLL-U, not the tokens 1, 2 and 3.
  const isNumbered = [1, 2, 3].every((id) => new RegExp(`^${id}\t[^\t]*\t[^\t]`).test(sample[id - 1] ?? ''));
  const isPlus = lines.some((line) => /^#\s*global\.columns/.test(line));
  const reader =
    isNumbered || isPlus || sample.some((line) => WORD_LINE.test(line))
      ? new ConlluReader(file)
      : new TaggedReader(file, sample.length > 1 && sample.every((line) => /^\S+ +\S+$/.test(line)));
  for (const [at, line] of lines.entries()) reader.addLine(line, 0, line.length, at + 1);
  return reader;
}

/** Reads CoNLL-U or one token a line, whichever the first lines show. The input is read once, so it can be a pipe. */
export async function readConlluOrTagged(input: Input): Promise<TaggerInput> {
  const firstLines: string[] = [];
  let sampled = 0;
  let reader: ConlluReader | TaggedReader | undefined;
  await readLines(input, (text, start, end, line) => {
    if (reader) return reader.addLine(text, start, end, line);
    firstLines.push(detach(text, start, end));
    if (isSampled(firstLines[line - 1]) && ++sampled === SAMPLE_SIZE) reader = readerFor(firstLines, input.name);
  });
  reader ??= readerFor(firstLines, input.name);
  return { format: reader instanceof ConlluReader ? 'conllu' : 'tagged', treebank: reader.finish() };
}
