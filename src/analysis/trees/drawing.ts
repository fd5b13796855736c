import type { Tree, TreeNode } from './sentence-trees.ts';

/** Font sizes in pixels. The layouts leave room for these, so whatever draws them must use them too. */
export const FONT_SIZE = { word: 14, repeat: 12, tag: 10, label: 11, title: 12 } as const;
export type TextKind = keyof typeof FONT_SIZE;
export type Measure = (text: string, kind: TextKind) => number;

export const MARGIN = 16;
export const TITLE_HEIGHT = 26;
export const LABEL_HEIGHT = 14;
export const TAG_HEIGHT = 15;

/** Text by its centre. */
export interface Box {
  text: string;
  kind: TextKind;
  x: number;
  y: number;
  width: number;
}

export interface DrawnWord {
  /** The centre, and the extent of form and tag together. */
  x: number;
  top: number;
  bottom: number;
  width: number;
  /** Absent where the tree hangs right under the same word. */
  form?: Box;
  tag?: Box;
}

export interface DrawnArc {
  /** The dependent, as an index into the tree's nodes. */
  node: number;
  /** SVG path data; `tip` is the arrowhead, to be filled. */
  line: string;
  tip?: string;
  label: Box;
}

export interface Bracket {
  line: string;
  label: Box;
}

/** The strip of a drawing that one tree takes. `words` is parallel to the tree's nodes. */
export interface Band {
  tree: Tree;
  top: number;
  words: DrawnWord[];
  arcs: DrawnArc[];
}

/** What both layouts give: everything placed, in pixels from the top left, gold's band first. */
export interface Drawing {
  width: number;
  height: number;
  bands: Band[];
  brackets: Bracket[];
}

export function boxAt(text: string, kind: TextKind, x: number, y: number, measure: Measure): Box {
  return { text, kind, x, y, width: measure(text, kind) };
}

/** The node that an arc starts from, if it is another word of the tree. */
export function headNode({ head }: TreeNode, node: number): number | undefined {
  return typeof head === 'number' && head !== node ? head : undefined;
}

/** The relation, and what an arc that starts from no word cannot show. */
export function arcLabel({ head, relation }: TreeNode, node: number): string {
  if (head === 'elsewhere') return `… ${relation}`;
  return head === node ? `${relation} (own head)` : relation;
}

/** Path data from a template, with its numbers to a tenth of a pixel. */
export function path(commands: TemplateStringsArray, ...numbers: number[]): string {
  return String.raw(commands, ...numbers.map((number) => Math.round(number * 10) / 10));
}
