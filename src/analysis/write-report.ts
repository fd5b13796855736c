import { METRICS, WORD_METRICS } from '../scoring/metrics.ts';
import { populationOf } from '../scoring/run.ts';
import { dimensionsIn, orderCategories } from './breakdown.ts';
import { choose, picksWords, runsOf } from './comparison.ts';
import type { Dimension } from './dimension-names.ts';
import { describeFilter } from './filter.ts';
import type { LiveCorpus, LiveRun } from './live-corpus.ts';
import type { Report, ReportCategory, ReportRun } from './report.ts';
import { REPORT_VERSION } from './report-version.ts';
import type { Scope } from './source.ts';

function categoriesOf(run: LiveRun, dimension: Dimension): ReportCategory[] | undefined {
  const all = run.tally(dimension, 'Words');
  if (!all) return undefined;
  const metrics = WORD_METRICS.filter((metric) => run.scored.counts[metric]);
  const tallies = metrics.map((metric) => run.tally(dimension, metric));
  const words = new Map(Array.from(all, ([name, { gold }]) => [name, gold]));
  return orderCategories(dimension, words, []).map(({ name, words }) => {
    const category: ReportCategory = { category: name, words };
    metrics.forEach((metric, at) => {
      const { correct, gold, system } = tallies[at]?.get(name) ?? { correct: 0, gold: 0 };
      const population = populationOf(metric);
      category[metric] = correct;
      if (population === 'content' || (population === 'attached' && gold !== words)) category[population] = gold;
      if (system !== undefined) category.system = system;
    });
    return category;
  });
}

function reportRun(run: LiveRun, dimensions: Dimension[]): ReportRun {
  const { counts, notGiven } = run.scored;
  const { name: treebank, narrowed } = run.treebank;
  const entry: ReportRun = {
    name: run.system,
    treebank,
    seed: run.seed,
    metrics: {},
    notGiven,
    notes: run.notes,
    by: {},
  };
  for (const metric of (narrowed ? WORD_METRICS : METRICS).filter((name) => counts[name])) {
    // Under a filter the system's side cannot be counted. With gold's in its place, F1 is correct ÷ gold.
    const total = run.total(metric);
    entry.metrics[metric] = { ...total, system: total.system ?? total.gold };
  }
  for (const dimension of dimensions) {
    const categories = categoriesOf(run, dimension);
    if (categories) entry.by[dimension] = categories;
  }
  return entry;
}

export function writeReport(corpus: LiveCorpus, query: Scope & { dimensions?: Dimension[] }): Report {
  const { systems, chosen } = choose(corpus, query);
  const dimensions = query.dimensions ?? dimensionsIn(chosen);
  const filters = (query.filters ?? []).filter(picksWords).map((filter) => `filter: ${describeFilter(filter)}`);
  const runs = chosen.flatMap((treebank) => systems.flatMap((system) => runsOf(treebank, system)));
  const notes = [...corpus.notes, ...filters];
  return { version: REPORT_VERSION, notes, systems: runs.map((run) => reportRun(run, dimensions)) };
}
