import type { Switches } from './metrics.ts';

// The three lists of the CoNLL 2018 shared task, https://universaldependencies.org/conll18/evaluation.html
const CONTENT_RELATIONS = new Set(
  `acl advcl advmod amod appos ccomp compound conj csubj dep discourse dislocated expl fixed flat goeswith iobj list
   nmod nsubj nummod obj obl orphan parataxis reparandum root vocative xcomp`.split(/\s+/),
);
const FUNCTION_RELATIONS = new Set('aux case cc clf cop det mark'.split(' '));
const UNIVERSAL_FEATURES = new Set(
  `Abbr Animacy Aspect Case Definite Degree Evident Foreign Gender Mood NumType Number Person Polarity Polite Poss
   PronType Reflex Tense VerbForm Voice`.split(/\s+/),
);

/** A relation as it is compared and shown under these switches. */
export function relationOf(deprel: string, { subtypes, ignoreCase }: Switches): string {
  const relation = subtypes ? deprel : deprel.split(':')[0];
  return ignoreCase ? relation.toLowerCase() : relation;
}

export type RelationKind = 'content' | 'function' | 'punctuation' | 'other';

export function relationKind(deprel: string, { ignoreCase }: Switches): RelationKind {
  const relation = relationOf(deprel, { ignoreCase });
  if (CONTENT_RELATIONS.has(relation)) return 'content';
  if (FUNCTION_RELATIONS.has(relation)) return 'function';
  return relation === 'punct' ? 'punctuation' : 'other';
}

/** The part of a FEATS value that UFeats compares. */
export function universalFeatures(feats: string): string {
  const features = feats.split('|').filter((feature) => UNIVERSAL_FEATURES.has(feature.split('=')[0]));
  return features.sort().join('|');
}
