// The longest common subsequence of gold's words and a system's. Only a band about the table's diagonal is filled in,
// and is widened until it holds every best path (Ukkonen 1985). So the work is the length times the differences.
import { LIMITS } from '../base/limits.ts';

const FIRST_SLACK = 16;

/** Row `g` has `width` cells, from system word `max(0, g - lag)` on. */
interface Band {
  lag: number;
  width: number;
}

function cellOf({ lag, width }: Band, g: number, s: number): number {
  return g * width + s - Math.max(0, g - lag);
}

/**
 * A bit of `skips` is set where passing over the gold word keeps the subsequence as long as it can be. What is read
 * from outside the band is never too high, so the cells on a best path within it are exact.
 */
function fill(gold: number[], system: number[], band: Band): { skips: Uint8Array; length: number } {
  const skips = new Uint8Array(Math.ceil((gold.length * band.width) / 8));
  let row = new Int32Array(system.length + 1);
  let below = new Int32Array(system.length + 1);
  for (let g = gold.length - 1; g >= 0; g--) {
    [row, below] = [below, row];
    const first = Math.max(0, g - band.lag);
    const offset = cellOf(band, g, 0);
    for (let s = Math.min(system.length, first + band.width) - 1; s >= first; s--) {
      row[s] = gold[g] === system[s] ? below[s + 1] + 1 : Math.max(below[s], row[s + 1]);
      if (row[s] === below[s]) skips[(offset + s) >> 3] |= 1 << ((offset + s) & 7);
    }
  }
  return { skips, length: row[0] };
}

function follow(gold: number[], system: number[], band: Band, skips: Uint8Array): [number, number][] {
  const pairs: [number, number][] = [];
  for (let g = 0, s = 0; g < gold.length && s < system.length; ) {
    const cell = cellOf(band, g, s);
    if (gold[g] === system[s]) pairs.push([g++, s++]);
    else if (skips[cell >> 3] & (1 << (cell & 7))) g++;
    else s++;
  }
  return pairs;
}

/** The indices of the words that are paired, a tie passing over the gold word. Nothing, if it would be past the limit. */
export function commonSubsequence(gold: number[], system: number[]): [gold: number, system: number][] | undefined {
  const surplus = gold.length - system.length;
  for (let slack = FIRST_SLACK; ; slack *= 2) {
    const width = Math.min(system.length, Math.abs(surplus) + 2 * slack + 1);
    if (gold.length * width > LIMITS.alignedPairs) return undefined;
    const band = { lag: width === system.length ? gold.length : Math.max(0, surplus) + slack, width };
    const { skips, length } = fill(gold, system, band);
    // A path that leaves the band passes over more than `slack` words of the shorter side.
    if (width === system.length || Math.min(gold.length, system.length) - length <= slack) {
      return follow(gold, system, band, skips);
    }
  }
}
