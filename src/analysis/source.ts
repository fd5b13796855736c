import type { Metric, Switches, WordMetric } from '../scoring/metrics.ts';
import type { Dimension } from './dimension-names.ts';
import type { Filter } from './filter.ts';
import type { Report } from './report.ts';
import type {
  Agreement,
  Breakdown,
  Confusion,
  CrossBreakdown,
  ErrorCauses,
  ErrorPatterns,
  Intervals,
  MetricTable,
  Oracle,
  Pairwise,
  SentenceList,
  SentenceRef,
  Slices,
  SuspectList,
  SuspectRef,
} from './results.ts';
import type { SentenceTrees, TagColumn } from './trees/sentence-trees.ts';

/** What every query starts from. Names that the study does not have are passed over. */
export interface Scope {
  /** In the order wanted. All of them, by default. */
  systems?: string[];
  treebanks?: string[];
  filters?: Filter[];
  /** Over treebanks: the unweighted mean (the default), or pooled. */
  average?: 'macro' | 'micro';
  switches?: Switches;
  /** Where one run of each system is needed (sentences, trees, agreement, oracle): this seed, or else its first. */
  seed?: number;
}

export interface WordQuery extends Scope {
  metric: WordMetric;
}

/** The score table is the breakdown by `language`, the one dimension that Tokens and Sentences have. */
export interface BreakdownQuery extends Scope {
  metric: Metric;
  dimension: Dimension;
  /** A system to take differences from. */
  baseline?: string;
}

export interface Resampling {
  /** 1,000 by default. */
  resamples?: number;
  resamplingSeed?: number;
}

export interface Page {
  offset?: number;
  /** 100 by default. */
  limit?: number;
}

export interface SentenceQuery extends WordQuery, Page {
  /**
   * File order by default; the others put the most first. `wins` keeps only the sentences where the first of
   * `systems` has fewer errors than the second, by the widest margin first.
   */
  sort?: 'file' | 'errors' | 'disagreement' | 'length' | 'wins';
  /** If this sentence is in the list, the page has it in its middle and `offset` is passed over. */
  around?: SentenceRef;
}

/** What a source can be asked. */
export interface Contents {
  /**
   * False for a saved report. That answers only `contents`, `breakdown`, `metricTable`, `slices` and `report`, with
   * no filter but by language, under the switches that it was made with.
   */
  live: boolean;
  systems: string[];
  treebanks: string[];
  /** Those that some run gives. */
  metrics: Metric[];
  /** Those that some treebank has, features included. */
  dimensions: Dimension[];
}

/**
 * Where views and commands get their figures. Queries and results are plain data. A query that cannot be answered
 * (a search with a mistake in it, trees from a saved report) is rejected with an `InputError` that is fit to show.
 */
export interface Source {
  contents(): Promise<Contents>;
  breakdown(query: BreakdownQuery): Promise<Breakdown>;
  crossBreakdown(
    query: WordQuery & { rows: Dimension; columns: Dimension; baseline?: string },
  ): Promise<CrossBreakdown>;
  metricTable(query: Scope): Promise<MetricTable>;
  /** Slow, so it gives way to other queries, and the latest asked is answered first. Word-level metrics only. */
  intervals(query: BreakdownQuery & Resampling): Promise<Intervals>;
  /** Slow, like `intervals`. */
  pairwise(query: WordQuery & Resampling): Promise<Pairwise>;
  agreement(query: WordQuery & { a: string; b: string }): Promise<Agreement>;
  oracle(query: WordQuery): Promise<Oracle>;
  confusion(query: Scope & { system: string; column: 'deprel' | 'upos' | 'xpos' }): Promise<Confusion>;
  patterns(query: Scope & { system: string; limit?: number }): Promise<ErrorPatterns>;
  slices(query: WordQuery & { system: string; limit?: number }): Promise<Slices>;
  /** Of LAS errors. */
  causes(query: Scope): Promise<ErrorCauses>;
  sentences(query: SentenceQuery): Promise<SentenceList>;
  /** Gold and one run of each system that has this treebank: see `scoredTrees`. */
  trees(query: Scope & SentenceRef & { tags?: TagColumn }): Promise<SentenceTrees>;
  /** The most suspect first. `column` keeps only those about arcs, or about tags. `around` is as for sentences. */
  suspects(query: Scope & Page & { column?: 'arc' | 'upos'; around?: SuspectRef }): Promise<SuspectList>;
  /** The sentences within the filters as CoNLL-U: gold's, or those of `system`. */
  conllu(query: Scope & { system?: string }): Promise<File>;
  /** The counts of each run, by `dimensions` (by default, all that there are). */
  report(query: Scope & { dimensions?: Dimension[] }): Promise<Report>;
}
