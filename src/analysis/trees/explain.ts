import { counted } from '../../base/errors.ts';
import { isArcDisputed } from './disputes.ts';
import type { Fault, SentenceTrees, Tree, TreeNode } from './sentence-trees.ts';

/** Quoted, and isolated so that a right-to-left word does not reorder the English around it. */
export function quoted(form: string): string {
  return `“\u2068${form}\u2069”`;
}

function describeFault(fault: Fault): string {
  switch (fault.kind) {
    case 'head':
      return `Head is ${fault.system}, should be ${fault.gold}`;
    case 'label':
      return `Label is ${fault.system}, should be ${fault.gold}`;
    case 'missing dependent':
      return `Lacks its ${fault.gold} ${quoted(fault.word)}`;
    case 'mislabelled dependent':
      return `Dependent ${quoted(fault.word)} is ${fault.system}, should be ${fault.gold}`;
    case 'extra dependent':
      return `Has an extra ${fault.system} ${quoted(fault.word)}`;
  }
}

/** An arc with less confidence than this is drawn as doubtful. */
export const DOUBTFUL_BELOW = 0.8;

export function isDoubtful({ insight }: TreeNode): boolean {
  return insight !== undefined && insight.confidence < DOUBTFUL_BELOW;
}

/** A probability to the nearest percent, but never as certain or impossible. */
export function percent(probability: number): string {
  if (probability < 0.005) return '<1%';
  return probability >= 0.995 ? '>99%' : `${Math.round(100 * probability)}%`;
}

function describeArc({ nodes }: Tree, { head, relation }: Pick<TreeNode, 'head' | 'relation'>): string {
  if (head === 'elsewhere') return `${relation} of a word in another sentence`;
  return typeof head === 'number' ? `${relation} of ${quoted(nodes[head].form)}` : relation;
}

/** A word's tag and arc in one tree: `NOUN, nsubj of “fell”`; and what else the model has said of it. */
export function describeNode(tree: Tree, node: number): string {
  const { tag, head, insight } = tree.nodes[node];
  const own = [...(tag ? [tag] : []), ...(head === 'none' ? [] : [describeArc(tree, tree.nodes[node])])].join(', ');
  if (!insight) return own;
  const { confidence, second, count, frequencyClass } = insight;
  return [
    `${own} (${percent(confidence)})`,
    ...(second ? [`second choice ${describeArc(tree, second)} (${percent(second.probability)})`] : []),
    `${count === 0 ? 'unknown, ' : ''}frequency class ${frequencyClass}`,
  ].join('; ');
}

export interface Judgement {
  /** Absent where there is nothing to be right or wrong about. */
  right?: boolean;
  summary: string;
  reasons: string[];
}

/** How a system fared on the gold word at `position`, and why. */
export function judgeWord({ gold }: SentenceTrees, tree: Tree, position: number): Judgement {
  const node = tree.nodes.findIndex((word) => word.position === position);
  if (tree.nodes.length === 0) return { summary: 'not scored', reasons: [] };
  if (node < 0) return { right: false, summary: 'HDLAS wrong', reasons: ['Tokenised differently: no such word'] };
  const { verdict, tag } = tree.nodes[node];
  if (!verdict) return { summary: gold ? 'not scored' : describeNode(tree, node), reasons: [] };
  const { arc, wrongTag, faults } = verdict;
  const reasons = faults.map(describeFault);
  if (wrongTag) reasons.push(`Tag is ${tag}, should be ${gold?.nodes[position].tag}`);
  if (!arc) return { right: !wrongTag, summary: wrongTag ? 'tag wrong' : 'tag right', reasons };
  if (faults.length === 0) return { right: true, summary: 'HDLAS right', reasons };
  return { right: false, summary: arc === 'right' ? 'LAS right, HDLAS wrong' : 'LAS and HDLAS wrong', reasons };
}

/** What is wrong with a tree, in a few words. Empty for one that was not scored against gold. */
export function summariseTree({ gold, words }: SentenceTrees, tree: Tree): string {
  if (!gold || tree === gold) return '';
  if (tree.nodes.length === 0) return 'not scored in this sentence';
  const verdicts = tree.nodes.map(({ verdict }) => verdict);
  const counts: [number, string][] = [
    [verdicts.filter((verdict) => verdict?.arc === 'wrong head').length, 'wrong head'],
    [verdicts.filter((verdict) => verdict?.arc === 'wrong label').length, 'wrong label'],
    [verdicts.filter((verdict) => verdict?.wrongTag).length, 'wrong tag'],
    [words.length - tree.nodes.filter(({ position }) => position !== undefined).length, 'unaligned gold word'],
    [tree.nodes.length - words.length, 'extra word'],
  ];
  return counts.flatMap(([count, noun]) => (count > 0 ? [counted(count, noun)] : [])).join(', ') || 'no errors';
}

/**
 * `missed` is a gold arc that some system has wrong; `unaligned` leads to a word that gold does not have. Without
 * gold, an arc is `disputed` if another model has another, and else may be `doubtful`.
 */
export type ArcKind = 'plain' | 'missed' | 'wrong head' | 'wrong label' | 'unaligned' | 'disputed' | 'doubtful';

/** Per node, how its arc is to be drawn. */
export function arcKinds(sentence: SentenceTrees, tree: Tree): ArcKind[] {
  const { gold, systems } = sentence;
  if (!gold) {
    return tree.nodes.map((node, at) =>
      isArcDisputed(sentence, at) ? 'disputed' : isDoubtful(node) ? 'doubtful' : 'plain',
    );
  }
  const kinds = tree.nodes.map(({ position, verdict }): ArcKind => {
    if (position === undefined) return 'unaligned';
    return verdict?.arc && verdict.arc !== 'right' ? verdict.arc : 'plain';
  });
  for (const { position, verdict } of tree === gold ? systems.flatMap(({ nodes }) => nodes) : []) {
    if (position !== undefined && verdict?.arc && verdict.arc !== 'right') kinds[position] = 'missed';
  }
  return kinds;
}

/** Per node: for a system, whether gold lacks the word; for gold, whether some system that was scored does. */
export function tokenisedDifferently({ gold, systems }: SentenceTrees, tree: Tree): boolean[] {
  if (tree !== gold) return tree.nodes.map(({ position }) => position === undefined);
  const positions = systems.map(({ nodes }) => new Set(nodes.map(({ position }) => position)));
  return tree.nodes.map((_, position) => positions.some((has) => has.size > 0 && !has.has(position)));
}
