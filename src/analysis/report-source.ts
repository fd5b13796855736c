import { InputError } from '../base/errors.ts';
import type { Metric, WordMetric } from '../scoring/metrics.ts';
import { populationOf } from '../scoring/run.ts';
import { breakdown, contentsOf, metricTable } from './breakdown.ts';
import { type Corpus, type CountedRun, type CountedTreebank, choose, picksWords } from './comparison.ts';
import type { Tally } from './count.ts';
import { type Dimension, isDimension } from './dimension-names.ts';
import { needsRelation } from './live-corpus.ts';
import type { Report, ReportRun } from './report.ts';
import type { Breakdown, MetricTable, Slices } from './results.ts';
import { slices } from './slices.ts';
import type { BreakdownQuery, Contents, Scope, Source } from './source.ts';

/** The treebank of a report that names none. */
export const UNNAMED_TREEBANK = 'gold';

class SavedRun implements CountedRun {
  readonly system: string;
  readonly seed: number;
  readonly notes: string[];

  constructor(
    readonly entry: ReportRun,
    readonly treebank: string,
  ) {
    this.system = entry.name;
    this.seed = entry.seed ?? 1;
    this.notes = entry.notes ?? [];
  }

  gives(metric: Metric): boolean {
    return metric in this.entry.metrics && !this.entry.notGiven?.includes(metric);
  }

  total(metric: Metric): Tally {
    return this.perEpoch(this.entry.metrics[metric]);
  }

  tally(dimension: Dimension, metric: WordMetric): Map<string, Tally> | undefined {
    if (dimension === 'language') return new Map([[this.treebank, this.total(metric)]]);
    const categories = this.entry.by[dimension];
    if (categories?.some((category) => category[metric] === undefined) ?? true) return undefined;
    const population = populationOf(metric);
    return new Map(
      categories.map((category) => {
        const gold = population === 'scored' ? category.words : (category[population] ?? category.words);
        const system = needsRelation(metric) ? category.system : undefined;
        return [category.category, this.perEpoch({ correct: category[metric] ?? 0, gold, system })];
      }),
    );
  }

  private perEpoch({ correct, gold, system }: Tally): Tally {
    const { epochs = 1 } = this.entry;
    return { correct: correct / epochs, gold: gold / epochs, system: system && system / epochs };
  }
}

function savedTreebank(name: string, all: SavedRun[]): CountedTreebank<SavedRun> {
  const runs = all.filter(({ treebank }) => treebank === name).sort((a, b) => a.seed - b.seed);
  const found = new Set(['language', ...runs.flatMap(({ entry }) => Object.keys(entry.by))]);
  return { name, runs, dimensions: () => [...found].filter(isDimension), has: (dimension) => found.has(dimension) };
}

async function needsText(): Promise<never> {
  throw new InputError('A saved report holds counts only. Import the gold and system files to see this.');
}

/** Draws a saved report, without its text. */
export class ReportSource implements Source {
  readonly crossBreakdown = needsText;
  readonly intervals = needsText;
  readonly pairwise = needsText;
  readonly agreement = needsText;
  readonly oracle = needsText;
  readonly confusion = needsText;
  readonly patterns = needsText;
  readonly causes = needsText;
  readonly sentences = needsText;
  readonly trees = needsText;
  readonly suspects = needsText;
  readonly conllu = needsText;
  private readonly corpus: Corpus<CountedTreebank<SavedRun>>;

  /** `systems` gives their order, which is otherwise the report's. */
  constructor(
    private readonly saved: Report,
    systems = [...new Set(saved.systems.map(({ name }) => name))],
  ) {
    const runs = saved.systems.map((entry) => new SavedRun(entry, entry.treebank ?? UNNAMED_TREEBANK));
    const names = [...new Set(runs.map(({ treebank }) => treebank))];
    this.corpus = { systems, treebanks: names.map((name) => savedTreebank(name, runs)), notes: saved.notes ?? [] };
  }

  async contents(): Promise<Contents> {
    return contentsOf(this.corpus, false);
  }

  async breakdown(query: BreakdownQuery): Promise<Breakdown> {
    return breakdown(await this.corpusFor(query), query);
  }

  async metricTable(query: Scope): Promise<MetricTable> {
    return metricTable(await this.corpusFor(query), query);
  }

  async slices(query: Parameters<Source['slices']>[0]): Promise<Slices> {
    return slices(await this.corpusFor(query), query);
  }

  async report(query: Scope & { dimensions?: Dimension[] }): Promise<Report> {
    const { systems, chosen } = choose(await this.corpusFor(query), query);
    const runs = chosen.flatMap(({ runs }) => runs).filter(({ system }) => systems.includes(system));
    const isWanted = ([name]: [string, unknown]): boolean =>
      query.dimensions?.some((wanted) => wanted === name) ?? true;
    const entries = runs.map(({ entry }) => ({
      ...entry,
      by: Object.fromEntries(Object.entries(entry.by).filter(isWanted)),
    }));
    return { ...this.saved, systems: entries };
  }

  private async corpusFor({ filters }: Scope): Promise<Corpus<CountedTreebank<SavedRun>>> {
    return filters?.some(picksWords) ? needsText() : this.corpus;
  }
}
