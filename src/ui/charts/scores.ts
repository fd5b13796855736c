import { extent } from 'd3';
import { type Dimension, dimensionTitle } from '../../analysis/dimension-names.ts';
import type { Cell } from '../../analysis/export/table.ts';
import type { Filter } from '../../analysis/filter.ts';
import type { Breakdown, Intervals } from '../../analysis/results.ts';
import type { BreakdownQuery, Resampling } from '../../analysis/source.ts';
import type { WordMetric } from '../../scoring/metrics.ts';
import { type Answer, useAnswer } from '../state/answer.ts';
import { useStudy } from '../state/study.ts';
import { isPoint, type Measure, type Point, pointOf, type Series } from './plot.ts';

export type ScoresQuery = BreakdownQuery & Resampling & { metric: WordMetric };

export const SIGNIFICANCE_LEVEL = 0.05;

export interface Scores extends Breakdown {
  intervals?: Intervals;
}

/** A breakdown at once, and its intervals when they follow. A saved report has none. */
export function useScores(query: ScoresQuery): Answer<Scores, ScoresQuery> {
  const { live } = useStudy().outline.contents;
  const { last, ...status } = useAnswer('breakdown', query);
  const estimated = useAnswer('intervals', live && last?.value.categories.length ? last.query : undefined);
  if (!last) return status;
  const intervals = estimated.stale ? undefined : estimated.last?.value;
  const notes = [...last.value.notes, ...(estimated.error === undefined ? [] : [`no intervals: ${estimated.error}`])];
  return { ...status, partial: estimated.stale, last: { ...last, value: { ...last.value, notes, intervals } } };
}

/** Per system, its points in the named categories, and its point over all of them. */
export function seriesOf(scores: Scores, measure: Measure, names: string[]): (Series & { overall: Point | string })[] {
  const { categories, intervals } = scores;
  const cellAt = new Map(categories.map(({ name }, at) => [name, at]));
  const estimateAt = new Map(intervals?.categories.map((name, at) => [name, at]));
  return scores.series.map(({ system, cells, overall }) => {
    const estimates = intervals?.series.find((series) => series.system === system);
    const point = (name: string): Point | string =>
      pointOf(cells[cellAt.get(name) ?? -1] ?? 'no run', measure, estimates?.cells[estimateAt.get(name) ?? -1]);
    return { system, points: names.map(point), overall: pointOf(overall, measure, estimates?.overall) };
  });
}

/** A point as a table's cell. It is bold if it is the best of its `rivals` as they are printed, unless all tie. */
export function tableCell(point: Point | string, rivals: (Point | string)[] = []): Cell {
  if (!isPoint(point)) return point === 'not given' ? null : point;
  const values = rivals.filter(isPoint).map(({ value }) => value);
  const { value, interval } = point;
  const [worst, best] = extent(values).map((bound) => bound?.toFixed(2));
  const bold = best !== worst && value.toFixed(2) === best;
  return { value, bold, interval: interval && [interval.low, interval.high] };
}

export function intervalSettings({ intervals }: Scores): string[] {
  return intervals ? [bootstrapText(intervals.resamples)] : [];
}

export function bootstrapText(resamples: number): string {
  return `95% intervals from a paired bootstrap over sentences, ${resamples.toLocaleString('en')} resamples`;
}

export function inCategory(dimension: Dimension, category: string): Filter {
  return { kind: 'category', dimension, categories: [category] };
}

/** A dimension's title inside a sentence: `frequency class`, but `POS tag`. */
export function dimensionName(dimension: Dimension): string {
  return dimensionTitle(dimension).replace(/^[A-Z](?=[a-z])/, (letter) => letter.toLowerCase());
}

export function measureName(measure: Measure, { metric, baseline }: { metric: string; baseline?: string }): string {
  const names = { value: '', difference: ` difference from ${baseline}`, precision: ' precision', f1: ' F1' };
  return metric + names[measure];
}

export function scoreAxis(measure: Measure, metric: string): string {
  return measure === 'difference' ? `Δ ${metric} (points)` : `${measureName(measure, { metric })} (%)`;
}
