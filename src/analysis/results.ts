import type { Metric } from '../scoring/metrics.ts';
import type { Dimension } from './dimension-names.ts';
import type { Filter } from './filter.ts';

// Every score, difference and bound here is in percent. Counts are summed over treebanks and averaged over seeds,
// so with several seeds they need not be whole.

export interface Score {
  /** F1 for a whole treebank; correct ÷ gold for a category, or under a filter. */
  value: number;
  correct: number;
  gold: number;
  /** How many treebanks it rests on. */
  treebanks: number;
  /** It rests on fewer than 30 words, or on fewer than half the treebanks: draw it hollow. */
  thin: boolean;
  /** With several seeds: the score of each, and their sample standard deviation. */
  spread?: { seeds: number[]; values: number[]; deviation: number };
  /** Where the system's side can be counted too: whole treebanks and relations, with no filter. */
  precision?: number;
  recall?: number;
  f1?: number;
  /** `value` less the baseline's, if the query names one. */
  difference?: number;
}

/** Why there is no score, in words fit to show. */
export type Gap = 'no run' | 'not given' | 'no words';
export type Cell = Score | Gap;

export function isScore(cell: Cell | undefined): cell is Score {
  return typeof cell === 'object';
}

/** What a result rests on. Show `notes` with it, and put them in its exports. */
export interface Basis {
  /** The treebanks that the systems are compared over. */
  treebanks: string[];
  /** Chosen treebanks that are not among them, because a system or the dimension is missing there. */
  leftOut: string[];
  /** Switches in use, treebanks left out and why, runs scored in part, scores on the set that chose the epoch. */
  notes: string[];
}

export interface Category {
  name: string;
  /** Gold words in it, within the filters. */
  words: number;
}

export interface Breakdown extends Basis {
  metric: Metric;
  dimension: Dimension;
  /** In drawing order. Empty if no treebank has the dimension, and then `notes` says what is needed. */
  categories: Category[];
  /** Per system: a cell for each category, and the score over all of them. */
  series: { system: string; cells: Cell[]; overall: Cell }[];
}

/** A system's score in one category, or else over all of them. */
export function valueIn({ categories, series }: Breakdown, system: string, category?: string): number | undefined {
  const scores = series.find((each) => each.system === system);
  const cell = category ? scores?.cells[categories.findIndex(({ name }) => name === category)] : scores?.overall;
  return isScore(cell) ? cell.value : undefined;
}

/** Two dimensions at once. With `language` as the rows, these are small multiples. */
export interface CrossBreakdown extends Basis {
  rows: Category[];
  columns: Category[];
  /** `cells[row][column]`. */
  series: { system: string; cells: Cell[][] }[];
}

/** Every metric of every system, averaged over treebanks. */
export interface MetricTable extends Basis {
  metrics: Metric[];
  series: { system: string; cells: Cell[] }[];
}

/** A 95% interval from the paired bootstrap. */
export interface Interval {
  low: number;
  high: number;
}

export interface Difference extends Interval {
  value: number;
  /** Two-sided. */
  p: number;
  /** Holm-corrected over the table that it stands in. */
  adjustedP: number;
}

export interface Estimate extends Interval {
  /** From the baseline, if the query names one and this is another system. */
  difference?: Difference;
}

/** It lines up with the `Breakdown` of the same query. `null` stands where that has a gap. */
export interface Intervals {
  resamples: number;
  categories: string[];
  series: { system: string; cells: (Estimate | null)[]; overall: Estimate | null }[];
}

/** Some words, and the filters to add in order to see them. */
export interface Group {
  words: number;
  filters: Filter[];
}

/** Two systems word by word, in one run of each per treebank. */
export interface Agreement extends Basis {
  bothRight: Group;
  onlyA: Group;
  onlyB: Group;
  neither: Group;
  /** McNemar's exact test, two-sided. */
  p: number;
  /** Sentences in which A, B or neither has more words right. */
  sentences: { a: number; b: number; tied: number };
}

export interface Pairwise extends Basis {
  systems: string[];
  /** `cells[a][b]` is system `a` less system `b`; `null` on the diagonal and where either has no score. */
  cells: (Difference | null)[][];
}

/** What picking the right system for each word would score, against each system alone: all as correct ÷ gold. */
export interface Oracle extends Basis {
  ceiling: Cell;
  /** `alone`: the words that no other system has right. */
  systems: { system: string; score: Cell; alone: Group }[];
  /** The words that every system has wrong. */
  unsolved: Group;
}

export interface Confusion extends Basis {
  /** Most frequent first. Both axes use it. `(unaligned)` stands for a gold word that the system does not have. */
  labels: string[];
  /** The cells that are not empty, the diagonal included. */
  cells: (Group & { gold: string; predicted: string })[];
}

/** Errors of one shape: `obl` under a VERB taken for `nmod` under a NOUN. The head tags are gold's. */
export interface ErrorPattern extends Group {
  kind: 'head' | 'label' | 'head and label';
  upos: string;
  gold: { deprel: string; headUpos: string };
  predicted: { deprel: string; headUpos: string };
  /** Of all the system's LAS errors within the filters. */
  share: number;
}

export interface ErrorPatterns extends Basis {
  errors: number;
  patterns: ErrorPattern[];
}

/** A category, with what it costs. Counts are pooled over treebanks. */
export interface Slice extends Group {
  dimension: Dimension;
  category: string;
  score: number;
  errors: number;
  /** The errors beyond those that it would have at the rate of all the other words. Slices are ranked by this. */
  excess: number;
  /** The points that the overall score would gain without the excess. */
  cost: number;
}

export interface Slices extends Basis {
  slices: Slice[];
}

/** A system's errors, each under the first of these that holds. */
export interface ErrorCauses extends Basis {
  series: {
    system: string;
    errors: number;
    /** The word, or its gold head, was tokenised differently. */
    tokenisation: Group;
    /** The word, or its gold head, has the wrong UPOS. `null` if the system gives no tags. */
    tagging: Group | null;
    other: Group;
  }[];
}

/** `sentence` is an index into the treebank's gold file, from 0. */
export interface SentenceRef {
  treebank: string;
  sentence: number;
}

export interface SentenceRow extends SentenceRef {
  /** Its `sent_id`, or else its number. */
  name: string;
  line: number;
  forms: string[];
  /** The IDs (from 1) of the words that pass the filters. Empty when no filter picks out words. */
  marked: number[];
  /** Per system of the list, the IDs of the words within the filters that it has wrong; `null` if it has no score. */
  wrong: (number[] | null)[];
  /** Words within the filters on which the systems do not all give the same answer. */
  disagreement: number;
}

export interface SentenceList {
  systems: string[];
  /** Sentences and words within the filters. */
  total: number;
  words: number;
  /** The place in the list of the first of `rows`. */
  offset: number;
  rows: SentenceRow[];
}

/** `head` is an ID in the gold sentence, 0 for the root. */
export interface Annotation {
  head: number;
  headForm: string;
  deprel: string;
  upos: string;
}

/** A word on which systems agree with each other against gold. */
export interface Suspect extends SentenceRef {
  name: string;
  file: string;
  line: number;
  id: number;
  form: string;
  /** The words of the sentence. */
  forms: string[];
  kind: 'head' | 'label' | 'head and label' | 'tag';
  gold: Annotation;
  /** It differs from `gold` only in what `kind` names. */
  proposed: Annotation;
  /** The systems behind the proposal; how many runs (seeds count) make it, out of how many that have an answer. */
  systems: string[];
  votes: number;
  voters: number;
}

/** A word of a gold file by its line, with what is suspected of it. */
export interface SuspectRef {
  treebank: string;
  line: number;
  column: 'arc' | 'upos';
}

export interface SuspectList {
  total: number;
  offset: number;
  rows: Suspect[];
}
