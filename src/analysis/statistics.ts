import type { Treebank } from '../corpus/treebank.ts';
import { sum } from './average.ts';

/** The columns of Table 1 in Smith et al. (2018), and the counts behind them. */
export interface TreebankStatistics {
  sentences: number;
  words: number;
  /** Distinct forms, as they are written. */
  types: number;
  typeTokenRatio: number;
  /** Distinct characters in the forms. */
  characters: number;
}

/** Of one file, or of the parts of a training set together. */
export function treebankStatistics(...parts: Treebank[]): TreebankStatistics {
  const types = new Set(parts.flatMap(({ form }) => form.values));
  const characters = new Set<string>();
  for (const type of types) for (const character of type) characters.add(character);
  const words = sum(parts.map(({ wordCount }) => wordCount));
  return {
    sentences: sum(parts.map(({ sentenceCount }) => sentenceCount)),
    words,
    types: types.size,
    typeTokenRatio: words === 0 ? 0 : types.size / words,
    characters: characters.size,
  };
}
