import { countBefore } from '../../base/bisect.ts';
import { placeColumns, type Row, SHOULDER } from './columns.ts';
import {
  type Band,
  type Bracket,
  boxAt,
  type Drawing,
  type DrawnArc,
  type DrawnWord,
  LABEL_HEIGHT,
  type Measure,
  path,
  TAG_HEIGHT,
  TITLE_HEIGHT,
} from './drawing.ts';
import { type Extent, nestingLevels } from './nesting.ts';
import { allTrees, hasSameWords, type SentenceTrees } from './sentence-trees.ts';

const LEVEL_HEIGHT = 18;
const CORNER = 6;
const TIP = 5;
const FORM_HEIGHT = { word: 22, repeat: 18 };
const BRACKET_HEIGHT = 22;
const BAND_GAP = 8;
/** A long arc has its label this far from the dependent, where it is on screen together with it. */
const LABEL_REACH = 140;

/** From the distance along the sentence to x. */
type Orient = (x: number) => number;

interface Shape extends Extent {
  nodeX: number;
  headX: number;
  level: number;
}

function shapesOf({ links, x }: Row): Shape[] {
  const extents = links.map(({ node, head, nodeOffset, headOffset, labelWidth }) => {
    const nodeX = x[node] + nodeOffset;
    const headX = x[head] + headOffset;
    const upright = node === head;
    const overhang = upright ? labelWidth / 2 + 4 : 0;
    return { nodeX, headX, upright, from: Math.min(nodeX, headX) - overhang, to: Math.max(nodeX, headX) + overhang };
  });
  return nestingLevels(extents).map((level, arc) => ({ ...extents[arc], level }));
}

interface Leg {
  x: number;
  level: number;
}

/** From left to right. */
function legsOf(shapes: Shape[]): Leg[] {
  return shapes
    .flatMap(({ nodeX, headX, level }) => [nodeX, headX].map((x) => ({ x, level })))
    .sort((a, b) => a.x - b.x);
}

/** The first place from `start` on, in the direction `step`, that is `half` clear of each leg above `level`. */
function firstClear(legs: Leg[], level: number, start: number, half: number, step: 1 | -1): number {
  let x = start;
  let at = countBefore(legs.length, (leg) => legs[leg].x < start - step * half) - (step < 0 ? 1 : 0);
  for (; legs[at] && step * (legs[at].x - x) < half; at += step) {
    if (legs[at].level > level) x = legs[at].x + step * half;
  }
  return x;
}

/** The middle of the arc, or the nearest place to it where no leg of a crossing arc runs through the label. */
function labelX({ from, to, nodeX, headX, level, upright }: Shape, width: number, legs: Leg[]): number {
  if (upright) return nodeX;
  const reach = Math.min((to - from) / 2, Math.max(LABEL_REACH, width));
  const wanted = nodeX + Math.sign(headX - nodeX) * reach;
  const half = width / 2 + SHOULDER / 2;
  const free = [
    firstClear(legs, level, Math.min(wanted, to - half), half, -1),
    firstClear(legs, level, Math.max(wanted, from + half), half, 1),
  ].filter((x) => from + half <= x && x <= to - half);
  return free.sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted))[0] ?? wanted;
}

/** Arcs that stand on the line `base` and grow up (`grow` is -1) or hang down (1). */
function drawArcs({ links }: Row, shapes: Shape[], base: number, grow: number, orient: Orient): DrawnArc[] {
  const legs = legsOf(shapes);
  return shapes.map((shape, arc) => {
    const { node, label: text, labelWidth: width } = links[arc];
    const nodeX = orient(shape.nodeX);
    const headX = orient(shape.headX);
    const y = base + grow * shape.level * LEVEL_HEIGHT;
    const tipY = base + grow * TIP;
    const bend = y - grow * CORNER;
    const turn = Math.sign(nodeX - headX) * CORNER;
    const line = shape.upright
      ? path`M${nodeX} ${y}V${tipY}`
      : path`M${headX} ${base}V${bend}Q${headX} ${y} ${headX + turn} ${y}H${nodeX - turn}` +
        path`Q${nodeX} ${y} ${nodeX} ${bend}V${tipY}`;
    const tip = path`M${nodeX} ${base}L${nodeX - 2.8} ${tipY + grow}H${nodeX + 2.8}Z`;
    return { node, line, tip, label: { text, kind: 'label', x: orient(labelX(shape, width, legs)), y, width } };
  });
}

function drawWords(
  { tree, x, width }: Row,
  top: number,
  forms: 'word' | 'repeat' | undefined,
  orient: Orient,
  measure: Measure,
): DrawnWord[] {
  const tagTop = top + (forms ? FORM_HEIGHT[forms] : 0);
  const bottom = tagTop + (tree.nodes.some(({ tag }) => tag) ? TAG_HEIGHT : 0);
  return tree.nodes.map(({ form, tag }, node) => {
    const centre = orient(x[node]);
    return {
      x: centre,
      top,
      bottom,
      width: width[node],
      form: forms && boxAt(form, forms, centre, (top + tagTop) / 2, measure),
      tag: tag ? boxAt(tag, 'tag', centre, tagTop + TAG_HEIGHT / 2 - 1, measure) : undefined,
    };
  });
}

function drawBrackets(
  { tokens }: SentenceTrees,
  { x, width }: Row,
  top: number,
  orient: Orient,
  measure: Measure,
): Bracket[] {
  return tokens.map(({ form, first, last }) => {
    const from = orient(x[first] - width[first] / 2 - 3);
    const to = orient(x[last] + width[last] / 2 + 3);
    return {
      line: path`M${from} ${top + 2}v4H${to}v-4`,
      label: boxAt(form, 'repeat', orient((x[first] + x[last]) / 2), top + 15, measure),
    };
  });
}

/** Gold above the words and each system below them, on the same positions. With no gold, every tree is above its words. */
export function layOutArcs(sentence: SentenceTrees, measure: Measure): Drawing {
  const columns = placeColumns(sentence, allTrees(sentence), measure);
  const orient: Orient = (x) => (sentence.rightToLeft ? columns.width - x : x);
  const bands: Band[] = [];
  let brackets: Bracket[] = [];
  let y = 0;
  for (const [at, row] of columns.rows.entries()) {
    const { tree } = row;
    const top = y;
    const shapes = shapesOf(row);
    const levels = shapes.reduce((highest, { level }) => Math.max(highest, level), 0);
    const arcsHeight = levels && levels * LEVEL_HEIGHT + LABEL_HEIGHT / 2;
    const above = at === 0 || !sentence.gold;
    const underSameWords = at === 1 && shapes.length > 0 && hasSameWords(tree, sentence);
    const wordsTop = top + TITLE_HEIGHT + (above ? arcsHeight : 0);
    const words = drawWords(row, wordsTop, above ? 'word' : underSameWords ? undefined : 'repeat', orient, measure);
    y = words[0]?.bottom ?? wordsTop;
    const arcs = above ? drawArcs(row, shapes, wordsTop, -1, orient) : drawArcs(row, shapes, y + 1, 1, orient);
    bands.push({ tree, top, words, arcs });
    if (at === 0 && sentence.tokens.length > 0) {
      brackets = drawBrackets(sentence, row, y, orient, measure);
      y += BRACKET_HEIGHT;
    }
    y += (above ? 0 : arcsHeight) + BAND_GAP;
  }
  return { width: columns.width, height: y, bands, brackets };
}
