import type { Treebank } from '../corpus/treebank.ts';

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

export function treebankStatistics({ sentenceCount, wordCount, form }: Treebank): TreebankStatistics {
  const characters = new Set<string>();
  for (const value of form.values) for (const character of value) characters.add(character);
  return {
    sentences: sentenceCount,
    words: wordCount,
    types: form.values.length,
    typeTokenRatio: wordCount === 0 ? 0 : form.values.length / wordCount,
    characters: characters.size,
  };
}
