export const MAX_ORDER = 4;
export const TAG_COLUMNS = ['upos', 'xpos'] as const;

export interface TaggerSettings {
  /** How many earlier tags a tag depends on, 1 to 4. At 2 this is a trigram tagger. */
  tagOrder: number;
  /** How many tags a word depends on, its own included, 1 to 4. */
  emissionOrder: number;
  /** The column that is learned and filled. */
  column: (typeof TAG_COLUMNS)[number];
}

export const DEFAULT_TAGGER_SETTINGS: TaggerSettings = { tagOrder: 2, emissionOrder: 2, column: 'upos' };

/** How many earlier tags the two distributions need between them. */
export function historyLength({ tagOrder, emissionOrder }: TaggerSettings): number {
  return Math.max(tagOrder, emissionOrder - 1);
}
