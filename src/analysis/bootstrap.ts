import { IntList } from '../base/int-list.ts';
import { Random } from '../base/random.ts';
import type { Column } from '../corpus/treebank.ts';
import type { WordMetric } from '../scoring/metrics.ts';
import { populationOf, VERDICT } from '../scoring/run.ts';
import { runsOf } from './comparison.ts';
import type { Dimension } from './dimension-names.ts';
import type { LiveRun, LiveTreebank } from './live-corpus.ts';
import { Memo } from './memo.ts';
import { type Block, resampleTotals, type SentenceCounts } from './resample.ts';
import type { Resampling, WordQuery } from './source.ts';

export const DEFAULT_RESAMPLES = 1000;
/** The key of the score over all categories. No category's name has a tab. */
export const OVERALL = '\t';

/** A score is 1 − errors ÷ words. Errors are counted rather than hits because most sentences have few. */
interface Fraction {
  errors: SentenceCounts;
  words: SentenceCounts;
}

/** One score in every resample, as treebanks are added to it. */
export class Samples {
  /** How many sentences have a word that counts. */
  sentences = 0;
  private readonly numerators: Float64Array;
  private readonly denominators: Float64Array;

  constructor(resamples: number) {
    this.numerators = new Float64Array(resamples);
    this.denominators = new Float64Array(resamples);
  }

  /** With `seeds`, counts are pooled, as means over that many runs. Without, each treebank weighs the same. */
  add(errors: Int32Array, words: Int32Array, seeds?: number): void {
    for (let at = 0; at < this.numerators.length; at++) {
      if (words[at] === 0) continue;
      const scale = seeds ?? words[at];
      this.numerators[at] += (words[at] - errors[at]) / scale;
      this.denominators[at] += words[at] / scale;
    }
  }

  /** In percent; NaN for a resample that drew none of the words. */
  values(): Float64Array {
    return this.numerators.map((numerator, at) => (100 * numerator) / this.denominators[at]);
  }
}

/** One run's words within the filters, as `countSentence` reads them. */
interface Part {
  words: Int32Array;
  /** How many of them have been counted. */
  done: number;
  verdicts: Uint16Array;
  ids: Int32Array;
  /** Bits of `VERDICT`. */
  counted: number;
  correct: number;
}

/** Counts up to the word `end`: words into `bins[2 * category]`, errors into the next. Lists the categories met. */
function countSentence(part: Part, end: number, bins: Int32Array, present: IntList): void {
  const { words, verdicts, ids, counted, correct } = part;
  let at = part.done;
  for (; at < words.length && words[at] < end; at++) {
    const word = words[at];
    const verdict = verdicts[word];
    if (!(verdict & counted)) continue;
    const bin = 2 * ids[word];
    if (bins[bin]++ === 0) present.push(ids[word]);
    bins[bin + 1] += +((verdict & correct) === 0);
  }
  part.done = at;
}

/** Per sentence, the words and errors of a system's runs together: by category, and under `OVERALL` in all. */
function countBySentence(runs: LiveRun[], columns: Column[], metric: WordMetric): Map<string, Fraction> {
  const { gold } = runs[0].treebank.evaluation;
  const names = [...columns[0].values, OVERALL];
  const parts = runs.map(({ words, scored }, at) => ({
    words,
    done: 0,
    verdicts: scored.verdicts,
    ids: columns[at].ids,
    counted: VERDICT[populationOf(metric)],
    correct: VERDICT[metric],
  }));
  const lists = names.map(() => ({ words: new IntList(), errors: new IntList() }));
  const overall = lists[names.length - 1];
  const bins = new Int32Array(2 * names.length);
  const present = new IntList();
  for (let sentence = 0; sentence < gold.sentenceCount; sentence++) {
    for (const part of parts) countSentence(part, gold.sentenceStart[sentence + 1], bins, present);
    let words = 0;
    let errors = 0;
    while (present.length > 0) {
      const id = present.items[--present.length];
      append(lists[id].words, sentence, bins[2 * id]);
      append(lists[id].errors, sentence, bins[2 * id + 1]);
      words += bins[2 * id];
      errors += bins[2 * id + 1];
      bins[2 * id] = 0;
      bins[2 * id + 1] = 0;
    }
    append(overall.words, sentence, words);
    append(overall.errors, sentence, errors);
  }
  const fractions = new Map<string, Fraction>();
  lists.forEach(({ words, errors }, id) => {
    if (words.length > 0) fractions.set(names[id], { words: words.toArray(), errors: errors.toArray() });
  });
  return fractions;
}

function append(list: IntList, sentence: number, count: number): void {
  if (count === 0) return;
  list.push(sentence);
  list.push(count);
}

/** F1 is such a fraction too: of gold's words and the system's together, those that are not right. */
function addSystemSide({ errors, words }: Fraction, runs: LiveRun[], metric: WordMetric): Fraction {
  const systemWords = runs.map(({ scored }) => scored.systemWords[populationOf(metric)]);
  const gold = new Int32Array(systemWords[0].length);
  const wrong = new Int32Array(gold.length);
  for (let at = 0; at < words.length; at += 2) gold[words[at]] = words[at + 1];
  for (let at = 0; at < errors.length; at += 2) wrong[errors[at]] = errors[at + 1];
  const both = { words: new IntList(), errors: new IntList() };
  gold.forEach((goldWords, sentence) => {
    const total = systemWords.reduce((sum, counts) => sum + counts[sentence], goldWords);
    append(both.words, sentence, total);
    append(both.errors, sentence, total - 2 * (goldWords - wrong[sentence]));
  });
  return { words: both.words.toArray(), errors: both.errors.toArray() };
}

function fractionsOf(runs: LiveRun[], metric: WordMetric, dimension: Dimension): Map<string, Fraction> {
  const { treebank } = runs[0];
  const having = dimension === 'language' ? [] : runs.filter((run) => run.column(dimension));
  const columns = having.flatMap((run) => run.column(dimension) ?? []);
  const fractions = having.length > 0 ? countBySentence(having, columns, metric) : new Map<string, Fraction>();
  const undivided = runs.map(() => treebank.whole);
  const whole = (having.length === runs.length ? fractions : countBySentence(runs, undivided, metric)).get(OVERALL);
  if (!whole) return fractions;
  const overall = treebank.narrowed ? whole : addSystemSide(whole, runs, metric);
  return fractions.set(dimension === 'language' ? treebank.name : OVERALL, overall).set(OVERALL, overall);
}

function areEqual(a: SentenceCounts, b: SentenceCounts): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return at === a.length && at === b.length;
}

/** Systems mostly count the same words, and those need to be resampled only once. */
function shareWords(fractions: Map<string, Fraction>, earlier: Map<string, Fraction>): void {
  for (const [name, fraction] of fractions) {
    const words = earlier.get(name)?.words;
    if (words && areEqual(words, fraction.words)) fraction.words = words;
  }
}

/** A treebank's resamples depend on its name and the seed alone, not on what else is chosen. */
function randomFor({ name }: LiveTreebank, seed: number): Random {
  const random = new Random(seed);
  for (let at = 0; at < name.length; at++) random.state = random.bits() ^ name.charCodeAt(at);
  return random;
}

/** Drawing costs more than adding up, so draws are kept for the next query, at a byte each and up to this many. */
const MAX_KEPT_DRAWS = 2 ** 24;
const keptBlocks = new Memo<Block[]>(1);

/**
 * The paired bootstrap over gold sentences, drawn within each treebank. Gives each system's samples by category, and
 * under `OVERALL`, which takes in only the `common` treebanks.
 */
export function* bootstrap(
  treebanks: LiveTreebank[],
  common: LiveTreebank[],
  systems: string[],
  query: WordQuery & Resampling & { dimension: Dimension },
): Generator<void, Map<string, Samples>[]> {
  const { metric, dimension, resamples = DEFAULT_RESAMPLES, resamplingSeed = 1 } = query;
  const samples = systems.map(() => new Map<string, Samples>());
  for (const treebank of treebanks) {
    const runs = systems.map((system) => runsOf(treebank, system, metric));
    const fractions = runs.map((own) =>
      own.length > 0 ? fractionsOf(own, metric, dimension) : new Map<string, Fraction>(),
    );
    for (let row = 1; row < fractions.length; row++) shareWords(fractions[row], fractions[row - 1]);
    const series = fractions.flatMap((own) => [...own.values()].flatMap(({ errors, words }) => [errors, words]));
    const { gold } = treebank.evaluation;
    const random = randomFor(treebank, resamplingSeed);
    const fits = gold.sentenceCount * resamples <= MAX_KEPT_DRAWS;
    const kept = fits ? keptBlocks.get(gold, random.state, () => []) : undefined;
    const totals = yield* resampleTotals(series, gold.sentenceCount, resamples, random, kept);
    fractions.forEach((own, row) => {
      for (const [name, fraction] of own) {
        const errors = totals.get(fraction.errors);
        const words = totals.get(fraction.words);
        if (!errors || !words || (name === OVERALL && !common.includes(treebank))) continue;
        const cell = samples[row].get(name) ?? new Samples(resamples);
        cell.add(errors, words, query.average === 'micro' ? runs[row].length : undefined);
        cell.sentences += fraction.words.length / 2;
        samples[row].set(name, cell);
      }
    });
  }
  return samples;
}
