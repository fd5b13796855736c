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
 * A fold's sentences, and the rest. Folds are consecutive stretches of the file, equal in sentences to within one, so
 * that few documents are both learned from and tested on.
 */
export function splitAtFold(treebank: Treebank, { index, count }: Fold): { rest: Treebank; heldOut: Treebank } {
  const { sentenceCount, file } = treebank;
  if (sentenceCount < count)
    throw new InputError(`${counted(sentenceCount, 'sentence')} cannot be split into ${count} folds`, { file });
  const [start, end] = [index, index + 1].map((fold) => Math.floor((fold * sentenceCount) / count));
  const sentences = Array.from({ length: sentenceCount }, (_, sentence) => sentence);
  return {
    rest: selectSentences(treebank, sentences.toSpliced(start, end - start)),
    heldOut: selectSentences(treebank, sentences.slice(start, end)),
  };
}
