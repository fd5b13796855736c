import type { Table } from '../export/table.ts';
import type { Observations, TreeNode } from './grow.ts';
import { LEAST_COMPLEXITY, type RegressionTree } from './regression-tree.ts';

/** The values that a predictor takes in a node: `BT 3–4`. */
function rangeText({ predictors }: Observations, predictor: number, { rows }: TreeNode): string {
  const { name, values } = predictors[predictor];
  const taken = rows.map((row) => values[row]);
  return `${name} ${[...new Set([Math.min(...taken), Math.max(...taken)])].join('–')}`;
}

export interface DescribedNode {
  node: TreeNode;
  depth: number;
  /** What sets it apart from its sibling, or `all`. */
  step: string;
  /** All that the splits above it ask: `BT 3–4, ST 1`. */
  rule: string;
}

/** Parents before children. */
export function describeNodes({ table, root }: RegressionTree): DescribedNode[] {
  const visit = (node: TreeNode, path: number[]): DescribedNode[] => {
    const text = (predictors: number[]): string =>
      predictors.map((predictor) => rangeText(table, predictor, node)).join(', ') || 'all';
    const own = { node, depth: path.length, step: text(path.slice(-1)), rule: text([...new Set(path)]) };
    const { split } = node;
    return split
      ? [own, ...[split.below, split.above].flatMap((child) => visit(child, [...path, split.predictor]))]
      : [own];
  };
  return visit(root, []);
}

/** The deviance that a node's own split removes, in percent of the root's. */
export function explainedBy({ deviance, split }: TreeNode, root: TreeNode): number {
  return split ? (100 * (deviance - split.below.deviance - split.above.deviance)) / root.deviance : 0;
}

export function pruningText({ subtrees, chosen }: RegressionTree): string {
  const { splits, crossError } = subtrees[chosen];
  const kept = `${splits} of ${subtrees[subtrees.length - 1].splits} splits kept by the one-standard-deviation rule`;
  return `${kept}; 10-fold cross-validation error ${(100 * crossError).toFixed(1)}% of the variance`;
}

/** A row for each node, parents before children. */
export function treeTable(tree: RegressionTree, title: string): Table {
  return {
    title,
    columns: [
      { title: 'Node' },
      { title: 'Settings' },
      { title: 'Mean', digits: 2 },
      { title: 'Split on' },
      { title: 'Variance explained, %', digits: 1 },
    ],
    rows: describeNodes(tree).map(({ node, rule }) => [
      rule,
      node.rows.length,
      node.mean,
      node.split ? tree.table.predictors[node.split.predictor].name : 'leaf',
      node.split ? explainedBy(node, tree.root) : '',
    ]),
    settings: [pruningText(tree)],
  };
}

/** As rpart's `printcp` gives it, with the chosen subtree in bold. */
export function complexityTable({ subtrees, chosen }: RegressionTree, title: string): Table {
  const figures = ['Complexity', 'Error', 'Cross-validated error', 'Its deviation'];
  return {
    title,
    columns: [{ title: 'Splits' }, ...figures.map((title) => ({ title, digits: 4 }))],
    rows: subtrees.map(({ splits, complexity, error, crossError, crossDeviation }, at) =>
      [splits, complexity, error, crossError, crossDeviation].map((value) => ({ value, bold: at === chosen })),
    ),
    settings: ['errors are shares of the variance', `grown down to a complexity of ${LEAST_COMPLEXITY}`],
  };
}

/** For a terminal: a line to a node, with its mean and number of rows, and then how the tree was pruned. */
export function treeText(tree: RegressionTree): string {
  const nodes = describeNodes(tree);
  const hasLaterSibling = (at: number, depth: number): boolean =>
    nodes.slice(at + 1).find((later) => later.depth <= depth)?.depth === depth;
  const names = nodes.map(({ depth, step }, at) => {
    const rails = Array.from({ length: depth }, (_, above) => {
      const [open, closed] = above + 1 === depth ? ['├─ ', '└─ '] : ['│  ', '   '];
      return hasLaterSibling(at, above + 1) ? open : closed;
    });
    return rails.join('') + step;
  });
  const width = Math.max(...names.map(({ length }) => length));
  const lines = nodes.map(
    ({ node }, at) => `${names[at].padEnd(width)}  ${node.mean.toFixed(2)}  n = ${node.rows.length}`,
  );
  return `${[...lines, pruningText(tree)].join('\n')}\n`;
}
