import { Random } from '../../base/random.ts';
import { mean, sum } from '../average.ts';
import { grow, leafOf, nodesOf, type Observations, prune, type TreeNode } from './grow.ts';

/** One of the nested subtrees: a row of rpart's `cptable`. All but `splits` are shares of the root's deviance. */
export interface Subtree {
  /** The least cost per split at which pruning gives it. */
  complexity: number;
  splits: number;
  error: number;
  crossError: number;
  crossDeviation: number;
}

export interface RegressionTree {
  table: Observations;
  /** Pruned by the one-standard-deviation rule. */
  root: TreeNode;
  /** From the root alone to the whole tree. */
  subtrees: Subtree[];
  /** Which of them `root` is. */
  chosen: number;
  /** Per row, its fold in the cross-validation, from 0. */
  folds: number[];
}

export interface TreeOptions {
  folds?: number[];
  /** rpart's `cp`. */
  leastComplexity?: number;
}

const FOLDS = 10;
/** rpart's `minsplit` and `minbucket`, at their defaults. */
const SIZES = { minSplit: 20, minLeaf: 7 };
/** A tenth of rpart's default, so that cross-validation sets the tree's size, and this floor does not. */
export const LEAST_COMPLEXITY = 0.001;

function predict({ predictors }: Observations, node: TreeNode, row: number): number {
  let reached = node;
  while (reached.split) {
    const { predictor, threshold, below, above } = reached.split;
    reached = predictors[predictor].values[row] < threshold ? below : above;
  }
  return reached.mean;
}

/** `[subtree][row]`: the squared error of the tree that was grown without the row's fold, and pruned alike. */
function heldOutErrors(table: Observations, folds: number[], costs: number[]): number[][] {
  const rows = [...folds.keys()];
  // A subtree stands for a range of costs, and is tried at their geometric mean.
  const typical = costs.map((cost, at) => (at === 0 ? 10 * cost : Math.sqrt(cost * costs[at - 1])));
  const errors = costs.map(() => rows.map(() => 0));
  for (const fold of new Set(folds)) {
    const training = rows.filter((row) => folds[row] !== fold);
    const share = training.length / rows.length;
    const whole = grow(table, training, { ...SIZES, cost: share * costs[costs.length - 1] });
    for (const [at, cost] of typical.entries()) {
      const pruned = prune(whole, share * cost);
      for (const row of rows.filter((row) => folds[row] === fold))
        errors[at][row] = (table.response[row] - predict(table, pruned, row)) ** 2;
    }
  }
  return errors;
}

/** The smallest subtree whose cross-validated error is within one standard deviation of the least. */
function oneDeviationRule(subtrees: Subtree[]): number {
  const best = subtrees.reduce((best, each) => (each.crossError < best.crossError ? each : best));
  return subtrees.findIndex(({ crossError }) => crossError <= best.crossError + best.crossDeviation);
}

/** An ANOVA regression tree, pruned by cost complexity after 10-fold cross-validation (Forsbom 2009, section 4). */
export function regressionTree(table: Observations, options: TreeOptions = {}): RegressionTree {
  const rows = [...table.response.keys()];
  const { folds = new Random(1).shuffle(rows.map((row) => row % FOLDS)), leastComplexity = LEAST_COMPLEXITY } = options;
  const top = leafOf(table, rows);
  if (new Set(table.response).size < 2) {
    const only = { complexity: leastComplexity, splits: 0, error: 0, crossError: 0, crossDeviation: 0 };
    return { table, root: top, subtrees: [only], chosen: 0, folds };
  }

  const floor = leastComplexity * top.deviance;
  const whole = grow(table, rows, { ...SIZES, cost: floor });
  const complexities = nodesOf(whole).flatMap(({ split }) => split?.complexity ?? []);
  const costs = [...new Set([...complexities, floor])].sort((one, other) => other - one);
  const subtrees = heldOutErrors(table, folds, costs).map((errors, at) => {
    const leaves = nodesOf(prune(whole, costs[at])).filter(({ split }) => !split);
    const centre = mean(errors);
    return {
      complexity: costs[at] / top.deviance,
      splits: leaves.length - 1,
      error: sum(leaves.map(({ deviance }) => deviance)) / top.deviance,
      crossError: sum(errors) / top.deviance,
      crossDeviation: Math.sqrt(sum(errors.map((error) => (error - centre) ** 2))) / top.deviance,
    };
  });
  const chosen = oneDeviationRule(subtrees);
  return { table, root: prune(whole, costs[chosen]), subtrees, chosen, folds };
}
