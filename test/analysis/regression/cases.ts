import { readFileSync } from 'node:fs';
import { LEAST_COMPLEXITY } from '../../../src/analysis/regression/regression-tree.ts';
import { Random } from '../../../src/base/random.ts';
import { gridObservations } from '../../../src/study/grid-tables.ts';
import { readLabResult } from '../../../src/study/lab-result.ts';
import { ACCURACIES, protocolsOf } from '../../../src/study/lab-tables.ts';

/** A made-up grid of four orders: diminishing gains, interactions and noise, all drawn from the seed. */
export function madeUpGrid(seed) {
  const random = new Random(seed);
  const rows = Array.from({ length: 256 }, (_, row) => row);
  const predictors = ['SE', 'ST', 'BE', 'BT'].map((name, at) => ({
    name,
    values: rows.map((row) => 1 + ((row >> (6 - 2 * at)) & 3)),
  }));
  const [a, b, c, d, e, f, noise] = Array.from({ length: 7 }, () => random.next());
  const response = rows.map((row) => {
    const [se, st, be, bt] = predictors.map(({ values }) => values[row]);
    const effects = -a / se - b / st - c / be - d / bt + (e * Math.min(st, bt)) / 4 - (f * Math.abs(se - be)) / 4;
    return Math.round(1e6 * (97 + effects + 2 * noise ** 2 * random.next())) / 1e6;
  });
  return { predictors, response };
}

const MADE_UP = [1, 2, 3, 4, 5, 6].map((seed) => ({
  name: `made-up-${seed}`,
  table: madeUpGrid(seed),
  leastComplexity: seed % 3 === 0 ? 0.01 : 0.001,
}));

const brown = readLabResult(readFileSync('public/tagger/brown-grid.json', 'utf8'), 'the built-in grid');
/** Every tree that the page draws of the built-in grid. */
const BROWN = protocolsOf(brown).flatMap((protocol) =>
  ACCURACIES.map((accuracy) => ({
    name: `brown-${protocol}-${accuracy}`,
    table: gridObservations(brown, protocol, accuracy),
    leastComplexity: LEAST_COMPLEXITY,
  })),
);

export const CASES = [...MADE_UP, ...BROWN];
