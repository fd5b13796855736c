import { sum } from '../analysis/average.ts';
import { picksWords } from '../analysis/comparison.ts';
import { type Dimension, dimensionTitle } from '../analysis/dimension-names.ts';
import { describeFilter } from '../analysis/filter.ts';
import { type Cell, type Estimate, isScore } from '../analysis/results.ts';
import type { BreakdownQuery, Scope, Source } from '../analysis/source.ts';
import { METRICS, type Metric } from '../scoring/metrics.ts';
import type { EvalOptions } from './eval-options.ts';
import type { EvalQuery } from './eval-query.ts';

/** One system's result in one row. */
export interface Entry {
  cell: Cell;
  estimate?: Estimate | null;
}

export interface SectionRow {
  metric: Metric;
  /** Absent for a score over all words. */
  category?: string;
  words?: number;
  /** One per system of the section. */
  entries: Entry[];
}

/** A part of what `eval` prints: every metric overall, or one metric by one dimension. */
export interface Section {
  title: string;
  dimension?: Dimension;
  systems: string[];
  rows: SectionRow[];
  settings: string[];
}

function describeAverage({ average }: Scope, { length }: string[]): string[] {
  return length > 1 ? [`${average} average over ${length} treebanks`] : [];
}

async function overallSection(source: Source, { scope, baseline }: EvalQuery): Promise<Section> {
  const { metrics, series, notes, treebanks } = await source.metricTable(scope);
  const baselineCells = series.find(({ system }) => system === baseline)?.cells;
  // A metric that no system gives is listed too, so that nobody looks for it in vain.
  const { systems: runs } = await source.report({ ...scope, dimensions: [] });
  const listed = METRICS.filter((name) => metrics.includes(name) || runs.some((run) => run.notGiven?.includes(name)));
  const rows = listed.map((metric) => ({
    metric,
    entries: series.map(({ cells }): Entry => {
      const cell = cells[metrics.indexOf(metric)] ?? 'not given';
      const base = baselineCells?.[metrics.indexOf(metric)];
      return { cell: isScore(cell) && isScore(base) ? { ...cell, difference: cell.value - base.value } : cell };
    }),
  }));
  const title = scope.filters?.some(picksWords) ? 'Share of the gold words that are right' : 'F1';
  const settings = [...describeAverage(scope, treebanks), ...notes];
  return { title, systems: series.map(({ system }) => system), rows, settings };
}

async function breakdownSection(
  source: Source,
  query: BreakdownQuery,
  { intervals, resamples, seed }: EvalOptions,
): Promise<Section> {
  const { metric, dimension } = query;
  const { categories, series, notes, treebanks } = await source.breakdown(query);
  const estimates = intervals ? await source.intervals({ ...query, resamples, resamplingSeed: seed }) : undefined;
  const rows: SectionRow[] = categories.map(({ name, words }, row) => ({
    metric,
    category: name,
    words,
    entries: series.map(({ cells }, at) => ({ cell: cells[row], estimate: estimates?.series[at].cells[row] })),
  }));
  if (dimension === 'language' && categories.length > 1) {
    const entries = series.map(({ overall }, at) => ({ cell: overall, estimate: estimates?.series[at].overall }));
    const compared = categories.filter(({ name }) => treebanks.includes(name));
    rows.push({ metric, words: sum(compared.map(({ words }) => words)), entries });
  }
  const method = `95% intervals from ${resamples} paired resamples of sentences, seed ${seed}`;
  const by = dimensionTitle(dimension).replace(/^[A-Z][a-z]/, (start) => start.toLowerCase());
  const title = dimension === 'language' && categories.length === 1 ? `${metric} overall` : `${metric} by ${by}`;
  const settings = [...describeAverage(query, treebanks), ...notes, ...(intervals ? [method] : [])];
  return { title, dimension, systems: series.map(({ system }) => system), rows, settings };
}

/** Scores of each treebank come unasked where there are several, and carry the intervals of the overall scores. */
export async function sectionsFor(source: Source, query: EvalQuery, options: EvalOptions): Promise<Section[]> {
  const { scope, baseline, metrics } = query;
  const showsTreebanks = options.intervals || (await source.contents()).treebanks.length > 1;
  const sections = [await overallSection(source, query)];
  for (const dimension of new Set<Dimension>(showsTreebanks ? ['language', ...query.dimensions] : query.dimensions)) {
    for (const metric of metrics) {
      sections.push(await breakdownSection(source, { ...scope, metric, dimension, baseline }, options));
    }
  }
  const filters = (scope.filters ?? []).map((filter) => `filter: ${describeFilter(filter)}`);
  return sections.map((section) => ({ ...section, settings: [...filters, ...section.settings] }));
}
