import { TreebankBuilder } from '../../corpus/builder.ts';
import { NO_HEAD, type Treebank } from '../../corpus/treebank.ts';
import type { TreeNode } from './sentence-trees.ts';

/** A treebank of one sentence, to be parsed or scored. */
export function treebankOf(nodes: TreeNode[]): Treebank {
  const builder = new TreebankBuilder('the sentence');
  builder.startSentence();
  nodes.forEach(({ form, tag = '_', head, relation }, node) => {
    builder.addWord(node + 1, typeof head === 'number' ? head + 1 : head === 'root' ? 0 : NO_HEAD);
    builder.form.push(form);
    builder.upos.push(tag);
    builder.deprel.push(relation);
  });
  return builder.finish();
}
