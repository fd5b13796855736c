/** The dimensions that take no argument, with their titles, in the order of a menu. */
export const DIMENSION_TITLES = {
  frequency: 'Frequency class',
  count: 'Training count',
  known: 'Seen in training',
  upos: 'POS tag',
  xpos: 'XPOS tag',
  class: 'Word class',
  language: 'Language',
  deprel: 'Relation',
  distance: 'Arc length',
  direction: 'Arc direction',
  depth: 'Depth in the tree',
  dependents: 'Number of dependents',
  length: 'Sentence length',
  projective: 'Projectivity',
  genre: 'Genre',
  tagged: 'Own POS tag',
} as const;
export type PlainDimension = keyof typeof DIMENSION_TITLES;

/** `feat:Case` is a feature. `genre:file`, `genre:newdoc:2` and `genre:sent_id:1` say where the genre is written. */
export type Dimension = PlainDimension | `feat:${string}` | `genre:${string}`;

export function isPlainDimension(name: string): name is PlainDimension {
  return Object.hasOwn(DIMENSION_TITLES, name);
}

export function isDimension(name: string): name is Dimension {
  return isPlainDimension(name) || /^(feat:.+|genre:(file|(newdoc|sent_id)(:[1-9]\d*)?))$/.test(name);
}

export function dimensionTitle(dimension: Dimension): string {
  if (isPlainDimension(dimension)) return DIMENSION_TITLES[dimension];
  const argument = dimension.slice(dimension.indexOf(':') + 1);
  return dimension.startsWith('feat:') ? `Feature ${argument}` : `Genre (${argument.replace(':', ', part ')})`;
}

/** These need a training file or a model's lexicon. */
export const LEXICON_DIMENSIONS: Dimension[] = ['frequency', 'count', 'known'];

/** The categories of these lie on a scale, so a line may join them. Those of the others come most frequent first. */
export const ORDINAL_DIMENSIONS: Dimension[] = ['frequency', 'count', 'distance', 'depth', 'dependents', 'length'];

/** The tags that the figure of Smith et al. (2018, section 4.3.2) leaves out. */
export const SMALL_TAGS = ['INTJ', 'NUM', 'PART', 'SCONJ', 'SYM', 'X'];
