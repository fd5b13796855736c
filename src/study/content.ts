import { parseReport, type Report } from '../analysis/report.ts';
import { InputError } from '../base/errors.ts';
import { asInput, type Input, refuseArchive } from '../base/input.ts';
import { readText } from '../base/lines.ts';
import { beginsLikeConll } from '../corpus/format-signs.ts';
import { readConllu } from '../corpus/read-conllu.ts';
import { readConlluOrTagged } from '../corpus/read-conllu-or-tagged.ts';
import type { Treebank } from '../corpus/treebank.ts';
import { requireSentences } from '../corpus/treebank.ts';
import type { ScoringNotice } from '../scoring/run.ts';
import { isAbsent } from './large-vectors.ts';
import {
  beginsLikeFastText,
  beginsLikeReport,
  beginsLikeTagged,
  beginsLikeVectors,
  beginsLikeWebPage,
  mayBeUtf16,
  readOpening,
} from './opening-lines.ts';
import type { ImportedFile } from './outline.ts';

/** What a file turned out to hold. */
export type Content =
  | { kind: 'treebank'; treebank: Treebank }
  | { kind: 'report'; report: Report }
  | { kind: 'vectors' }
  | { kind: 'other'; remark: string }
  | { kind: 'unreadable'; problem: ScoringNotice };

const TREEBANK_NAME = /\.(conll[-_]?[ux]?|conllup|cupt)(\.gz)?$/i;
const VECTORS_NAME = /\.(vec|vectors|bin)(\.gz)?$/i;

async function readTreebank(input: Input): Promise<Content> {
  const treebank = await readConllu(input);
  requireSentences(treebank);
  return { kind: 'treebank', treebank };
}

/** Tells what a file is from its first bytes, and reads it unless it holds vectors. */
export async function readContent(imported: ImportedFile): Promise<Content> {
  const { path, file, encoding } = imported;
  const refuse = (cause: string): never => {
    throw new InputError(cause, { file: path });
  };
  if (isAbsent(file)) return { kind: 'vectors' };
  const input = asInput(file, path, encoding);
  refuseArchive(input);
  const opening = await readOpening(input);
  const isNamedAsData = TREEBANK_NAME.test(path) || VECTORS_NAME.test(path);
  if (isNamedAsData && beginsLikeWebPage(opening)) refuse('this is a web page, not data. Download the file again.');
  if (beginsLikeTagged(path, opening) && !beginsLikeConll(opening))
    return { kind: 'treebank', treebank: (await readConlluOrTagged(input)).treebank };
  if (TREEBANK_NAME.test(path)) return readTreebank(input);
  if (beginsLikeFastText(opening)) refuse('this is a fastText model. Use the .vec file that comes with it.');
  if (beginsLikeVectors(path, opening)) return { kind: 'vectors' };
  if (beginsLikeReport(opening)) return { kind: 'report', report: parseReport(await readText(input), path) };
  if (beginsLikeConll(opening) && !/\.(md|tsv|csv|html?)$/i.test(path)) return readTreebank(input);
  // Reading it gives the refusal, with its line.
  if (mayBeUtf16(path, opening)) await readText(input);
  return { kind: 'other', remark: 'Not CoNLL-U, tagged text, word vectors or a report.' };
}
