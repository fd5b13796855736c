import { describe, expect, it } from 'vitest';
import { layOutArcs } from '../../../src/analysis/trees/arc-layout.ts';
import { FONT_SIZE } from '../../../src/analysis/trees/drawing.ts';
import { scoredTrees } from '../../../src/analysis/trees/from-runs.ts';
import { parsedTrees } from '../../../src/analysis/trees/from-treebank.ts';
import { nestingLevels } from '../../../src/analysis/trees/nesting.ts';
import { layOutTopDown } from '../../../src/analysis/trees/top-down-layout.ts';
import { Random } from '../../../src/base/random.ts';
import { scoreRun } from '../../../src/scoring/score.ts';
import { conllu, conlluText, hasShared, sharedTreebank } from '../../data.ts';
import { pick, randomTree, spoil, written } from '../../scoring/random-trees.ts';
import { caseTrees, measure, writtenTrees } from './examples.ts';

const numbers = (path) => path.match(/-?[\d.]+/g).map(Number);

function textsOf({ bands, brackets }) {
  const words = bands.flatMap((band) => band.words.flatMap(({ form, tag }) => [form, tag]));
  return [...words, ...[...bands.flatMap(({ arcs }) => arcs), ...brackets].map(({ label }) => label)].filter(Boolean);
}

/** Pairs of texts that overlap, and texts that leave the drawing. */
function collisions(drawing) {
  const boxes = textsOf(drawing).map(({ text, kind, x, y, width }) => {
    const half = FONT_SIZE[kind] / 2;
    return { text, left: x - width / 2, right: x + width / 2, top: y - half, bottom: y + half };
  });
  const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const inside = (a) => a.left >= 0 && a.right <= drawing.width && a.top >= 0 && a.bottom <= drawing.height;
  return boxes.flatMap((a, at) => [
    ...(inside(a) ? [] : [`${a.text} is outside`]),
    ...boxes.flatMap((b, other) => (other > at && overlap(a, b) ? [`${a.text} overlaps ${b.text}`] : [])),
  ]);
}

/** The arcs of each tree as they are drawn: between the words that the ends of each line are nearest to. */
function drawnHeads({ bands }) {
  return bands.map(({ words, arcs }) => {
    const nearest = (x) => words.findIndex((word) => Math.abs(word.x - x) <= word.width / 2 + 0.1);
    return arcs.map(({ line, tip }) => [nearest(numbers(tip)[0]), nearest(numbers(line)[0])]);
  });
}

/** Random trees with wrong arcs, cycles, several roots, and other tokens and sentence breaks. */
async function randomSentence(random) {
  const letters = pick(random, ['abcdefghijkl', 'אבגדהוזחטיכל']);
  const forms = Array.from({ length: 2 + random.below(25) }, () => letters.slice(0, 1 + random.below(12)));
  const gold = randomTree(random, forms);
  for (const word of gold) if (random.next() < 0.2) word.deprel = 'compound:a-long-subtype';
  const text = forms.join('');
  const cuts = [...text].map((letter) => (random.next() < 0.2 ? `${letter} ` : letter));
  const retokenised = randomTree(random, cuts.join('').trim().split(' '));
  const split = [randomTree(random, forms.slice(0, 1)), randomTree(random, forms.slice(1))];
  const systems = [[spoil(random, gold, 0.3)], [retokenised], split].map((sentences) => sentences.map(written));
  return writtenTrees(written(gold), random.shuffle(systems));
}

describe('on random trees', async () => {
  const random = new Random(7);
  const sentences = [];
  for (let trial = 0; trial < 120; trial++) sentences.push(await randomSentence(random));

  it.each([
    ['arcs', layOutArcs],
    ['top-down', layOutTopDown],
  ])('%s: no text overlaps or is cut off, and every word has its arc', (_, layOut) => {
    for (const sentence of sentences) {
      const drawing = layOut(sentence, measure);
      expect(collisions(drawing)).toEqual([]);
      for (const { tree, words, arcs } of drawing.bands) {
        expect(arcs.map(({ node }) => node)).toEqual([...tree.nodes.keys()]);
        const xs = words.map(({ x }) => (sentence.rightToLeft ? -x : x));
        expect(xs).toEqual(xs.toSorted((a, b) => a - b));
      }
    }
  });

  it('runs each arc from its head to its dependent, on positions that all trees share', () => {
    for (const sentence of sentences) {
      const drawing = layOutArcs(sentence, measure);
      const expected = drawing.bands.map(({ tree }) =>
        tree.nodes.map(({ head }, node) => [node, typeof head === 'number' ? head : node]),
      );
      expect(drawnHeads(drawing)).toEqual(expected);
      for (const { tree, words } of drawing.bands) {
        const aligned = tree.nodes.flatMap(({ position }, node) => (position === undefined ? [] : [[position, node]]));
        expect(aligned.map(([, node]) => words[node].x)).toEqual(aligned.map(([at]) => drawing.bands[0].words[at].x));
      }
    }
  });

  it('puts each word of a top-down tree under its head', () => {
    for (const sentence of sentences) {
      const [{ tree, words }] = layOutTopDown(sentence, measure).bands;
      const steps = tree.nodes.flatMap(({ head }, node) =>
        head === 'root' ? [] : [words[node].top - words[head].top],
      );
      expect(new Set(steps).size).toBe(1);
      expect(steps[0]).toBeGreaterThan(0);
    }
  });
});

it('makes an arc no higher for being long', async () => {
  const chain = Array.from({ length: 30 }, (_, at) => `w/X/${at}/dep`);
  const [{ arcs }] = layOutArcs(await writtenTrees([...chain, 'w/X/1/dep'].join(' '), []), measure).bands;
  const heights = [...new Set(arcs.slice(1).map(({ label }) => label.y))];
  expect(heights).toHaveLength(2);
  expect(heights[0] - heights[1]).toBeLessThan(25);
});

it('draws gold above the words and systems below, but parses with no gold above', async () => {
  const side = ({ words, arcs }) => (arcs[0].label.y < words[0].top ? 'above' : 'below');
  const text = 'Rain/NOUN/2/nsubj fell/VERB/0/root';
  const scored = layOutArcs(await writtenTrees(text, [[text], [text]]), measure);
  expect(scored.bands.map(side)).toEqual(['above', 'below', 'below']);
  const treebank = await conllu(conlluText(text));
  const parses = ['a', 'b'].map((name) => ({ name, treebank }));
  expect(layOutArcs(parsedTrees(parses, 0), measure).bands.map(side)).toEqual(['above', 'above']);
});

describe.skipIf(!hasShared)('awkward sentences', () => {
  it.each([layOutArcs, layOutTopDown])('rtl: word 1 is at the right edge', async (layOut) => {
    const [{ words }] = layOut(await caseTrees('rtl'), measure).bands;
    const xs = words.map(({ x }) => x);
    expect(xs).toEqual(xs.toSorted((a, b) => b - a));
  });

  it('long: the shortest arc keeps the height and the room that it has in a short sentence', async () => {
    const shortest = ({ bands: [{ arcs, words }] }) => words[0].top - Math.max(...arcs.map(({ label }) => label.y));
    const drawing = layOutArcs(await caseTrees('long'), measure);
    expect(drawing.bands[0].arcs).toHaveLength(121);
    expect(shortest(drawing)).toBe(shortest(layOutArcs(await caseTrees('base.gold'), measure)));
    expect(collisions(drawing)).toEqual([]);
  });

  it('crossing: no leg runs through a label', async () => {
    const [{ arcs }] = layOutArcs(await caseTrees('crossing'), measure).bands;
    const legs = arcs.flatMap(({ line, tip, label }) => [line, tip].map((end) => ({ x: numbers(end)[0], y: label.y })));
    const struck = arcs.filter(({ label }) =>
      legs.some(({ x, y }) => y < label.y && Math.abs(x - label.x) < label.width / 2),
    );
    expect(struck.map(({ label }) => label.text)).toEqual([]);
  });

  it('cycle: both arcs are drawn', async () => {
    const sentence = await caseTrees('base.gold', 'cycle.sys');
    expect(drawnHeads(layOutArcs(sentence, measure))[1].slice(0, 2).join(' ')).toBe('0,1 1,0');
    expect(layOutTopDown(sentence, measure).bands[1].arcs).toHaveLength(5);
  });

  it('two-roots: both come from no word', async () => {
    const [, system] = drawnHeads(layOutArcs(await caseTrees('base.gold', 'two-roots.sys'), measure));
    expect(system.filter(([node, head]) => node === head)).toHaveLength(2);
  });

  it('mwt-unsplit: the whole token stands under the bracket of its two words', async () => {
    const { bands, brackets } = layOutArcs(await caseTrees('mwt.gold', 'mwt-unsplit.sys'), measure);
    const [gold, system] = bands.map(({ words }) => words);
    expect([brackets[0].label.text, system[2].form.text]).toEqual(['du', 'du']);
    expect([brackets[0].label.x, system[2].x]).toEqual(new Array(2).fill((gold[2].x + gold[3].x) / 2));
  });

  it.each([layOutArcs, layOutTopDown])('398 words of Arabic do not collide', async (layOut) => {
    const gold = await sharedTreebank('data/formats/very-long-sentence.ar.NC.conllu');
    const sentence = scoredTrees(gold, 0, [{ name: 'itself', run: scoreRun(gold, gold) }]);
    expect([sentence.words.length, sentence.rightToLeft]).toEqual([398, true]);
    expect(collisions(layOut(sentence, measure))).toEqual([]);
  });
});

it('puts each arc one level above the highest of the shorter ones that it overlaps', () => {
  const random = new Random(3);
  const extents = Array.from({ length: 300 }, (_, shorter) => {
    // Half of them crowd together, so that high stacks stand beside low ones.
    const from = random.below(random.next() < 0.5 ? 3000 : 100_000);
    return { from, to: from + Math.ceil(1.03 ** shorter) + shorter, upright: false };
  });
  const levels = nestingLevels(extents);
  const under = ({ from, to }, arc) =>
    levels.filter((_, at) => at < arc && extents[at].from < to && from < extents[at].to);
  expect(levels).toEqual(extents.map((extent, arc) => 1 + Math.max(0, ...under(extent, arc))));
});
