/** One sentence and every tree drawn over it. Plain data, so a worker can post it. */
export interface SentenceTrees {
  /** Its `sent_id`, or else its number. */
  name: string;
  rightToLeft: boolean;
  /** The forms that all trees share: gold's, or the first parse's. An index here is a *position*. */
  words: string[];
  tokens: TokenSpan[];
  /** Absent for a sentence that was only parsed. */
  gold?: Tree;
  systems: Tree[];
}

/** A multiword token over the positions from `first` to `last`, both included. */
export interface TokenSpan {
  form: string;
  first: number;
  last: number;
}

export interface Tree {
  name: string;
  /** The tree's own words, in order. A system that tokenised differently lacks some positions and has other words. */
  nodes: TreeNode[];
}

/** An index into the tree's `nodes`; the root; a word of another sentence; or no head, as in a tagger's output. */
export type Head = number | 'root' | 'elsewhere' | 'none';

/** The column whose tags are drawn. */
export type TagColumn = 'upos' | 'xpos';

export interface TreeNode {
  form: string;
  /** Absent for a word that is aligned with none of the sentence's. */
  position?: number;
  /** Absent where it is not given. */
  tag?: string;
  head: Head;
  relation: string;
  /** For an aligned word of a system that was scored against gold. */
  verdict?: WordVerdict;
  /** For a word that a model has just parsed. */
  insight?: WordInsight;
}

/** What a model knows of a word, and how sure it is of its arc. */
export interface WordInsight {
  /** How often its training set has the word. */
  count: number;
  frequencyClass: number;
  /** What its tagger says, whatever tag it was then given. */
  ownTag?: string;
  confidence: number;
  /** The likeliest other arc, unless all are negligible. */
  second?: Pick<TreeNode, 'head' | 'relation'> & { probability: number };
}

export interface WordVerdict {
  /** Absent where either side gives no heads. A wrong head hides whether the label is right. */
  arc?: 'right' | 'wrong head' | 'wrong label';
  wrongTag: boolean;
  /** Why the word is HDLAS-wrong. Empty if it is right. */
  faults: Fault[];
}

/** `word` is a dependent's form. `gold` and `system` are relations, but for `head` they name the heads. */
export type Fault =
  | { kind: 'head'; gold: string; system: string }
  | { kind: 'label'; gold: string; system: string }
  | { kind: 'missing dependent'; word: string; gold: string }
  | { kind: 'mislabelled dependent'; word: string; gold: string; system: string }
  | { kind: 'extra dependent'; word: string; system: string };

/** Gold first, if there is one. The first tree always has a node at every position. */
export function allTrees({ gold, systems }: SentenceTrees): Tree[] {
  return gold ? [gold, ...systems] : systems;
}

export function hasSameWords({ nodes }: Tree, { words }: SentenceTrees): boolean {
  return nodes.length === words.length && nodes.every(({ position }, node) => position === node);
}
