/** The metrics that judge each gold word, and so can be broken down and filtered. */
export const WORD_METRICS = [
  'Words',
  'UPOS',
  'XPOS',
  'UFeats',
  'AllTags',
  'Lemmas',
  'UAS',
  'LAS',
  'CLAS',
  'MLAS',
  'BLEX',
  'HDLAS',
] as const;
export type WordMetric = (typeof WORD_METRICS)[number];

/** These count the edges of enhanced graphs, and exist where gold has such graphs. */
export const ENHANCED_METRICS = ['ELAS', 'EULAS'] as const;

/** In the official scorer's order, with HDLAS after BLEX. */
export const METRICS = ['Tokens', 'Sentences', ...WORD_METRICS, ...ENHANCED_METRICS] as const;
export type Metric = (typeof METRICS)[number];

export function isWordMetric(metric: string): metric is WordMetric {
  return WORD_METRICS.some((name) => name === metric);
}

export interface Counts {
  correct: number;
  gold: number;
  system: number;
  /** Of the gold words, those that the system has too. Tokens and Sentences have none. */
  aligned?: number;
}

/** In percent. */
export function f1({ correct, gold, system }: Counts): number {
  return gold + system === 0 ? 0 : (200 * correct) / (gold + system);
}

/** Departures from the official definitions. With all of them off, the counts are the official scorer's. */
export interface Switches {
  /** Tell `nmod:poss` from `nmod`. */
  subtypes?: boolean;
  /** Leave out the words whose gold tag is PUNCT or whose gold relation is `punct`. */
  ignorePunctuation?: boolean;
  /** Take the relation `ROOT` for `root`. */
  ignoreCase?: boolean;
  /** Score a run trained here by the mean of its five best epochs, not by the best (Smith et al. 2018, section 4.2). */
  fiveBestEpochs?: boolean;
}

/** What a figure made with these switches has to say wherever it is shown. */
export function describeSwitches({ subtypes, ignorePunctuation, ignoreCase, fiveBestEpochs }: Switches = {}): string[] {
  return [
    ...(subtypes ? ['relation subtypes compared'] : []),
    ...(ignorePunctuation ? ['punctuation left out'] : []),
    ...(ignoreCase ? ['case of relations ignored'] : []),
    ...(fiveBestEpochs ? ['mean of the five best epochs'] : []),
  ];
}
