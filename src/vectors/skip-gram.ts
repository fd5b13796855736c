// Skip-gram with negative sampling (Mikolov et al. 2013). The contexts of one word share their negative samples
// (Ji et al. 2016), so that one pass over a context's vector serves all six of its targets.
import { InputError } from '../base/errors.ts';
import { Random } from '../base/random.ts';
import type { VectorSettings } from '../study/training-settings.ts';
import { LINE_END, type RawCorpus } from './raw-corpus.ts';
import type { WordVectors } from './word-vectors.ts';

const FIRST_RATE = 0.05;
/** Words above this relative frequency are subsampled (section 2.3). */
const SUBSAMPLING = 1e-3;
const NOISE_POWER = 0.75;
const NOISE_TABLE_SIZE = 1 << 22;
/** The word itself and five negative samples. */
const TARGETS = 6;
const WORDS_PER_REPORT = 50_000;

/** Words in proportion to their counts to the power 3/4. */
function noiseTable(counts: number[]): Int32Array {
  const table = new Int32Array(NOISE_TABLE_SIZE);
  const total = counts.reduce((sum, count) => sum + count ** NOISE_POWER, 0);
  let filled = 0;
  counts.forEach((count, word) => {
    const start = Math.round(filled);
    filled += (count ** NOISE_POWER / total) * table.length;
    table.fill(word, start, Math.round(filled));
  });
  return table;
}

/** The logistic function, from a table over ±8. */
const SIGMOIDS = new Float64Array(1025).map((_, at) => 1 / (1 + Math.exp(8 - at / 64)));

function sigmoid(score: number): number {
  return SIGMOIDS[Math.min(1024, Math.max(0, (score * 64 + 512.5) | 0))];
}

/**
 * One gradient step for the vector at `context` against the six at `targets`, the first of them the true one. The six
 * are written out because a loop over them runs at a third of the speed.
 */
export function learnPair(
  inputs: Float64Array,
  outputs: Float64Array,
  size: number,
  context: number,
  targets: Int32Array,
  rate: number,
): void {
  const t0 = targets[0];
  const t1 = targets[1];
  const t2 = targets[2];
  const t3 = targets[3];
  const t4 = targets[4];
  const t5 = targets[5];
  let s0 = 0;
  let s1 = 0;
  let s2 = 0;
  let s3 = 0;
  let s4 = 0;
  let s5 = 0;
  for (let at = 0; at < size; at++) {
    const input = inputs[context + at];
    s0 += input * outputs[t0 + at];
    s1 += input * outputs[t1 + at];
    s2 += input * outputs[t2 + at];
    s3 += input * outputs[t3 + at];
    s4 += input * outputs[t4 + at];
    s5 += input * outputs[t5 + at];
  }
  const g0 = rate * (1 - sigmoid(s0));
  const g1 = -rate * sigmoid(s1);
  const g2 = -rate * sigmoid(s2);
  const g3 = -rate * sigmoid(s3);
  const g4 = -rate * sigmoid(s4);
  const g5 = -rate * sigmoid(s5);
  for (let at = 0; at < size; at++) {
    const input = inputs[context + at];
    const o0 = outputs[t0 + at];
    const o1 = outputs[t1 + at];
    const o2 = outputs[t2 + at];
    const o3 = outputs[t3 + at];
    const o4 = outputs[t4 + at];
    const o5 = outputs[t5 + at];
    inputs[context + at] = input + g0 * o0 + g1 * o1 + g2 * o2 + g3 * o3 + g4 * o4 + g5 * o5;
    outputs[t5 + at] = o5 + g5 * input;
    outputs[t4 + at] = o4 + g4 * input;
    outputs[t3 + at] = o3 + g3 * input;
    outputs[t2 + at] = o2 + g2 * input;
    outputs[t1 + at] = o1 + g1 * input;
    outputs[t0 + at] = o0 + g0 * input;
  }
}

/** The same corpus and settings always give the same vectors. `onProgress` gets the share done. */
export function trainSkipGram(
  { words, counts, tokens }: RawCorpus,
  { size, window, epochs, seed, minCount }: VectorSettings,
  onProgress?: (done: number) => void,
): WordVectors {
  if (words.length < 2) throw new InputError(`the text is too short: hardly a word occurs ${minCount} times in it`);
  const random = new Random(seed);
  // Doubles, since JavaScript would convert every single-precision value on its way in and out.
  const inputs = new Float64Array(words.length * size).map(() => (2 * random.next() - 1) / size);
  const outputs = new Float64Array(inputs.length);
  const noise = noiseTable(counts);
  const threshold = SUBSAMPLING * counts.reduce((sum, count) => sum + count, 0);
  const keepChance = Float64Array.from(counts, (count) => Math.sqrt(threshold / count) + threshold / count);
  const targets = new Int32Array(TARGETS);
  const learnLine = (line: number[], rate: number): void => {
    for (let at = 0; at < line.length; at++) {
      targets[0] = line[at] * size;
      for (let target = 1; target < TARGETS; target++) targets[target] = noise[random.below(noise.length)] * size;
      const reach = 1 + random.below(window);
      for (let near = Math.max(0, at - reach); near <= at + reach && near < line.length; near++) {
        if (near !== at) learnPair(inputs, outputs, size, line[near] * size, targets, rate);
      }
    }
  };
  for (let epoch = 0; epoch < epochs; epoch++) {
    let line: number[] = [];
    for (let at = 0; at < tokens.length; at++) {
      const done = (epoch + at / tokens.length) / epochs;
      const isEnd = tokens[at] === LINE_END || line.length === WORDS_PER_REPORT;
      if (isEnd) {
        learnLine(line, FIRST_RATE * (1 - done));
        line = [];
      }
      if (tokens[at] !== LINE_END && random.next() < keepChance[tokens[at]]) line.push(tokens[at]);
      if (at % WORDS_PER_REPORT === 0) onProgress?.(done);
    }
  }
  return { words, size, values: Float32Array.from(inputs) };
}
