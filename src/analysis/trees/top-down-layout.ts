import {
  arcLabel,
  type Band,
  type Bracket,
  boxAt,
  type Drawing,
  type DrawnArc,
  headNode,
  LABEL_HEIGHT,
  MARGIN,
  type Measure,
  path,
  TAG_HEIGHT,
  TITLE_HEIGHT,
} from './drawing.ts';
import { allTrees, type SentenceTrees, type Tree } from './sentence-trees.ts';

const FORM_HEIGHT = 20;
const EDGE_HEIGHT = 26;
const STUB_HEIGHT = 12;
const TOKEN_HEIGHT = 28;
const WORD_GAP = 14;
/** Each word is at least this far on from the last, so that the order of the sentence can be read off. */
const WORD_STEP = 26;

/** Steps from the top. A cycle is cut at the word where it is first entered, which goes on top. */
function depthsOf({ nodes }: Tree): number[] {
  const depths = new Array<number | undefined>(nodes.length);
  return nodes.map((_, start) => {
    const chain = new Set<number>();
    let node: number | undefined = start;
    for (; node !== undefined && depths[node] === undefined && !chain.has(node); node = headNode(nodes[node], node)) {
      chain.add(node);
    }
    let depth = node === undefined ? -1 : (depths[node] ?? -1);
    for (const link of [...chain].reverse()) depths[link] = ++depth;
    return depths[start] ?? 0;
  });
}

interface Placed {
  tree: Tree;
  depths: number[];
  /** Per node, along the sentence. */
  x: number[];
  widths: number[];
  end: number;
}

function place(tree: Tree, { tokens }: SentenceTrees, bracketed: boolean, measure: Measure): Placed {
  const depths = depthsOf(tree);
  const widths = tree.nodes.map((word, node) =>
    Math.max(measure(word.form, 'word'), measure(word.tag ?? '', 'tag'), measure(arcLabel(word, node), 'label')),
  );
  const halfTokens = tree.nodes.map(() => 0);
  for (const { form, first, last } of bracketed ? tokens : []) {
    halfTokens.fill(measure(form, 'repeat') / 2 / (last - first + 1) + 2, first, last + 1);
  }
  const freeFrom: number[] = [];
  const x: number[] = [];
  let end = 0;
  for (const [node, depth] of depths.entries()) {
    const half = Math.max(widths[node] / 2, halfTokens[node]);
    const inOrder = node === 0 ? 0 : x[node - 1] + Math.max(WORD_STEP, halfTokens[node - 1] + halfTokens[node]);
    x.push(Math.max(inOrder, (freeFrom[depth] ?? MARGIN) + half));
    freeFrom[depth] = x[node] + half + WORD_GAP;
    end = Math.max(end, x[node] + half + MARGIN);
  }
  return { tree, depths, x, widths, end };
}

function drawBand({ tree, depths, x, widths }: Placed, top: number, measure: Measure): Band {
  const height = FORM_HEIGHT + (tree.nodes.some(({ tag }) => tag) ? TAG_HEIGHT : 0);
  const words = tree.nodes.map(({ form, tag }, node) => {
    const y = top + TITLE_HEIGHT + STUB_HEIGHT + LABEL_HEIGHT + depths[node] * (LABEL_HEIGHT + height + EDGE_HEIGHT);
    return {
      x: x[node],
      top: y,
      bottom: y + height,
      width: widths[node],
      form: boxAt(form, 'word', x[node], y + FORM_HEIGHT / 2, measure),
      tag: tag ? boxAt(tag, 'tag', x[node], y + FORM_HEIGHT + TAG_HEIGHT / 2 - 1, measure) : undefined,
    };
  });
  const arcs = tree.nodes.flatMap((word, node): DrawnArc[] => {
    if (word.head === 'none') return [];
    const head = headNode(word, node);
    const y = words[node].top - LABEL_HEIGHT;
    const label = boxAt(arcLabel(word, node), 'label', x[node], y + LABEL_HEIGHT / 2 - 1, measure);
    if (head === undefined) return [{ node, label, line: path`M${x[node]} ${y - STUB_HEIGHT}V${y - 1}` }];
    const { bottom } = words[head];
    const pull = 0.6 * EDGE_HEIGHT;
    // The edge that closes a cycle has to climb, which it does beside its two words.
    const side = Math.min(x[head] - widths[head] / 2, x[node] - widths[node] / 2) - WORD_GAP / 2;
    const line =
      depths[head] < depths[node]
        ? path`M${x[head]} ${bottom}C${x[head]} ${bottom + pull} ${x[node]} ${y - pull} ${x[node]} ${y - 1}`
        : path`M${x[head]} ${bottom}v5H${side}V${y - 8}H${x[node]}v7`;
    return [{ node, label, line }];
  });
  return { tree, top, words, arcs };
}

/** Under the tree, from the first word of each multiword token to its last. */
function drawBrackets({ tokens }: SentenceTrees, { words }: Band, top: number, measure: Measure): Bracket[] {
  return tokens.map(({ form, first, last }) => ({
    line: path`M${words[first].x} ${top}v5H${words[last].x}v-5`,
    label: boxAt(form, 'repeat', (words[first].x + words[last].x) / 2, top + 15, measure),
  }));
}

/** Each tree with its root on top and every word one row under its head, in the order of the sentence. */
export function layOutTopDown(sentence: SentenceTrees, measure: Measure): Drawing {
  const placed = allTrees(sentence).map((tree, at) => place(tree, sentence, at === 0, measure));
  const width = Math.max(0, ...placed.map(({ end }) => end));
  const bands: Band[] = [];
  let brackets: Bracket[] = [];
  let y = 0;
  for (const [at, tree] of placed.entries()) {
    const band = drawBand({ ...tree, x: tree.x.map((x) => (sentence.rightToLeft ? width - x : x)) }, y, measure);
    bands.push(band);
    y = band.words.reduce((lowest, { bottom }) => Math.max(lowest, bottom), y + TITLE_HEIGHT) + MARGIN / 2;
    if (at === 0 && sentence.tokens.length > 0) {
      brackets = drawBrackets(sentence, band, y, measure);
      y += TOKEN_HEIGHT;
    }
  }
  return { width, height: y + MARGIN / 2, bands, brackets };
}
