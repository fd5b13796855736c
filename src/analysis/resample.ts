import type { Random } from '../base/random.ts';

/** A count per sentence, with the zeros left out: `[sentence, count, sentence, count, …]`. */
export type SentenceCounts = Int32Array;

/** Resamples are drawn this many at a time, so that one pass over the counts serves them all. */
const LANES = 8;

/** `weights[sentence * LANES + lane]` becomes the number of times that the lane's resample draws the sentence. */
function draw(weights: Int32Array, random: Random): void {
  const sentences = weights.length / LANES;
  weights.fill(0);
  for (let lane = 0; lane < LANES; lane++) {
    for (let drawn = 0; drawn < sentences; drawn++) weights[random.below(sentences) * LANES + lane]++;
  }
}

/** The lanes are written out, because local sums stay in registers where those of an array would not. */
function weigh(counts: SentenceCounts, weights: Int32Array, totals: Int32Array, first: number): void {
  let [a, b, c, d, e, f, g, h] = [0, 0, 0, 0, 0, 0, 0, 0];
  for (let at = 0; at < counts.length; at += 2) {
    const row = counts[at] * LANES;
    const count = counts[at + 1];
    a = (a + Math.imul(count, weights[row])) | 0;
    b = (b + Math.imul(count, weights[row + 1])) | 0;
    c = (c + Math.imul(count, weights[row + 2])) | 0;
    d = (d + Math.imul(count, weights[row + 3])) | 0;
    e = (e + Math.imul(count, weights[row + 4])) | 0;
    f = (f + Math.imul(count, weights[row + 5])) | 0;
    g = (g + Math.imul(count, weights[row + 6])) | 0;
    h = (h + Math.imul(count, weights[row + 7])) | 0;
  }
  totals.set([a, b, c, d, e, f, g, h], first);
}

/** The total of each series of counts in each resample of a treebank's sentences: the same resamples for all. */
export function* resampleTotals(
  series: Iterable<SentenceCounts>,
  sentences: number,
  resamples: number,
  random: Random,
): Generator<void, Map<SentenceCounts, Int32Array>> {
  const totals = Array.from(new Set(series), (counts): [SentenceCounts, Int32Array] => [
    counts,
    new Int32Array(resamples + LANES),
  ]);
  const weights = new Int32Array(sentences * LANES);
  for (let first = 0; first < resamples; first += LANES) {
    draw(weights, random);
    for (const [counts, sums] of totals) weigh(counts, weights, sums, first);
    yield;
  }
  return new Map(totals);
}
