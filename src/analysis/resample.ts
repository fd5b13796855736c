import type { Random } from '../base/random.ts';

/** A count per sentence, with the zeros left out: `[sentence, count, sentence, count, …]`. */
export type SentenceCounts = Int32Array;

/** A weight is the times that a resample draws a sentence. It takes a byte, so one addition of integers adds four. */
const INTEGERS_PER_ROW = 8;
const BLOCK_RESAMPLES = 4 * INTEGERS_PER_ROW;
const MAX_BYTE = 255;

/** So many resamples, which share one pass over the counts. */
export interface Block {
  /** `[sentences, BLOCK_RESAMPLES]` bytes, read four at a time. */
  weights: Int32Array;
  /** How many rows can be added up before a byte might overflow. */
  safeRows: number;
  /** The generator's state after the block. */
  state: number;
}

function draw(sentences: number, random: Random): Block {
  const weights = new Uint8Array(sentences * BLOCK_RESAMPLES);
  let most = 1;
  for (let resample = 0; resample < BLOCK_RESAMPLES; resample++) {
    for (let drawn = 0; drawn < sentences; drawn++) {
      const weight = ++weights[random.below(sentences) * BLOCK_RESAMPLES + resample];
      if (weight > most) most = weight;
    }
  }
  return { weights: new Int32Array(weights.buffer), safeRows: Math.floor(MAX_BYTE / most), state: random.state };
}

/** Sentences sorted by their count, so that their weights are added first and multiplied once. */
interface Groups {
  /** Where each sentence's row starts in a block. */
  rows: Int32Array;
  /** The rows with count `c` run from `ends[c - 1]` up to `ends[c]`. */
  ends: Int32Array;
}

function groupByCount(counts: SentenceCounts): Groups {
  let most = 0;
  for (let at = 1; at < counts.length; at += 2) most = Math.max(most, counts[at]);
  const ends = new Int32Array(most + 2);
  for (let at = 1; at < counts.length; at += 2) ends[counts[at] + 1]++;
  for (let count = 1; count < ends.length; count++) ends[count] += ends[count - 1];
  const rows = new Int32Array(counts.length / 2);
  for (let at = 0; at < counts.length; at += 2) rows[ends[counts[at + 1]]++] = counts[at] * INTEGERS_PER_ROW;
  return { rows, ends };
}

const rowSum = new Int32Array(INTEGERS_PER_ROW);
const weightSums = new Uint8Array(rowSum.buffer);

/** Fills `rowSum`. The row is written out, because local sums stay in registers where those of an array would not. */
function addRows(weights: Int32Array, rows: Int32Array, start: number, end: number): void {
  let a = 0;
  let b = 0;
  let c = 0;
  let d = 0;
  let e = 0;
  let f = 0;
  let g = 0;
  let h = 0;
  for (let at = start; at < end; at++) {
    const row = rows[at];
    a = (a + weights[row]) | 0;
    b = (b + weights[row | 1]) | 0;
    c = (c + weights[row | 2]) | 0;
    d = (d + weights[row | 3]) | 0;
    e = (e + weights[row | 4]) | 0;
    f = (f + weights[row | 5]) | 0;
    g = (g + weights[row | 6]) | 0;
    h = (h + weights[row | 7]) | 0;
  }
  rowSum[0] = a;
  rowSum[1] = b;
  rowSum[2] = c;
  rowSum[3] = d;
  rowSum[4] = e;
  rowSum[5] = f;
  rowSum[6] = g;
  rowSum[7] = h;
}

const blockTotals = new Int32Array(BLOCK_RESAMPLES);

/** Fills `blockTotals`. */
function weigh({ rows, ends }: Groups, { weights, safeRows }: Block): void {
  blockTotals.fill(0);
  for (let count = 1; count < ends.length; count++) {
    for (let start = ends[count - 1]; start < ends[count]; start += safeRows) {
      addRows(weights, rows, start, Math.min(start + safeRows, ends[count]));
      for (let at = 0; at < BLOCK_RESAMPLES; at++) blockTotals[at] += Math.imul(count, weightSums[at]);
    }
  }
}

/**
 * The total of each series of counts in each resample of a treebank's sentences: the same resamples for all.
 * Calls whose generators start alike can share a list `kept`, and then the sentences are drawn only once.
 */
export function* resampleTotals(
  series: SentenceCounts[],
  sentences: number,
  resamples: number,
  random: Random,
  kept?: Block[],
): Generator<void, Map<SentenceCounts, Int32Array>> {
  const blocks = Math.ceil(resamples / BLOCK_RESAMPLES);
  const distinct = Array.from(new Set(series), (counts) => ({
    counts,
    groups: groupByCount(counts),
    totals: new Int32Array(blocks * BLOCK_RESAMPLES),
  }));
  for (let index = 0; index < blocks; index++) {
    const block = kept?.[index] ?? draw(sentences, random);
    if (kept) kept[index] = block;
    random.state = block.state;
    for (const { groups, totals } of distinct) {
      weigh(groups, block);
      totals.set(blockTotals, index * BLOCK_RESAMPLES);
    }
    yield;
  }
  return new Map(distinct.map(({ counts, totals }) => [counts, totals.subarray(0, resamples)]));
}
