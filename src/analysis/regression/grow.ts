// Recursive partitioning by analysis of variance (Breiman et al. 1984, chapter 8), with the conventions of R's rpart.
import { mean, sum } from '../average.ts';

/** A table in columns. All its numbers are finite. */
export interface Observations {
  predictors: { name: string; values: number[] }[];
  response: number[];
}

export interface TreeNode {
  /** The rows of the table that reach it. */
  rows: number[];
  mean: number;
  /** The sum of squares about `mean`. */
  deviance: number;
  split?: Split;
}

export interface Split {
  predictor: number;
  threshold: number;
  /** The cost per split, in deviance, from which pruning removes it. */
  complexity: number;
  below: TreeNode;
  above: TreeNode;
}

export interface Limits {
  /** A node with fewer rows is not split. */
  minSplit: number;
  /** The fewest rows in a leaf. */
  minLeaf: number;
  /** A split must be worth more deviance than this. */
  cost: number;
}

/** A gain below this share of the deviance, or a lead over an earlier split as small, is rounding error. */
const ROUNDING = 1e-10;

export function leafOf({ response }: Observations, rows: number[]): TreeNode {
  const centre = mean(rows.map((row) => response[row]));
  return { rows, mean: centre, deviance: sum(rows.map((row) => (response[row] - centre) ** 2)) };
}

/** The cut with the largest sum of squares between its sides. A tie goes to the earlier predictor and lower threshold. */
function bestCut(
  { predictors, response }: Observations,
  node: TreeNode,
  minLeaf: number,
): Pick<Split, 'predictor' | 'threshold'> | undefined {
  const size = node.rows.length;
  let best: Pick<Split, 'predictor' | 'threshold'> | undefined;
  let bestGain = 0;
  for (const [predictor, { values }] of predictors.entries()) {
    const sorted = node.rows.toSorted((one, other) => values[one] - values[other]);
    let excess = 0;
    for (let below = 1; below <= size - minLeaf; below++) {
      excess += response[sorted[below - 1]] - node.mean;
      const [last, next] = [values[sorted[below - 1]], values[sorted[below]]];
      const gain = excess ** 2 / below + excess ** 2 / (size - below);
      if (below < minLeaf || last === next || gain <= bestGain + ROUNDING * node.deviance) continue;
      best = { predictor, threshold: (last + next) / 2 };
      bestGain = gain;
    }
  }
  return best;
}

/** A subtree, and what is left of it just before its own top split is pruned. */
interface Branch {
  node: TreeNode;
  splits: number;
  leafDeviance: number;
}

function stump({ rows, mean, deviance }: TreeNode): Branch {
  return { node: { rows, mean, deviance }, splits: 0, leafDeviance: deviance };
}

/** The deviance saved per split by a node over these branches. */
function worth(node: TreeNode, branches: Branch[]): number {
  const saved = node.deviance - sum(branches.map(({ leafDeviance }) => leafDeviance));
  return saved / (1 + sum(branches.map(({ splits }) => splits)));
}

/** Weakest links go first: a child that is worth less than its parent is a leaf by the time the parent is pruned. */
function survivors(node: TreeNode, children: Branch[]): Branch[] {
  const complexity = (child: Branch): number => child.node.split?.complexity ?? 0;
  const left = children.toSorted((one, other) => complexity(one) - complexity(other));
  for (const [at, child] of left.entries()) {
    if (worth(node, left) <= complexity(child)) break;
    left[at] = stump(child.node);
  }
  return left;
}

/** `ceiling` is rpart's running estimate of the most that a split here can be worth, which stops the growth early. */
function growBranch(table: Observations, node: TreeNode, limits: Limits, ceiling: number): Branch {
  const { minSplit, minLeaf, cost } = limits;
  const hope = Math.min(node.deviance, ceiling);
  const cut = node.rows.length >= minSplit && hope > cost && bestCut(table, node, minLeaf);
  if (!cut) return stump(node);

  const { values } = table.predictors[cut.predictor];
  const side = (isBelow: boolean): TreeNode =>
    leafOf(
      table,
      node.rows.filter((row) => values[row] < cut.threshold === isBelow),
    );
  const sides = [side(true), side(false)];
  const [low, high] = sides.toSorted((one, other) => one.mean - other.mean);
  const first = growBranch(table, low, limits, hope - cost);
  const hopeLeft = Math.min(Math.max(worth(node, [first]), node.deviance - low.deviance), ceiling);
  const second = growBranch(table, high, limits, hopeLeft - cost);

  const left = survivors(node, [second, first]);
  const complexity = worth(node, left);
  if (complexity <= cost) return stump(node);
  const [below, above] = low === sides[0] ? [first.node, second.node] : [second.node, first.node];
  return {
    node: { ...node, split: { ...cut, complexity, below, above } },
    splits: 1 + sum(left.map(({ splits }) => splits)),
    leafDeviance: sum(left.map(({ leafDeviance }) => leafDeviance)),
  };
}

/** No split outlasts the one above it. */
function capped(node: TreeNode, limit: number): TreeNode {
  if (!node.split) return node;
  const complexity = Math.min(node.split.complexity, limit);
  const [below, above] = [capped(node.split.below, complexity), capped(node.split.above, complexity)];
  return { ...node, split: { ...node.split, complexity, below, above } };
}

/** The whole tree over some rows of a table. */
export function grow(table: Observations, rows: number[], limits: Limits): TreeNode {
  const root = leafOf(table, rows);
  return capped(growBranch(table, root, limits, root.deviance).node, root.deviance);
}

/** Without the splits that are worth `cost` or less. */
export function prune(node: TreeNode, cost: number): TreeNode {
  const { split } = node;
  if (!split || split.complexity <= cost) return stump(node).node;
  return { ...node, split: { ...split, below: prune(split.below, cost), above: prune(split.above, cost) } };
}

/** Parents before children, and below before above. */
export function nodesOf(node: TreeNode): TreeNode[] {
  return node.split ? [node, ...nodesOf(node.split.below), ...nodesOf(node.split.above)] : [node];
}
