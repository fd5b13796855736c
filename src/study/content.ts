import { Gunzip } from 'fflate';
import { parseReport, type Report } from '../analysis/report.ts';
import { InputError } from '../base/errors.ts';
import { type Input, readLines } from '../base/lines.ts';
import { readConllu } from '../corpus/read-conllu.ts';
import { readConlluOrTagged } from '../corpus/read-conllu-or-tagged.ts';
import type { Treebank } from '../corpus/treebank.ts';
import { isAbsent } from './large-vectors.ts';
import { beginsLikeConll, beginsLikeReport, beginsLikeTagged, beginsLikeVectors } from './opening-lines.ts';
import type { ImportedFile } from './outline.ts';

/** What a file turned out to hold. */
export type Content =
  | { kind: 'treebank'; treebank: Treebank }
  | { kind: 'report'; report: Report }
  | { kind: 'vectors' }
  | { kind: 'other'; remark: string }
  | { kind: 'unreadable'; problem: string };

const OPENING_BYTES = 1 << 15;
const TREEBANK_NAME = /\.(conll[-_]?[ux]?|conllup|cupt)(\.gz)?$/i;
const VECTORS_NAME = /\.(vec|vectors|bin)(\.gz)?$/i;
/** The magic number of fastText's own model format, 793712314. */
const FASTTEXT_MAGIC = [0xba, 0x16, 0x4f, 0x2f];

/** The first bytes of a file, which is all that is ever read here of a vector file. */
async function readOpening({ path, file }: ImportedFile): Promise<Uint8Array> {
  const bytes = new Uint8Array(await file.slice(0, OPENING_BYTES).arrayBuffer());
  if (!/\.gz$/i.test(path)) return bytes;
  let opening = new Uint8Array(0);
  try {
    new Gunzip((piece) => {
      if (opening.length === 0) opening = piece.slice(0, OPENING_BYTES);
    }).push(bytes);
  } catch {
    throw new InputError('not a gzip file, or a damaged one', { file: path });
  }
  return opening;
}

async function readTreebank(input: Input): Promise<Content> {
  const treebank = await readConllu(input);
  if (treebank.wordCount === 0) throw new InputError('there are no sentences in this file', { file: input.name });
  return { kind: 'treebank', treebank };
}

async function readReport(input: Input): Promise<Content> {
  const lines: string[] = [];
  await readLines(input, (text, start, end) => lines.push(text.slice(start, end)));
  return { kind: 'report', report: parseReport(lines.join('\n'), input.name) };
}

/** Tells what a file is from its first bytes, and reads it unless it holds vectors. */
export async function readContent(imported: ImportedFile): Promise<Content> {
  const { path, file } = imported;
  const refuse = (cause: string): never => {
    throw new InputError(cause, { file: path });
  };
  if (isAbsent(file)) return { kind: 'vectors' };
  if (/\.(tar|tgz|tar\.\w+|zip|7z|rar|xz|bz2)$/i.test(path))
    refuse('this archive cannot be opened here. Unpack it first.');
  const bytes = await readOpening(imported);
  const opening = new TextDecoder().decode(bytes);
  const input = { name: path, stream: () => file.stream() };
  const isNamedAsData = TREEBANK_NAME.test(path) || VECTORS_NAME.test(path);
  if (isNamedAsData && /^\s*<(!doctype|html)/i.test(opening))
    refuse('this is a web page, not data. Download the file again.');
  if (beginsLikeTagged(path, opening))
    return { kind: 'treebank', treebank: (await readConlluOrTagged(input)).treebank };
  if (TREEBANK_NAME.test(path)) return readTreebank(input);
  if (FASTTEXT_MAGIC.every((byte, at) => bytes[at] === byte))
    refuse('this is a fastText model. Use the .vec file that comes with it.');
  if (beginsLikeVectors(path, opening)) return { kind: 'vectors' };
  if (beginsLikeReport(opening)) return readReport(input);
  if (beginsLikeConll(opening) && !/\.(md|tsv|csv|html?)$/i.test(path)) return readTreebank(input);
  return { kind: 'other', remark: 'Not CoNLL-U, tagged text, word vectors or a report.' };
}
