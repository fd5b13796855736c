import { arcLabel, headNode, MARGIN, type Measure } from './drawing.ts';
import type { SentenceTrees, Tree } from './sentence-trees.ts';

const WORD_GAP = 14;
/** Legs stand closer once their fan would be wider than a word, but never so close that they merge. */
const LEG_GAP = { usual: 5, least: 3 };
const WORD_WIDTH = 60;
/** How much of an arc shows on each side of its label, corner included. */
export const SHOULDER = 9;

/** An arc between two words, or with `head` equal to `node`, one that comes straight down. */
interface Link {
  node: number;
  head: number;
  label: string;
  labelWidth: number;
  /** How far from the middle of their words its legs stand. */
  nodeOffset: number;
  headOffset: number;
}

/** One tree along the x axis, from the start of the sentence. `x` and `width` are per node. */
export interface Row {
  tree: Tree;
  links: Link[];
  /** Per node, the links that have a leg on it. */
  linksAt: Link[][];
  /** Per node, the first from it on that is aligned. */
  nextAligned: number[];
  x: number[];
  width: number[];
}

interface Columns {
  rows: Row[];
  width: number;
}

function linksByNode(links: Link[], nodeCount: number): Link[][] {
  const linksAt = Array.from({ length: nodeCount }, (): Link[] => []);
  for (const link of links) {
    linksAt[link.node].push(link);
    if (link.head !== link.node) linksAt[link.head].push(link);
  }
  return linksAt;
}

/** Spreads the legs that meet at each word in the order in which nested arcs do not cross. */
function spreadLegs(linksAt: Link[][]): number[] {
  return linksAt.map((meeting, node) => {
    const reach = (link: Link): number => link.node + link.head - 2 * node;
    const side = (link: Link): number => Math.sign(reach(link));
    // The last term nests the two arcs of words that head each other.
    meeting.sort((a, b) => side(a) - side(b) || reach(b) - reach(a) || side(a) * (a.node - b.node));
    const gaps = Math.max(0, meeting.length - 1);
    const fan = Math.max(LEG_GAP.least * gaps, Math.min(LEG_GAP.usual * gaps, WORD_WIDTH));
    meeting.forEach((link, at) => {
      const offset = fan && fan * (at / gaps - 0.5);
      if (link.node === node) link.nodeOffset = offset;
      if (link.head === node) link.headOffset = offset;
    });
    return fan;
  });
}

function unplacedRow(tree: Tree, measure: Measure): Row {
  const links = tree.nodes.flatMap((word, node): Link[] => {
    if (word.head === 'none') return [];
    const label = arcLabel(word, node);
    const head = headNode(word, node) ?? node;
    return [{ node, head, label, labelWidth: measure(label, 'label'), nodeOffset: 0, headOffset: 0 }];
  });
  const linksAt = linksByNode(links, tree.nodes.length);
  const fans = spreadLegs(linksAt);
  const width = tree.nodes.map(({ form, tag }, node) =>
    Math.max(measure(form, 'word'), tag ? measure(tag, 'tag') : 0, fans[node]),
  );
  for (const { node, head, labelWidth, nodeOffset } of links) {
    if (node === head) width[node] = Math.max(width[node], labelWidth + 2 * Math.abs(nodeOffset));
  }
  const nextAligned = Array.from({ length: tree.nodes.length + 1 }, (_, node) => node);
  for (let node = tree.nodes.length - 1; node >= 0; node--) {
    if (tree.nodes[node].position === undefined) nextAligned[node] = nextAligned[node + 1];
  }
  return { tree, links, linksAt, nextAligned, x: [], width };
}

/** The least x of the row's next word: clear of the last one, with room for the label of each arc that ends on it. */
function leastNextX({ linksAt, x, width }: Row): number {
  const next = x.length;
  let least = (next === 0 ? MARGIN : x[next - 1] + width[next - 1] / 2 + WORD_GAP) + width[next] / 2;
  for (const { node, head, labelWidth, nodeOffset, headOffset } of linksAt[next]) {
    if (node === head || Math.max(node, head) !== next) continue;
    const legs = node < head ? nodeOffset - headOffset : headOffset - nodeOffset;
    least = Math.max(least, x[Math.min(node, head)] + legs + labelWidth + 2 * SHOULDER);
  }
  return least;
}

/** Places the unaligned words that come before `position`, evenly over the positions that they stand in for. */
function placeUnaligned(row: Row, position: number, x: number[], wordCount: number): void {
  const { nodes } = row.tree;
  const first = row.x.length;
  const end = row.nextAligned[first];
  if ((nodes[end]?.position ?? wordCount) !== position) return;
  const replaced = x.slice((nodes[first - 1]?.position ?? -1) + 1, position);
  const from = replaced[0] ?? 0;
  const to = replaced.at(-1) ?? 0;
  for (let node = first; node < end; node++) {
    const share = end - first === 1 ? 0.5 : (node - first) / (end - first - 1);
    row.x.push(Math.max(from + share * (to - from), leastNextX(row)));
  }
}

/** Gives each position one x for all trees, as early as the words, tags, labels and brackets of every tree allow. */
export function placeColumns({ words, tokens }: SentenceTrees, trees: Tree[], measure: Measure): Columns {
  const rows = trees.map((tree) => unplacedRow(tree, measure));
  const width = words.map((form) => measure(form, 'word'));
  for (const { form, first, last } of tokens) {
    const share = measure(form, 'repeat') / (last - first + 1);
    for (let position = first; position <= last; position++) width[position] = Math.max(width[position], share);
  }
  const x: number[] = [];
  let end = MARGIN - WORD_GAP;
  for (let position = 0; position < words.length; position++) {
    for (const row of rows) placeUnaligned(row, position, x, words.length);
    const sharing = rows.filter((row) => row.tree.nodes[row.x.length]?.position === position);
    x.push(Math.max(end + WORD_GAP + width[position] / 2, ...sharing.map(leastNextX)));
    for (const row of sharing) row.x.push(x[position]);
    end = x[position] + width[position] / 2;
  }
  for (const row of rows) {
    placeUnaligned(row, words.length, x, words.length);
    end = Math.max(end, (row.x.at(-1) ?? 0) + (row.width.at(-1) ?? 0) / 2);
  }
  return { rows, width: end + MARGIN };
}
