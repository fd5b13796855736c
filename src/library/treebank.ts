import { isEncoding } from '../base/encoding.ts';
import { InputError, type Notice, quote } from '../base/errors.ts';
import { asInput } from '../base/input.ts';
import { readConlluOrTagged } from '../corpus/read-conllu-or-tagged.ts';
import { type Treebank as Columns, NO_HEAD, sentenceName, valueAt } from '../corpus/treebank.ts';
import { writeConllu } from '../corpus/write-conllu.ts';
import { asConllu } from '../hmm/tag-column.ts';
import { inputOf } from './source.ts';

/** A path, or a `File`: `new File([text], 'name.conllu')`. It may be gzipped. */
export type FileSource = string | File;

export interface ReadOptions {
  /** Of text that is not UTF-8, such as `latin2`. */
  encoding?: string;
}

/** A word's CoNLL-U columns. An empty one is `_`. */
export interface Word {
  /** From 1 in each sentence. */
  id: number;
  form: string;
  lemma: string;
  upos: string;
  xpos: string;
  feats: string;
  /** 0 for the root, and `null` where there is none. */
  head: number | null;
  deprel: string;
  deps: string;
  misc: string;
}

export interface Sentence {
  /** Its `sent_id`, or else its number from 1. */
  id: string;
  words: Word[];
}

/** Annotated or unannotated sentences. It is never changed: tagging and parsing give a new one. */
export interface Treebank {
  readonly sentenceCount: number;
  readonly wordCount: number;
  /** What the reader had to put right. */
  readonly notices: readonly Notice[];
  sentences(): Iterable<Sentence>;
  /** With the comments, multiword tokens and empty nodes that were read. */
  toConllu(): string;
}

const hidden = new WeakMap<Treebank, Columns>();

function* sentencesOf(columns: Columns): Generator<Sentence> {
  const { sentenceStart, sentenceCount, form, lemma, upos, xpos, feats, head, deprel, deps, misc } = columns;
  for (let sentence = 0; sentence < sentenceCount; sentence++) {
    const start = sentenceStart[sentence];
    const words = Array.from({ length: sentenceStart[sentence + 1] - start }, (_, at): Word => {
      const word = start + at;
      return {
        id: at + 1,
        form: valueAt(form, word),
        lemma: valueAt(lemma, word),
        upos: valueAt(upos, word),
        xpos: valueAt(xpos, word),
        feats: valueAt(feats, word),
        head: head[word] === NO_HEAD ? null : head[word],
        deprel: valueAt(deprel, word),
        deps: valueAt(deps, word),
        misc: valueAt(misc, word),
      };
    });
    yield { id: sentenceName(columns, sentence), words };
  }
}

/** @internal */
export function wrap(columns: Columns): Treebank {
  const treebank: Treebank = {
    sentenceCount: columns.sentenceCount,
    wordCount: columns.wordCount,
    notices: columns.notices,
    sentences: () => sentencesOf(columns),
    toConllu: () => [...writeConllu(columns)].join(''),
  };
  hidden.set(treebank, columns);
  return treebank;
}

/** @internal */
export function unwrap(treebank: Treebank): Columns {
  const columns = hidden.get(treebank);
  if (!columns) throw new TypeError('Give a treebank that `read`, `tag` or `parse` has made. Is an `await` missing?');
  return columns;
}

/** Reads CoNLL-U and its relatives, or one token a line, whose tags become both UPOS and XPOS. */
export async function read(source: FileSource, { encoding }: ReadOptions = {}): Promise<Treebank> {
  if (encoding !== undefined && !isEncoding(encoding)) throw new InputError(`${quote(encoding)} is no encoding.`);
  const file = await inputOf(source);
  const input = await readConlluOrTagged(asInput(file, file.name, encoding));
  const { upos, xpos } = input.treebank;
  return wrap({ ...asConllu(input), upos, xpos });
}
