import type { Column } from '../corpus/treebank.ts';
import type { WordMetric } from '../scoring/metrics.ts';
import { populationOf, VERDICT } from '../scoring/run.ts';

/** The counts behind one score of one run. */
export interface Tally {
  correct: number;
  gold: number;
  /** The system's side, where it can be counted. */
  system?: number;
}

/** The one counting loop: of the given gold words, how many in each category count for a metric, and are right. */
export function count(
  verdicts: Uint16Array,
  words: Int32Array,
  { ids, values }: Column,
  metric: WordMetric,
): Map<string, Tally> {
  const countedShift = Math.log2(VERDICT[populationOf(metric)]);
  const correctShift = Math.log2(VERDICT[metric]);
  const gold = new Int32Array(values.length);
  const correct = new Int32Array(values.length);
  // Shifts rather than tests, because whether a word is right is not a branch that a processor can predict.
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    gold[ids[word]] += (verdicts[word] >> countedShift) & 1;
    correct[ids[word]] += (verdicts[word] >> correctShift) & 1;
  }
  const tallies = new Map<string, Tally>();
  values.forEach((name, id) => {
    if (gold[id] === 0) return;
    const earlier = tallies.get(name) ?? { correct: 0, gold: 0 };
    tallies.set(name, { correct: earlier.correct + correct[id], gold: earlier.gold + gold[id] });
  });
  return tallies;
}
