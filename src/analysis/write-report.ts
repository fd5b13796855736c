import { isWordMetric, METRICS, type Metric, WORD_METRICS, type WordMetric } from '../scoring/metrics.ts';
import { populationOf } from '../scoring/run.ts';
import { dimensionsIn, orderCategories } from './breakdown.ts';
import { choose, picksWords, runsOf } from './comparison.ts';
import type { Tally } from './count.ts';
import type { Dimension } from './dimension-names.ts';
import { describeFilter } from './filter.ts';
import type { LiveCorpus, LiveRun } from './live-corpus.ts';
import type { Report, ReportCategory, ReportRun } from './report.ts';
import { REPORT_VERSION } from './report-version.ts';
import type { Scope } from './source.ts';

/** One run's epochs, the best first. They are more than one only for the mean of the five best. */
type Epochs = LiveRun[];

type Counts = Tally & { aligned?: number };

function plus(sum: Counts | undefined, counts: Counts): Counts {
  const total = { ...counts };
  for (const part of ['correct', 'gold', 'system', 'aligned'] as const) {
    const count = counts[part];
    if (count !== undefined) total[part] = count + (sum?.[part] ?? 0);
  }
  return total;
}

function categoriesOf(epochs: Epochs, dimension: Dimension, metrics: WordMetric[]): ReportCategory[] | undefined {
  const counted: WordMetric[] = ['Words', ...metrics];
  const [all, ...tallies] = epochs
    .map((epoch) => epoch.tallyEach(dimension, counted) ?? [])
    .reduce((sums, each) => {
      each.forEach((own, at) => {
        for (const [name, tally] of own) sums[at].set(name, plus(sums[at].get(name), tally));
      });
      return sums;
    });
  if (!all) return undefined;
  const words = new Map(Array.from(all, ([name, { gold }]) => [name, gold]));
  return orderCategories(dimension, words, []).map(({ name, words }) => {
    const category: ReportCategory = { category: name, words };
    metrics.forEach((metric, at) => {
      const { correct, gold, system } = tallies[at].get(name) ?? { correct: 0, gold: 0 };
      const population = populationOf(metric);
      category[metric] = correct;
      if (population === 'content' || (population === 'attached' && gold !== words)) category[population] = gold;
      if (system !== undefined) category.system = system;
    });
    return category;
  });
}

function reportRun(epochs: Epochs, dimensions: Dimension[], wanted?: Metric[]): ReportRun {
  const [{ scored, treebank, system, seed, notes }] = epochs;
  const isWanted = (metric: Metric): boolean => wanted?.includes(metric) ?? true;
  const metrics = (treebank.narrowed ? WORD_METRICS : METRICS).filter((name) => scored.counts[name] && isWanted(name));
  const entry: ReportRun = {
    name: system,
    treebank: treebank.name,
    seed,
    ...(epochs.length > 1 && { epochs: epochs.length }),
    metrics: {},
    notGiven: scored.notGiven.filter(isWanted),
    notes,
    by: {},
  };
  for (const metric of metrics) {
    // Under a filter the system's side cannot be counted. With gold's in its place, F1 is correct ÷ gold.
    const total = epochs.map((epoch) => epoch.total(metric)).reduce(plus);
    entry.metrics[metric] = { ...total, system: total.system ?? total.gold };
  }
  for (const dimension of dimensions) {
    const categories = categoriesOf(epochs, dimension, metrics.filter(isWordMetric));
    if (categories) entry.by[dimension] = categories;
  }
  return entry;
}

function bySeed(runs: LiveRun[]): Epochs[] {
  return runs.filter(({ isRunnerUp }) => !isRunnerUp).map(({ seed }) => runs.filter((run) => run.seed === seed));
}

/** By default it has every dimension and metric that there is. */
export function writeReport(
  corpus: LiveCorpus,
  query: Scope & { dimensions?: Dimension[]; metrics?: Metric[] },
): Report {
  const { systems, chosen } = choose(corpus, query);
  const dimensions = query.dimensions ?? dimensionsIn(chosen);
  const filters = (query.filters ?? []).filter(picksWords).map((filter) => `filter: ${describeFilter(filter)}`);
  const runs = chosen.flatMap((treebank) => systems.flatMap((system) => bySeed(runsOf(treebank, system))));
  const notes = [...corpus.notes, ...filters];
  return { version: REPORT_VERSION, notes, systems: runs.map((run) => reportRun(run, dimensions, query.metrics)) };
}
