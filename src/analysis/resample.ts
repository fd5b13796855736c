import type { Random } from '../base/random.ts';

/** A count per sentence, with the zeros left out: `[sentence, count, sentence, count, …]`. */
export type SentenceCounts = Int32Array;

/**
 * Many resamples share one pass over the counts. A sentence has a row of `LANES` weights, and each weight is a
 * double whose digits, in a base that no total can reach, are the times that so many resamples draw the sentence.
 */
const LANES = 8;
const EXACT_BITS = 53;

interface Packing {
  base: number;
  digits: number;
}

function packingFor(series: SentenceCounts[], sentences: number): Packing {
  let most = 1;
  for (const counts of series) for (let at = 1; at < counts.length; at += 2) most = Math.max(most, counts[at]);
  const bits = Math.ceil(Math.log2(most * sentences + 1));
  return { base: 2 ** bits, digits: Math.floor(EXACT_BITS / bits) };
}

function draw(weights: Float64Array, { base, digits }: Packing, random: Random): void {
  const sentences = weights.length / LANES;
  weights.fill(0);
  for (let lane = 0; lane < LANES; lane++) {
    for (let digit = 0, unit = 1; digit < digits; digit++, unit *= base) {
      for (let drawn = 0; drawn < sentences; drawn++) weights[random.below(sentences) * LANES + lane] += unit;
    }
  }
}

/** The lanes are written out, because local sums stay in registers where those of an array would not. */
function weigh(counts: SentenceCounts, weights: Float64Array): number[] {
  let [a, b, c, d, e, f, g, h] = [0, 0, 0, 0, 0, 0, 0, 0];
  for (let at = 0; at < counts.length; at += 2) {
    const row = counts[at] * LANES;
    const count = counts[at + 1];
    a += count * weights[row];
    b += count * weights[row + 1];
    c += count * weights[row + 2];
    d += count * weights[row + 3];
    e += count * weights[row + 4];
    f += count * weights[row + 5];
    g += count * weights[row + 6];
    h += count * weights[row + 7];
  }
  return [a, b, c, d, e, f, g, h];
}

function unpack(sums: number[], { base, digits }: Packing, totals: Float64Array, first: number): void {
  for (let lane = 0, at = first; lane < LANES; lane++) {
    for (let digit = 0, rest = sums[lane]; digit < digits && at < totals.length; digit++) {
      const higher = Math.floor(rest / base);
      totals[at++] = rest - higher * base;
      rest = higher;
    }
  }
}

/** The total of each series of counts in each resample of a treebank's sentences: the same resamples for all. */
export function* resampleTotals(
  series: SentenceCounts[],
  sentences: number,
  resamples: number,
  random: Random,
): Generator<void, Map<SentenceCounts, Float64Array>> {
  const totals = new Map(series.map((counts) => [counts, new Float64Array(resamples)]));
  const packing = packingFor([...totals.keys()], sentences);
  const weights = new Float64Array(sentences * LANES);
  for (let first = 0; first < resamples; first += LANES * packing.digits) {
    draw(weights, packing, random);
    for (const [counts, own] of totals) unpack(weigh(counts, weights), packing, own, first);
    yield;
  }
  return totals;
}
