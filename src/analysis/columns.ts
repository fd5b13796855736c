import { InputError } from '../base/errors.ts';
import { Interner } from '../base/interner.ts';
import { LIMITS } from '../base/limits.ts';
import type { Column, Treebank } from '../corpus/treebank.ts';
import { ROOT } from '../scoring/run.ts';

/** The value of a word that the other file does not have, and of the root as a head. */
export const UNALIGNED_VALUE = '(unaligned)';
export const ROOT_VALUE = 'ROOT';

/** The column whose word `w` has the value `values[idOf(w)]`. */
export function columnOf(wordCount: number, values: string[], idOf: (word: number) => number): Column {
  const ids = new Int32Array(wordCount);
  for (let word = 0; word < wordCount; word++) ids[word] = idOf(word);
  return { ids, values };
}

/** Each word has the value of its sentence. */
export function sentenceColumn({ wordCount, sentenceStart }: Treebank, ofSentence: string[]): Column {
  const ids = new Int32Array(wordCount);
  const interner = new Interner();
  ofSentence.forEach((value, sentence) => {
    ids.fill(interner.intern(value), sentenceStart[sentence], sentenceStart[sentence + 1]);
  });
  return { ids, values: interner.values };
}

/** Entry `n` has the value of word `indices[n]`, which may also be `UNALIGNED`, `ROOT` or `FOREIGN_HEAD`. */
export function lookUp(column: Column, indices: Int32Array): Column {
  const values = column.values.concat([ROOT_VALUE, UNALIGNED_VALUE].filter((value) => !column.values.includes(value)));
  const root = values.lastIndexOf(ROOT_VALUE);
  const unaligned = values.lastIndexOf(UNALIGNED_VALUE);
  const ids = new Int32Array(indices.length);
  for (let at = 0; at < ids.length; at++) {
    const index = indices[at];
    if (index >= 0) ids[at] = column.ids[index];
    else ids[at] = index === ROOT ? root : unaligned;
  }
  return { ids, values };
}

/** The pairs of values that occur among `words`, joined by a tab, which no value holds. Other words have id 0. */
export function joinColumns(first: Column, second: Column, words: Int32Array): Column {
  const width = second.values.length;
  if (first.values.length * width > LIMITS.crossedCategories)
    throw new InputError('These have too many categories to be crossed.');
  const idOfPair = new Int32Array(first.values.length * width).fill(-1);
  const ids = new Int32Array(first.ids.length);
  const values: string[] = [];
  for (let at = 0; at < words.length; at++) {
    const a = first.ids[words[at]];
    const b = second.ids[words[at]];
    if (idOfPair[a * width + b] < 0)
      idOfPair[a * width + b] = values.push(`${first.values[a]}\t${second.values[b]}`) - 1;
    ids[words[at]] = idOfPair[a * width + b];
  }
  return { ids, values };
}

/** The value of one feature in a FEATS value, or `none`. */
export function featureValue(feats: string, name: string): string {
  const feature = feats.split('|').find((candidate) => candidate.startsWith(`${name}=`));
  return feature?.slice(name.length + 1) ?? 'none';
}
