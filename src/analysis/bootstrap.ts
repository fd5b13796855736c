import { IntList } from '../base/int-list.ts';
import { Random } from '../base/random.ts';
import type { Column } from '../corpus/treebank.ts';
import type { WordMetric } from '../scoring/metrics.ts';
import { populationOf, VERDICT } from '../scoring/run.ts';
import { runsOf } from './comparison.ts';
import type { Dimension } from './dimension-names.ts';
import type { LiveRun, LiveTreebank } from './live-corpus.ts';
import { resampleTotals, type SentenceCounts } from './resample.ts';
import { sentenceOffsets } from './select.ts';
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
  add(errors: Float64Array, words: Float64Array, seeds?: number): void {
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

/** Per sentence and category, the words and errors of a system's runs together. */
function countBySentence(runs: LiveRun[], columns: Column[], metric: WordMetric): Map<string, Fraction> {
  const { gold } = runs[0].treebank.evaluation;
  const { values } = columns[0];
  const counted = VERDICT[populationOf(metric)];
  const correct = VERDICT[metric];
  const parts = runs.map(({ words, scored }, at) => ({
    words,
    verdicts: scored.verdicts,
    ids: columns[at].ids,
    offsets: sentenceOffsets(words, gold),
  }));
  const lists = values.map(() => ({ words: new IntList(), errors: new IntList() }));
  const wordsIn = new Int32Array(values.length);
  const errorsIn = new Int32Array(values.length);
  const present = new IntList();
  for (let sentence = 0; sentence < gold.sentenceCount; sentence++) {
    for (const { words, verdicts, ids, offsets } of parts) {
      for (let at = offsets[sentence]; at < offsets[sentence + 1]; at++) {
        const word = words[at];
        if (!(verdicts[word] & counted)) continue;
        if (wordsIn[ids[word]]++ === 0) present.push(ids[word]);
        errorsIn[ids[word]] += +!(verdicts[word] & correct);
      }
    }
    while (present.length > 0) {
      const id = present.items[--present.length];
      append(lists[id].words, sentence, wordsIn[id]);
      append(lists[id].errors, sentence, errorsIn[id]);
      wordsIn[id] = 0;
      errorsIn[id] = 0;
    }
  }
  const fractions = new Map<string, Fraction>();
  lists.forEach(({ words, errors }, id) => {
    if (words.length > 0) fractions.set(values[id], { words: words.toArray(), errors: errors.toArray() });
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
  const whole = countBySentence(
    runs,
    runs.map(() => treebank.whole),
    metric,
  ).get('');
  if (!whole) return fractions;
  const overall = treebank.narrowed ? whole : addSystemSide(whole, runs, metric);
  return fractions.set(dimension === 'language' ? treebank.name : OVERALL, overall).set(OVERALL, overall);
}

/** Systems mostly count the same words, and those need to be resampled only once. */
function shareWords(fractions: Map<string, Fraction>, earlier: Map<string, Fraction>): void {
  for (const [name, fraction] of fractions) {
    const words = earlier.get(name)?.words;
    if (words?.length === fraction.words.length && words.every((item, at) => item === fraction.words[at]))
      fraction.words = words;
  }
}

/** A treebank's resamples depend on its name and the seed alone, not on what else is chosen. */
function randomFor({ name }: LiveTreebank, seed: number): Random {
  const random = new Random(seed);
  for (let at = 0; at < name.length; at++) random.state = random.bits() ^ name.charCodeAt(at);
  return random;
}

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
    const { sentenceCount } = treebank.evaluation.gold;
    const totals = yield* resampleTotals(series, sentenceCount, resamples, randomFor(treebank, resamplingSeed));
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
