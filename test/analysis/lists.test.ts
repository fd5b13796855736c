import { describe, expect, it } from 'vitest';
import { conlluText } from '../data.ts';
import { randomSource, sourceOf } from './sources.ts';

const GOLD = [
  'I/PRON/2/nsubj eat/VERB/0/root rice/NOUN/2/obj daily/ADV/2/advmod',
  'go/VERB/0/root home/NOUN/1/obl',
  'ok/INTJ/0/root',
];
const changed = (...changes) => changes.reduce((text, [from, to]) => text.replace(from, to), GOLD.join('|')).split('|');
const A = changed(['NOUN/1/obl', 'NOUN/1/obj'], ['ADV/2/advmod', 'ADJ/3/amod']);
const B = changed(['NOUN/1/obl', 'NOUN/1/obj'], ['ok/INTJ/0/root', 'o/X/0/root k/X/1/dep']);
const C = changed(['NOUN/1/obl', 'NOUN/1/obj'], ['ADV/2/advmod', 'ADJ/3/amod'], ['2/nsubj', '3/nsubj']);
const source = () => sourceOf(conlluText(...GOLD), { A: conlluText(...A), B: conlluText(...B), C: conlluText(...C) });
const metric = 'LAS';

describe('comparing', () => {
  it('counts the words and sentences that each of two systems wins', async () => {
    expect(await (await source()).agreement({ metric, a: 'B', b: 'C' })).toMatchObject({
      ...{ bothRight: { words: 3 }, onlyA: { words: 2 }, onlyB: { words: 1 }, neither: { words: 1 } },
      sentences: { a: 1, b: 1, tied: 1 },
    });
  });

  it('finds the ceiling of an oracle ensemble', async () => {
    const { ceiling, systems, unsolved } = await (await source()).oracle({ metric });
    expect([ceiling.correct, ceiling.gold, unsolved.words]).toEqual([6, 7, 1]);
    expect(systems.map(({ score, alone }) => [score.correct, alone.words])).toEqual([
      [5, 0],
      [5, 1],
      [4, 0],
    ]);
  });
});

describe('errors', () => {
  it('are put down to tokenisation, then tagging', async () => {
    const { series } = await (await source()).causes({});
    expect(series.map(({ tokenisation, tagging, other }) => [tokenisation.words, tagging.words, other.words])).toEqual([
      [0, 1, 1],
      [1, 0, 1],
      [0, 1, 2],
    ]);
  });

  it('fill a confusion matrix', async () => {
    const { cells } = await (await source()).confusion({ system: 'B', column: 'deprel' });
    const confused = cells
      .filter(({ gold, predicted }) => gold !== predicted)
      .map(({ gold, predicted, words }) => [gold, predicted, words]);
    expect(confused).toEqual([
      ['obl', 'obj', 1],
      ['root', '(unaligned)', 1],
    ]);
  });

  it('fall into patterns', async () => {
    expect((await (await source()).patterns({ system: 'A' })).patterns).toMatchObject([
      {
        kind: 'head and label',
        upos: 'ADV',
        gold: { deprel: 'advmod', headUpos: 'VERB' },
        predicted: { deprel: 'amod', headUpos: 'NOUN' },
        share: 50,
      },
      { kind: 'label', gold: { deprel: 'obl' }, predicted: { deprel: 'obj' } },
    ]);
  });

  it('rank slices by the errors beyond the rate of the other words', async () => {
    const { slices } = await (await source()).slices({ metric, system: 'A' });
    // Both errors are among the three words whose head is to their left.
    expect(slices[0]).toMatchObject({
      dimension: 'direction',
      category: 'head left',
      words: 3,
      errors: 2,
      excess: 2,
      cost: 200 / 7,
    });
  });
});

it('opens exactly the words behind every number', async () => {
  const random = await randomSource(8);
  const scope = { metric, filters: [{ kind: 'category', dimension: 'upos', categories: ['DET'], exclude: true }] };
  const query = { ...scope, system: 'B', limit: 60 };
  const { bothRight, onlyA, onlyB, neither } = await random.agreement({ ...scope, a: 'A', b: 'B' });
  const oracle = await random.oracle(scope);
  const groups = [
    ...[bothRight, onlyA, onlyB, neither, oracle.unsolved, ...oracle.systems.map(({ alone }) => alone)],
    ...(await random.confusion({ ...query, column: 'deprel' })).cells,
    ...(await random.confusion({ ...query, column: 'upos' })).cells,
    ...(await random.patterns(query)).patterns,
    ...(await random.slices(query)).slices,
    ...(await random.causes(scope)).series.flatMap(({ tagging, other }) => [tagging, other]),
  ];
  expect(groups.length).toBeGreaterThan(100);
  for (const { words, filters } of groups) {
    const list = await random.sentences({ metric, filters: [...scope.filters, ...filters], limit: 0 });
    expect(list.words, JSON.stringify(filters)).toBe(words);
  }
});

describe('the sentence list', () => {
  const order = async (query) =>
    (await (await source()).sentences({ metric, ...query })).rows.map(({ sentence }) => sentence);

  it('gives each system’s wrong words, and where the systems differ', async () => {
    const { rows } = await (await source()).sentences({ metric });
    expect(rows.map(({ wrong, disagreement }) => [wrong, disagreement])).toEqual([
      [[[4], [], [1, 4]], 2],
      [[[2], [2], [2]], 0],
      [[[], [1], []], 1],
    ]);
  });

  it('sorts and pages', async () => {
    expect(await order({ sort: 'disagreement' })).toEqual([0, 2, 1]);
    expect(await order({ sort: 'errors', systems: ['B'] })).toEqual([1, 2, 0]);
    expect(await order({ sort: 'wins', systems: ['A', 'B'] })).toEqual([2]);
    expect(await order({ offset: 1, limit: 1 })).toEqual([1]);
    expect(await order({ around: { treebank: 't', sentence: 2 }, limit: 2 })).toEqual([1, 2]);
  });

  it('lists a treebank that has no runs', async () => {
    const { rows } = await (await sourceOf(conlluText(...GOLD))).sentences({
      metric,
      filters: [{ kind: 'search', query: 'home' }],
    });
    expect(rows).toMatchObject([{ name: '2', line: 6, marked: [2], wrong: [] }]);
  });

  it('is exported from gold or from a system', async () => {
    const filters = [{ kind: 'verdict', metric: 'Words', correct: false }];
    expect(await (await (await source()).conllu({ filters })).text()).toBe(conlluText(GOLD[2]));
    expect(await (await (await source()).conllu({ filters, system: 'B' })).text()).toBe(conlluText(B[2]));
  });

  it('opens trees, and refuses a sentence that is not there', async () => {
    const { systems } = await (await source()).trees({ treebank: 't', sentence: 2, systems: ['B'] });
    expect(systems[0].nodes.map(({ form }) => form)).toEqual(['o', 'k']);
    await expect((await source()).trees({ treebank: 't', sentence: 3 })).rejects.toThrow('no sentence 4');
  });
});

it('ranks suspect annotation by how far the systems agree against it', async () => {
  expect((await (await source()).suspects({})).rows).toMatchObject([
    { form: 'home', line: 7, kind: 'label', proposed: { head: 1, deprel: 'obj' }, systems: ['A', 'B', 'C'], votes: 3 },
    {
      form: 'daily',
      kind: 'head and label',
      proposed: { head: 3, headForm: 'rice', deprel: 'amod', upos: 'ADV' },
      votes: 2,
      voters: 3,
    },
    { form: 'daily', kind: 'tag', gold: { upos: 'ADV' }, proposed: { head: 2, upos: 'ADJ' } },
  ]);
  expect((await (await source()).suspects({ systems: ['A'] })).total).toBe(0);
});
