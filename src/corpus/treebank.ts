import { countBefore } from '../base/bisect.ts';
import { InputError, type Notice } from '../base/errors.ts';
import { Interner } from '../base/interner.ts';

/** One string per word, stored once each: word `w` has `values[ids[w]]`. */
export interface Column {
  ids: Int32Array;
  values: string[];
}

/** A range line such as `3-4 du`. `first` and `last` are word indices in the treebank, both included. */
export interface MultiwordToken {
  first: number;
  last: number;
  /** The columns from FORM on, as they were read. */
  fields: string[];
  line: number;
}

/** A line such as `5.1`. It follows the word whose ID in `sentence` is `after` (0: before the first word). */
export interface EmptyNode {
  sentence: number;
  after: number;
  /** All its columns, ID included, as they were read. */
  fields: string[];
  line: number;
}

export const COLUMN_NAMES = ['form', 'lemma', 'upos', 'xpos', 'feats', 'deprel', 'deps', 'misc', 'extra'] as const;
export type ColumnName = (typeof COLUMN_NAMES)[number];

/** In `Treebank.head`, a HEAD of `_`. */
export const NO_HEAD = -1;

/**
 * A CoNLL-U file as columns, indexed by word from 0 through the whole file. It is plain data, so it can be posted to
 * a worker, and it is never changed: a prediction is `{ ...treebank, head, deprel }`.
 * The `extra` column holds whatever follows MISC on the line, its leading tab included; as a rule, nothing.
 */
export interface Treebank extends Record<ColumnName, Column> {
  file: string;
  wordCount: number;
  sentenceCount: number;
  /** Sentence `s` is the words from `sentenceStart[s]` up to `sentenceStart[s + 1]`. */
  sentenceStart: Int32Array;
  /** The HEAD as written: an ID within the word's sentence, 0 for the root, or `NO_HEAD`. It may form cycles. */
  head: Int32Array;
  /** The line of the file that each word stands on. */
  line: Int32Array;
  /** Per sentence, its comment lines, each with its `#` and its line feed. */
  comments: string[];
  /** Comment lines after the last sentence. */
  trailer: string;
  /** In file order. */
  multiwords: MultiwordToken[];
  /** In file order. */
  emptyNodes: EmptyNode[];
  /** What the reader had to put right. */
  notices: Notice[];
}

export function valueAt(column: Column, word: number): string {
  return column.values[column.ids[word]];
}

/** Whether any word has something other than `_` in this column. */
export function isGiven(column: Column): boolean {
  return column.values.some((value) => value !== '_');
}

export function requireSentences({ file, wordCount }: Treebank): void {
  if (wordCount === 0) throw new InputError('there are no sentences in this file', { file });
}

export function hasHeads(treebank: Treebank): boolean {
  return treebank.head.some((head) => head !== NO_HEAD);
}

export function constantColumn(value: string, wordCount: number): Column {
  return { ids: new Int32Array(wordCount), values: [value] };
}

/** The words, with any tags that are given and none of their own annotation, so that none is scored as a prediction. */
export function wordsOnly(treebank: Treebank, upos?: Column): Treebank {
  const blank = constantColumn('_', treebank.wordCount);
  const columns = { lemma: blank, upos: upos ?? blank, xpos: blank, feats: blank, deprel: blank, deps: blank };
  return { ...treebank, ...columns, head: treebank.head.map(() => NO_HEAD), emptyNodes: [], notices: [] };
}

/** The column with `change` applied to each distinct value; values that become equal share an id. */
export function mapColumn(column: Column, change: (value: string) => string): Column {
  const interner = new Interner();
  const newIds = Int32Array.from(column.values, (value) => interner.intern(change(value)));
  const ids = new Int32Array(column.ids.length);
  for (let word = 0; word < ids.length; word++) ids[word] = newIds[column.ids[word]];
  return { ids, values: interner.values };
}

/** How many words have each of the column's values. */
export function countValues(column: Column): Int32Array {
  const counts = new Int32Array(column.values.length);
  for (let word = 0; word < column.ids.length; word++) counts[column.ids[word]]++;
  return counts;
}

/** The sentence that holds a word. */
export function sentenceOf({ sentenceStart, sentenceCount }: Treebank, word: number): number {
  return countBefore(sentenceCount - 1, (sentence) => sentenceStart[sentence + 1] <= word);
}

/** The value of a sentence's `# key = value` comment. */
export function commentValue(treebank: Treebank, sentence: number, key: string): string | undefined {
  for (const comment of treebank.comments[sentence].split('\n')) {
    const equals = comment.indexOf('=');
    if (equals > 0 && comment.slice(1, equals).trim() === key) return comment.slice(equals + 1).trim();
  }
  return undefined;
}

/** What people call a sentence: its `sent_id`, or else its number from 1. */
export function sentenceName(treebank: Treebank, sentence: number): string {
  return commentValue(treebank, sentence, 'sent_id') ?? String(sentence + 1);
}
