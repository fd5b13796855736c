import { counted, InputError } from '../base/errors.ts';
import { selectSentences } from './builder.ts';
import type { Treebank } from './treebank.ts';

export const MIN_FOLDS = 2;
export const MAX_FOLDS = 20;

/** One of the parts of a cross-validation. */
export interface Fold {
  /** From 0. */
  index: number;
  count: number;
}

/**
 * Folds are consecutive stretches of the file, equal in sentences to within one, so that few documents are both
 * learned from and tested on.
 */
export function foldBounds(sentenceCount: number, { index, count }: Fold): [start: number, end: number] {
  return [Math.floor((index * sentenceCount) / count), Math.floor(((index + 1) * sentenceCount) / count)];
}

/** A fold's sentences, and the rest. */
export function splitAtFold(treebank: Treebank, fold: Fold): { rest: Treebank; heldOut: Treebank } {
  const { sentenceCount, file } = treebank;
  if (sentenceCount < fold.count)
    throw new InputError(`${counted(sentenceCount, 'sentence')} cannot be split into ${fold.count} folds`, { file });
  const [start, end] = foldBounds(sentenceCount, fold);
  const sentences = Array.from({ length: sentenceCount }, (_, sentence) => sentence);
  return {
    rest: selectSentences(treebank, sentences.toSpliced(start, end - start)),
    heldOut: selectSentences(treebank, sentences.slice(start, end)),
  };
}
