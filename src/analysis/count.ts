import { IntList } from '../base/int-list.ts';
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

/**
 * The one counting loop: of the given gold words, how many in each category count for a metric, and are right. Each
 * stands for one word, or for as many as `times` says.
 */
export function count(
  verdicts: Uint16Array,
  words: Int32Array,
  { ids, values }: Column,
  metric: WordMetric,
  times?: Int32Array,
): Map<string, Tally> {
  const countedShift = 31 - Math.clz32(VERDICT[populationOf(metric)]);
  const correctShift = 31 - Math.clz32(VERDICT[metric]);
  /** `bins[3 * category + outcome]`, where a word's outcome is 0 if it does not count, 1 if wrong and 2 if right. */
  const bins = new Int32Array(3 * values.length);
  // Shifts rather than tests, because whether a word is right is not a branch that a processor can predict.
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    const verdict = verdicts[word];
    bins[3 * ids[word] + ((verdict >> countedShift) & 1) + ((verdict >> correctShift) & 1)] += times ? times[at] : 1;
  }
  const tallies = new Map<string, Tally>();
  values.forEach((name, id) => {
    const correct = bins[3 * id + 2];
    const gold = bins[3 * id + 1] + correct;
    if (gold > 0) tallies.set(name, { correct, gold });
  });
  return tallies;
}

/** A run's verdicts as a column: it has only some hundred different ones. */
export interface VerdictKinds {
  ids: Uint16Array;
  values: number[];
}

export function verdictKinds(verdicts: Uint16Array): VerdictKinds {
  const values = [...new Set(verdicts)];
  const idOf = new Uint16Array(1 << 16);
  for (const [id, verdict] of values.entries()) idOf[verdict] = id;
  return { ids: verdicts.map((verdict) => idOf[verdict]), values };
}

/** `count` for many metrics in one pass: words of the same category and verdict are then counted together. */
export function countEach(
  kinds: VerdictKinds,
  words: Int32Array,
  { ids, values }: Column,
  metrics: WordMetric[],
): Map<string, Tally>[] {
  const [kindOf, width] = [kinds.ids, kinds.values.length];
  /** `[categories, kinds]` */
  const cells = new Int32Array(values.length * width);
  for (let at = 0; at < words.length; at++) cells[ids[words[at]] * width + kindOf[words[at]]]++;
  const met = new IntList();
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] > 0) met.push(cell);
  const groups = met.toArray();
  const verdicts = Uint16Array.from(groups, (cell) => kinds.values[cell % width]);
  const categories = { ids: groups.map((cell) => Math.floor(cell / width)), values };
  const [all, times] = [groups.map((_, at) => at), groups.map((cell) => cells[cell])];
  return metrics.map((metric) => count(verdicts, all, categories, metric, times));
}

/** The tallies of some words without those of a part of them. */
export function subtract(whole: Map<string, Tally>, part: Map<string, Tally>): Map<string, Tally> {
  const tallies = new Map<string, Tally>();
  for (const [name, { correct, gold }] of whole) {
    const less = part.get(name) ?? { correct: 0, gold: 0 };
    if (gold > less.gold) tallies.set(name, { correct: correct - less.correct, gold: gold - less.gold });
  }
  return tallies;
}
