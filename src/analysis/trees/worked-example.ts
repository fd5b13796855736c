import { scoreRun } from '../../scoring/score.ts';
import { scoredTrees } from './from-runs.ts';
import type { SentenceTrees, TreeNode } from './sentence-trees.ts';
import { treebankOf } from './to-treebank.ts';

const UNDISPUTED: TreeNode[] = [
  { form: 'She', head: 1, relation: 'nsubj' },
  { form: 'ate', head: 'root', relation: 'root' },
  { form: 'the', head: 3, relation: 'det' },
  { form: 'soup', head: 1, relation: 'obj' },
  { form: 'with', head: 6, relation: 'case' },
  { form: 'a', head: 6, relation: 'det' },
];

/** A parse with one wrong arc, scored as any other is. */
export function workedExample(): SentenceTrees {
  const gold = treebankOf([...UNDISPUTED, { form: 'spoon', head: 1, relation: 'obl' }]);
  const parse = treebankOf([...UNDISPUTED, { form: 'spoon', head: 3, relation: 'nmod' }]);
  return scoredTrees(gold, 0, [{ name: 'Parser', run: scoreRun(gold, parse) }]);
}
