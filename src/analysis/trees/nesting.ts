/** What an arc covers along the sentence. An arc that comes straight down to its word is `upright`. */
export interface Extent {
  from: number;
  to: number;
  upright: boolean;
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
  for (const arc of order) {
    const { from, to } = extents[arc];
    let below = 0;
    for (let other = 0; other < extents.length; other++) {
      if (extents[other].from < to && from < extents[other].to) below = Math.max(below, levels[other]);
    }
    levels[arc] = below + 1;
  }
  return levels;
}
