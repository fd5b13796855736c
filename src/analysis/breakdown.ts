import { InputError } from '../base/errors.ts';
import { isWordMetric, METRICS, type Metric } from '../scoring/metrics.ts';
import { type Averaging, average, type Seeds } from './average.ts';
import {
  type Comparison,
  type Corpus,
  type CountedRun,
  type CountedTreebank,
  choose,
  compare,
  picksWords,
  runsOf,
} from './comparison.ts';
import type { Tally } from './count.ts';
import { DIMENSION_TITLES, type Dimension, isPlainDimension, ORDINAL_DIMENSIONS } from './dimension-names.ts';
import { type Breakdown, type Category, type Cell, type Gap, isScore, type MetricTable } from './results.ts';
import type { BreakdownQuery, Contents, Scope } from './source.ts';

type TalliesOf<Run> = (run: Run) => Map<string, Tally> | undefined;

/** The cells of one system by category, and what stands in any other category. */
export interface Row {
  system: string;
  cells: Map<string, Cell>;
  gap: Gap;
}

const ALL = 'all';

function gapOf(treebanks: CountedTreebank[], system: string): Gap {
  return treebanks.some((treebank) => runsOf(treebank, system).length > 0) ? 'not given' : 'no run';
}

/** Scores each system in each category of `talliesOf`, over the given treebanks. */
export function scoreRows<Run extends CountedRun>(
  treebanks: CountedTreebank<Run>[],
  systems: string[],
  query: Scope & { metric: Metric; baseline?: string },
  talliesOf: TalliesOf<Run>,
  overrides: Partial<Averaging> = {},
): Row[] {
  const averaging = { pooled: query.average === 'micro', treebanks: treebanks.length, whole: false, ...overrides };
  const scoreRow = (system: string): Row => {
    const byCategory = new Map<string, Map<CountedTreebank, Seeds>>();
    let gap = gapOf(treebanks, system);
    for (const treebank of treebanks) {
      for (const run of runsOf(treebank, system, query.metric)) {
        const tallies = talliesOf(run);
        if (tallies) gap = 'no words';
        for (const [name, { correct, gold, system }] of tallies ?? []) {
          if (gold === 0) continue;
          const byTreebank = byCategory.get(name) ?? new Map<CountedTreebank, Seeds>();
          byTreebank.set(treebank, [...(byTreebank.get(treebank) ?? []), { correct, gold, system, seed: run.seed }]);
          byCategory.set(name, byTreebank);
        }
      }
    }
    const cells = Array.from(byCategory, ([name, seeds]): [string, Cell] => [
      name,
      average([...seeds.values()], averaging),
    ]);
    return { system, cells: new Map(cells), gap };
  };
  const rows = systems.map(scoreRow);
  const baseline = rows.find(({ system }) => system === query.baseline);
  for (const { cells } of baseline ? rows : []) {
    for (const [name, cell] of cells) {
      const base = baseline?.cells.get(name);
      if (isScore(cell) && isScore(base)) cell.difference = cell.value - base.value;
    }
  }
  return rows;
}

export function cellOf({ cells, gap }: Row, category: string): Cell {
  return cells.get(category) ?? gap;
}

/** The words of each category. Where a filter on predictions makes that differ by system, the most. */
export function categoryWords(rows: Row[]): Map<string, number> {
  const words = new Map<string, number>();
  for (const { cells } of rows) {
    for (const [name, cell] of cells)
      if (isScore(cell)) words.set(name, Math.max(words.get(name) ?? 0, Math.round(cell.gold)));
  }
  return words;
}

/** Along the scale, treebanks in the study's order, and any others most frequent first. */
export function orderCategories(dimension: Dimension, words: Map<string, number>, treebanks: string[]): Category[] {
  const rank = ({ name, words }: Category): number => {
    if (dimension === 'language') return treebanks.indexOf(name);
    if (!ORDINAL_DIMENSIONS.includes(dimension)) return -words;
    return /^-?\d/.test(name) ? Number.parseInt(name, 10) : Number.MAX_SAFE_INTEGER;
  };
  const categories = Array.from(words, ([name, words]) => ({ name, words }));
  return categories.sort((a, b) => rank(a) - rank(b) || (a.name < b.name ? -1 : 1));
}

/** Each system's score over whole treebanks. */
function totals(treebanks: CountedTreebank[], systems: string[], query: Scope & { metric: Metric }): Cell[] {
  const rows = scoreRows(treebanks, systems, query, (run) => new Map([[ALL, run.total(query.metric)]]), {
    whole: true,
  });
  return rows.map((row) => cellOf(row, ALL));
}

/** The score table shows every chosen treebank, also those that the mean leaves out. */
function byLanguage(
  { systems, chosen }: Comparison,
  query: BreakdownQuery,
): { categories: Category[]; cells: Cell[][] } {
  const columns = chosen.map((treebank) => totals([treebank], systems, query));
  const wordsIn = (cells: Cell[]): number => Math.max(0, ...cells.filter(isScore).map(({ gold }) => Math.round(gold)));
  return {
    categories: chosen.map(({ name }, at) => ({ name, words: wordsIn(columns[at]) })),
    cells: systems.map((_, row) => columns.map((column) => column[row])),
  };
}

function byCategory(
  { systems, common, basis }: Comparison,
  query: BreakdownQuery,
): { categories: Category[]; cells: Cell[][] } {
  const { metric, dimension } = query;
  if (!isWordMetric(metric)) throw new InputError(`${metric} does not judge words, so it is given by language only.`);
  const rows = scoreRows(common, systems, query, (run) => run.tally(dimension, metric));
  const categories = orderCategories(dimension, categoryWords(rows), basis.treebanks);
  return { categories, cells: rows.map((row) => categories.map(({ name }) => cellOf(row, name))) };
}

/** A baseline is compared with the others even if it is not among the systems to be shown. */
export function withBaseline<Query extends Scope & { baseline?: string }>(query: Query): Query {
  const { systems, baseline } = query;
  return systems && baseline !== undefined ? { ...query, systems: [...systems, baseline] } : query;
}

export function isShown({ systems }: Scope, system: string): boolean {
  return systems?.includes(system) ?? true;
}

export function breakdown(corpus: Corpus, query: BreakdownQuery): Breakdown {
  const { metric, dimension } = query;
  const comparison = compare(corpus, withBaseline(query), metric, [dimension]);
  const { systems, common, basis } = comparison;
  const { categories, cells } = (dimension === 'language' ? byLanguage : byCategory)(comparison, query);
  const overall = totals(common, systems, query);
  const series = systems.map((system, row) => ({ system, cells: cells[row], overall: overall[row] }));
  if (!isWordMetric(metric) && query.filters?.some(picksWords)) basis.notes.push(`filters do not apply to ${metric}`);
  return { ...basis, metric, dimension, categories, series: series.filter(({ system }) => isShown(query, system)) };
}

function metricsOf(treebanks: CountedTreebank[], systems: string[]): Metric[] {
  const runs = treebanks.flatMap(({ runs }) => runs).filter(({ system }) => systems.includes(system));
  return METRICS.filter((metric) => runs.some((run) => run.gives(metric)));
}

/** Each metric is taken over the treebanks on which every system has that metric. */
export function metricTable(corpus: Corpus, scope: Scope): MetricTable {
  const { systems, chosen, basis } = compare(corpus, scope, 'Words');
  const metrics = metricsOf(chosen, systems).filter(
    (metric) => isWordMetric(metric) || !scope.filters?.some(picksWords),
  );
  const columns = metrics.map((metric) => {
    const { common, basis: own } = compare(corpus, scope, metric);
    const leftOut = own.leftOut.filter((name) => !basis.leftOut.includes(name));
    if (leftOut.length > 0) basis.notes.push(`${metric} leaves out ${leftOut.join(', ')}`);
    return totals(common, systems, { ...scope, metric });
  });
  const series = systems.map((system, row) => ({ system, cells: columns.map((column) => column[row]) }));
  return { ...basis, metrics, series };
}

/** The plain dimensions in the order of a menu, then the others by name. */
export function dimensionsIn(treebanks: CountedTreebank[]): Dimension[] {
  const found = new Set(treebanks.flatMap((treebank) => treebank.dimensions()));
  const plain = Object.keys(DIMENSION_TITLES).filter(isPlainDimension);
  return [...plain.filter((name) => found.has(name)), ...[...found].filter((name) => !isPlainDimension(name)).sort()];
}

export function contentsOf(corpus: Corpus, live: boolean): Contents {
  const { systems, chosen } = choose(corpus, {});
  const treebanks = chosen.map(({ name }) => name);
  return { live, systems, treebanks, metrics: metricsOf(chosen, systems), dimensions: dimensionsIn(chosen) };
}
