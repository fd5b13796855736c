import type { Notice } from '../base/errors.ts';
import type { Treebank } from '../corpus/treebank.ts';
import type { Counts, Metric, Switches, WordMetric } from './metrics.ts';

/** The bits of `ScoredRun.verdicts`. Each word-level metric has the bit of its own name, set when the word is right. */
export const VERDICT = {
  /** The system has this word too. */
  Words: 1 << 0,
  UPOS: 1 << 1,
  XPOS: 1 << 2,
  UFeats: 1 << 3,
  AllTags: 1 << 4,
  Lemmas: 1 << 5,
  /** The head is right. */
  UAS: 1 << 6,
  LAS: 1 << 7,
  CLAS: 1 << 8,
  MLAS: 1 << 9,
  BLEX: 1 << 10,
  HDLAS: 1 << 11,
  /** The relation is right, whatever the head. */
  label: 1 << 12,
  /** The word counts. One that does not (ignored punctuation, a sentence whose text differs) has no bit at all. */
  scored: 1 << 13,
  /** It counts, and gold gives it a head. */
  attached: 1 << 14,
  /** It counts, and its gold relation is one of a content word. */
  content: 1 << 15,
} as const;

/** The words that a metric is taken over. Each is a bit of `VERDICT`. */
export type Population = 'scored' | 'attached' | 'content';

export function populationOf(metric: WordMetric): Population {
  if (metric === 'CLAS' || metric === 'MLAS' || metric === 'BLEX') return 'content';
  return metric === 'UAS' || metric === 'LAS' || metric === 'HDLAS' ? 'attached' : 'scored';
}

/** In an `Alignment`, a word that the other file does not have. In `ScoredRun.head`, such a word's head. */
export const UNALIGNED = -1;
/** In `ScoredRun.head`: HEAD 0. */
export const ROOT = -2;
/** In `ScoredRun.head`: the head is a system word that gold does not have, or `_`. */
export const FOREIGN_HEAD = -3;

/** A notice with a one-step cure: the switch of that name, or scoring only the sentences that match. */
export interface ScoringNotice extends Notice {
  remedy?: 'ignoreCase' | 'matchingOnly' | 'encoding';
}

/** Which words of a system's output are which words of gold. It does not depend on the switches. */
export interface Alignment {
  gold: Treebank;
  /** The system's own file. Its tag for gold word `w` is `valueAt(system.upos, systemOf[w])`. */
  system: Treebank;
  /** Per gold word, the index of the system word, or `UNALIGNED`. */
  systemOf: Int32Array;
  /** Per system word, the index of the gold word, or `UNALIGNED`. */
  goldOf: Int32Array;
  /** Per system word, aligned or not, the gold sentence that it falls in; -1 in a sentence that is not scored. */
  goldSentenceOf: Int32Array;
  /** Only where the texts differ and the matching sentences were asked for: those gold sentences, in order. */
  matching?: Int32Array;
  /** The files agree only once accents are decomposed, so all columns are compared that way too. */
  decomposed: boolean;
  /** The characters differ but the words are the same, as when range lines were dropped. */
  wordByWord?: boolean;
  tokens: Counts;
  sentences: Counts;
}

/** One system's output for one treebank, judged word by word. */
export interface ScoredRun extends Alignment {
  switches: Switches;
  /** Per gold word, the bits of `VERDICT`. */
  verdicts: Uint16Array;
  /** Per gold word, the system's head as a gold word index, or `ROOT`, `FOREIGN_HEAD` or `UNALIGNED`. */
  head: Int32Array;
  /** Per system word, the `Population` bits of `VERDICT`. */
  systemKinds: Uint16Array;
  /** Per gold sentence, how many system words count there: the other half of F1. */
  systemWords: Record<Population, Int32Array>;
  /** The official counts. The attachment metrics are absent where either file has no heads. */
  counts: Partial<Record<Metric, Counts>>;
  /** Metrics that have counts but rest on an empty column. People are shown "not given", never 0%. */
  notGiven: Metric[];
}
