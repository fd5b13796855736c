// The models that come with arclens, and their cards. docs/models.md says how they are made.
import figures from './shipped-figures.json' with { type: 'json' };

/** What `npm run models` measures. Scores are F1 in percent, on the treebank's dev set. */
export interface ModelFigures {
  bytes: number;
  trainingWords: number;
  /** With gold tokens and the model's own tags. */
  scores: Record<'UPOS' | 'UAS' | 'LAS', number>;
  /** The same LAS with 32-bit weights. */
  lasUnquantised: number;
  fromRawText: Record<'Tokens' | 'Sentences' | 'LAS', number>;
  /** Tagging and parsing, on one core. */
  wordsPerSecond: number;
}

export interface ShippedModel extends ModelFigures {
  code: string;
  language: string;
  /** From the root of the built site. */
  path: string;
  data: string;
  credit: string;
  licence: { name: string; url: string };
}

const LICENCE = { name: 'CC BY-SA 4.0', url: 'https://creativecommons.org/licenses/by-sa/4.0/' };

const SOURCES = [
  {
    code: 'en',
    language: 'English',
    data: 'UD English EWT 2.0. Word vectors from novels and State of the Union addresses.',
    credit:
      'Treebank: Silveira, Dozat, Manning, Schuster et al. Novels: COST-ELTeC (public domain). Addresses: stdlib-js (CC0).',
  },
  {
    code: 'sv',
    language: 'Swedish',
    data: 'UD Swedish Talbanken of January 2015, converted by rule to UD 2. Word vectors from novels and statutes.',
    credit: 'Treebank: Lund University; Nivre, Smith. Novels: COST-ELTeC (public domain). Statutes: se-lex/sfs (MIT).',
  },
  {
    code: 'fi',
    language: 'Finnish',
    data: 'The test set of UD Finnish TDT 2.0, and UD Finnish PUD. No word vectors.',
    credit: 'Treebanks: Ginter, Kanerva, Laippala, Missilä, Ojala, Pyysalo.',
  },
] as const;

export const SHIPPED_MODELS: ShippedModel[] = SOURCES.map((source) => ({
  ...source,
  ...figures[source.code],
  path: `models/${source.code}.model`,
  licence: LICENCE,
}));
