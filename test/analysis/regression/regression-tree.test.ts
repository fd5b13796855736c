import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { treeTable, treeText } from '../../../src/analysis/regression/describe.ts';
import { regressionTree } from '../../../src/analysis/regression/regression-tree.ts';
import { CASES, madeUpGrid } from './cases.ts';

/** As rpart lists them: parents first, then the side with the lower mean. */
function nodeLines(table, node, label = 'root') {
  const line = `${label} n=${node.rows.length} ${node.mean.toFixed(6)}`;
  if (!node.split) return [line];
  const { predictor, threshold, below, above } = node.split;
  const { name } = table.predictors[predictor];
  const sides = [nodeLines(table, below, `${name}< ${threshold}`), nodeLines(table, above, `${name}>=${threshold}`)];
  return [line, ...(below.mean < above.mean ? sides : sides.reverse()).flat()];
}

/** Words as they are, and numbers to within the rounding of their last place. */
function loosely(text, wrap = (number) => number) {
  return text
    .split(/\s+/)
    .map((word) => (/^\d+\.\d+$/.test(word) ? wrap(Number(word), word.split('.')[1].length - 1) : word));
}

it.each(CASES)(
  'gives the complexity table and pruned tree of rpart 4.1.19: $name',
  ({ name, table, leastComplexity }) => {
    const { subtrees, root } = regressionTree(table, { leastComplexity });
    const rows = subtrees.map(({ complexity, splits, error, crossError, crossDeviation }) =>
      [complexity.toFixed(8), splits, ...[error, crossError, crossDeviation].map((share) => share.toFixed(8))].join(
        ' ',
      ),
    );
    const expected = readFileSync(new URL(`rpart/${name}.txt`, import.meta.url), 'utf8').trim();
    expect(loosely([...rows, ...nodeLines(table, root)].join('\n'))).toEqual(
      loosely(expected, (number, places) => expect.closeTo(number, places)),
    );
  },
);

it('finds planted steps, and says what they are', () => {
  const { predictors } = madeUpGrid(1);
  const [, st, , bt] = predictors.map(({ values }) => values);
  const tree = regressionTree({
    predictors,
    response: bt.map((order, row) => (order > 2 ? 98 : st[row] > 1 ? 96 : 95)),
  });
  expect(treeText(tree)).toBe(`all           96.88  n = 256
├─ BT 1–2     95.75  n = 128
│  ├─ ST 1    95.00  n = 32
│  └─ ST 2–4  96.00  n = 96
└─ BT 3–4     98.00  n = 128
2 of 2 splits kept by the one-standard-deviation rule; 10-fold cross-validation error 0.0% of the variance
`);
  expect(treeTable(tree, '').rows[2].slice(0, 3)).toEqual(['BT 1–2, ST 1', 32, 95]);
  // Between the halves 256 × 1.125², and within the lower one 32 × 0.75² + 96 × 0.25².
  expect(
    treeTable(tree, '')
      .rows.slice(0, 2)
      .map((row) => row.slice(3)),
  ).toEqual([
    ['BT', (100 * 324) / 348],
    ['ST', (100 * 24) / 348],
  ]);
});

it('makes no split where all settings score alike', () => {
  const { predictors, response } = madeUpGrid(1);
  const { root, subtrees } = regressionTree({ predictors, response: response.map(() => 97.1) });
  expect(root.split).toBeUndefined();
  expect(subtrees).toMatchObject([{ splits: 0, crossError: 0 }]);
});
