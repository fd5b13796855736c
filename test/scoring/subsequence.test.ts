import { expect, test } from 'vitest';
import { Random } from '../../src/base/random.ts';
import { commonSubsequence } from '../../src/scoring/subsequence.ts';

/** With the whole table, as the scorer of CoNLL 2018 does it. */
function byTable(gold: number[], system: number[]) {
  const table = Array.from({ length: gold.length + 1 }, () => new Int32Array(system.length + 1));
  for (let g = gold.length - 1; g >= 0; g--) {
    for (let s = system.length - 1; s >= 0; s--) {
      table[g][s] = Math.max(gold[g] === system[s] ? table[g + 1][s + 1] + 1 : 0, table[g + 1][s], table[g][s + 1]);
    }
  }
  const pairs: number[][] = [];
  for (let g = 0, s = 0; g < gold.length && s < system.length; ) {
    if (gold[g] === system[s]) pairs.push([g++, s++]);
    else if (table[g][s] === table[g + 1][s]) g++;
    else s++;
  }
  return pairs;
}

test('the band gives the pairs that the whole table gives, ties included', () => {
  const random = new Random(5);
  for (let trial = 0; trial < 400; trial++) {
    const kinds = 2 ** (1 + random.below(8));
    const words = (most: number) => Array.from({ length: random.below(most) }, () => random.below(kinds));
    const gold = [0, ...words(250)];
    let system = gold;
    for (let edits = random.below(8); edits > 0; edits--) {
      system = system.toSpliced(random.below(system.length), random.below(40), 1, ...words(40));
    }
    expect(commonSubsequence(gold, system)).toEqual(byTable(gold, system));
  }
});

test('a long span with few differences is not past the limit', () => {
  const gold = Array.from({ length: 100_000 }, (_, at) => at);
  const system = gold.filter((word) => word % 5000 !== 0);
  expect(commonSubsequence(gold, system)).toHaveLength(99_980);
});
