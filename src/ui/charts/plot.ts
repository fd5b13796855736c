import { extent, format, type ScaleLinear, scaleLinear } from 'd3';
import { type Dimension, ORDINAL_DIMENSIONS } from '../../analysis/dimension-names.ts';
import { cellText } from '../../analysis/export/table.ts';
import { type Category, type Cell, type Estimate, type Interval, isScore, type Score } from '../../analysis/results.ts';

/** Which figure of a score is shown. */
export type Measure = 'value' | 'difference' | 'precision' | 'f1';

/** One system in one category. */
export interface Point {
  value: number;
  score: Score;
  interval?: Interval;
  /** Of a difference: as it is, and Holm-corrected. */
  test?: { p: number; adjustedP: number };
}

export interface Series {
  system: string;
  /** Per category, a point or why there is none. */
  points: (Point | string)[];
}

export function isPoint(point: Point | string | undefined): point is Point {
  return typeof point === 'object';
}

export function pointOf(cell: Cell, measure: Measure, estimate?: Estimate | null): Point | string {
  if (!isScore(cell)) return cell;
  const value = cell[measure];
  if (value === undefined) return 'not given';
  if (measure === 'difference')
    return { value, score: cell, interval: estimate?.difference, test: estimate?.difference };
  return { value, score: cell, interval: measure === 'value' ? (estimate ?? undefined) : undefined };
}

/** The points that are not thin, or all of them if there are no others. */
export function solidOrAll(points: Point[]): Point[] {
  const solid = points.filter(({ score }) => !score.thin);
  return solid.length > 0 ? solid : points;
}

/** The narrowest span of a score axis, in points, so that noise does not fill the chart. */
const MIN_SPAN = 2;

export function tickCount([bottom, top]: number[]): number {
  return Math.max(3, Math.round((bottom - top) / 44));
}

/** It covers every point and interval, but thin points do not stretch it by theirs unless all are thin. */
export function scoreScale(series: Series[], signed: boolean, range: [number, number]): ScaleLinear<number, number> {
  const points = series.flatMap(({ points }) => points.filter(isPoint));
  const bounds = solidOrAll(points).flatMap(({ interval }) => (interval ? [interval.low, interval.high] : []));
  const values = [...points.map(({ value }) => value), ...bounds];
  const [least = 0, most = 100] = extent(signed ? [0, ...values] : values);
  const margin = Math.max(0, MIN_SPAN - (most - least)) / 2;
  const domain = [Math.max(least - margin, signed ? -100 : 0), Math.min(most + margin, 100)];
  return scaleLinear(domain, range).nice(tickCount(range)).clamp(true);
}

export function scoreText(value: number, signed = false, digits = 2): string {
  return cellText(value, { title: '', digits, signed });
}

export function intervalText({ low, high }: Interval, signed = false): string {
  return `[${scoreText(low, signed)}, ${scoreText(high, signed)}]`;
}

/** Counts that are means over seeds need not be whole. */
export const countText = format(',.1~f');

/** `950`, `1.2k`, `34k`. */
export function shortCount(count: number): string {
  return count < 1000 ? String(Math.round(count)) : format(count < 99_500 ? '.2~s' : '.3~s')(count);
}

/** `p = 0.032`, `p < 0.001`. */
export function pText(p: number): string {
  return p < 0.001 ? 'p < 0.001' : `p = ${p.toFixed(3)}`;
}

/** How many of the first categories lie on a scale, so that lines join them. An arc to the root has no length. */
export function scaleLength(dimension: Dimension, categories: Category[]): number {
  return ORDINAL_DIMENSIONS.includes(dimension) ? categories.filter(({ name }) => /^-?\d/.test(name)).length : 0;
}

/** A negative class gets a true minus sign. */
export function categoryText(name: string): string {
  return name.replace(/^-(?=\d+$)/, '−');
}

export function averageText(average: 'macro' | 'micro' | undefined, treebanks: number): string[] {
  if (treebanks < 2) return [];
  return [average === 'micro' ? `pooled over ${treebanks} treebanks` : `macro mean over ${treebanks} treebanks`];
}
