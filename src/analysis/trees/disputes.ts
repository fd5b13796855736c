// Where models that parsed the same words disagree.
import type { SentenceTrees } from './sentence-trees.ts';

export function isArcDisputed({ systems }: SentenceTrees, position: number): boolean {
  return new Set(systems.map(({ nodes }) => `${nodes[position].head} ${nodes[position].relation}`)).size > 1;
}

/** A model that gives no tags has no part in it. */
function isTagDisputed({ systems }: SentenceTrees, position: number): boolean {
  return new Set(systems.flatMap(({ nodes }) => nodes[position].tag ?? [])).size > 1;
}

export function disputedPositions(sentence: SentenceTrees): number[] {
  return [...sentence.words.keys()].filter((at) => isArcDisputed(sentence, at) || isTagDisputed(sentence, at));
}
