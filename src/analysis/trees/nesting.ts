import { countBefore } from '../../base/bisect.ts';

/** What an arc covers along the sentence. An arc that comes straight down to its word is `upright`. */
export interface Extent {
  from: number;
  to: number;
  upright: boolean;
}

/** The highest level over each stretch of a row of cells, as a segment tree: node `n` has `2n` and `2n + 1` below it. */
class Skyline {
  /** The highest arc that covers all of a node's cells, and the highest that covers any. */
  private readonly overAll: Int32Array;
  private readonly overAny: Int32Array;
  private readonly leaves: number;

  constructor(cells: number) {
    this.leaves = 2 ** Math.ceil(Math.log2(cells + 1));
    this.overAll = new Int32Array(2 * this.leaves);
    this.overAny = new Int32Array(2 * this.leaves);
  }

  /** Lays an arc on top of the cells from `first` up to `end`, and gives its level. */
  stack(first: number, end: number): number {
    const { overAll, overAny } = this;
    const covered: number[] = [];
    const touched: number[] = [];
    const visit = (node: number, from: number, to: number): void => {
      if (to <= first || end <= from) return;
      if (first <= from && to <= end) return void covered.push(node);
      touched.push(node);
      visit(2 * node, from, (from + to) / 2);
      visit(2 * node + 1, (from + to) / 2, to);
    };
    visit(1, 0, this.leaves);
    const level = 1 + Math.max(0, ...covered.map((node) => overAny[node]), ...touched.map((node) => overAll[node]));
    for (const node of covered) overAll[node] = level;
    for (const node of [...covered, ...touched]) overAny[node] = Math.max(overAny[node], level);
    return level;
  }
}

/**
 * Each arc's height in steps from 1: one above the highest of the shorter arcs that it overlaps. So height follows
 * nesting and not length, and arcs on one level never overlap. Upright arcs come last and clear everything near them.
 */
export function nestingLevels(extents: Extent[]): number[] {
  const length = (arc: number): number => extents[arc].to - extents[arc].from;
  const order = [...extents.keys()].sort(
    (a, b) => Number(extents[a].upright) - Number(extents[b].upright) || length(a) - length(b),
  );
  const levels = extents.map(() => 0);
  const ends = Float64Array.from(new Set(extents.flatMap(({ from, to }) => [from, to]))).sort();
  const cellAt = (x: number): number => countBefore(ends.length, (at) => ends[at] < x);
  const skyline = new Skyline(ends.length);
  for (const arc of order) levels[arc] = skyline.stack(cellAt(extents[arc].from), cellAt(extents[arc].to));
  return levels;
}
