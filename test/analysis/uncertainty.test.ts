import { describe, expect, it } from 'vitest';
import { LiveSource } from '../../src/analysis/live-source.ts';
import { resampleTotals } from '../../src/analysis/resample.ts';
import { holm, mcNemar } from '../../src/analysis/significance.ts';
import { Random } from '../../src/base/random.ts';
import { align } from '../../src/scoring/align.ts';
import { conllu, conlluText } from '../data.ts';
import { evaluation, randomSource, sourceOf, oneWordSentences as words } from './sources.ts';

const query = { metric: 'LAS', dimension: 'language' } as const;

it('gives McNemar’s exact p', () => {
  expect(mcNemar(1, 9)).toBeCloseTo((2 * (1 + 10)) / 2 ** 10, 12);
  expect(mcNemar(6, 0)).toBeCloseTo(2 / 2 ** 6, 12);
  expect([mcNemar(0, 0), mcNemar(7, 7)]).toEqual([1, 1]);
  // With continuity correction z = (197 − 1) / √10001 = 1.96.
  expect(mcNemar(5099, 4902)).toBeCloseTo(0.05, 3);
});

it('corrects by Holm’s method', () => {
  const expected = [4 * 0.01, 3 * 0.03, 3 * 0.03, 5 * 0.005, 0.7];
  expect(holm([0.01, 0.04, 0.03, 0.005, 0.7])).toEqual(expected);
  expect(holm([0.6, 0.9])).toEqual([1, 1]);
});

describe('the bootstrap', () => {
  it('totals each resample as drawing sentence by sentence does', () => {
    const dense = [
      [3, 0, 900, 1, 7],
      [1, 1, 1, 1, 1],
    ];
    const series = dense.map((counts) => Int32Array.from(counts.flatMap((count, at) => (count ? [at, count] : []))));
    const steps = resampleTotals(series, 5, 100, new Random(4));
    let step = steps.next();
    while (!step.done) step = steps.next();
    const random = new Random(4);
    const draws = Array.from({ length: 100 }, () => dense[0].map(() => random.below(5)));
    const expected = dense.map((counts) => draws.map((drawn) => drawn.reduce((total, at) => total + counts[at], 0)));
    expect(series.map((counts) => [...step.value.get(counts)])).toEqual(expected);
  });

  it('covers a known truth 95% of the time, and finds a difference that is not there 5% of the time', async () => {
    const random = new Random(5);
    const sentence = ['w/X/0/root', ...Array(7).fill('w/X/1/obj')].join(' ');
    const gold = await conllu(conlluText(...Array(150).fill(sentence)));
    const alignment = align(gold, gold);
    const values = [...gold.deprel.values, 'dep'];
    const trial = async (resamplingSeed) => {
      const treebank = (name) => {
        // Errors cluster in hard sentences, for all systems alike: resampling words would give too narrow an interval.
        const hardness = gold.comments.map(() => 2 * random.next());
        const run = (system, rate) => {
          const ids = gold.deprel.ids.map((id, word) => (random.next() < rate * hardness[word >> 3] ? 2 : id));
          return { system, seed: 1, alignment: { ...alignment, system: { ...gold, deprel: { ids, values } } } };
        };
        return { name, gold, runs: [run('A', 0.4), run('twin', 0.4), run('better', 0.3)] };
      };
      const source = new LiveSource([treebank('one'), treebank('two')]);
      const [a, twin, better] = (
        await source.intervals({ ...query, dimension: 'deprel', baseline: 'A', resamples: 399, resamplingSeed })
      ).series;
      const covers = ({ low, high }, truth) => low <= truth && truth <= high;
      return [
        covers(a.overall, 60),
        covers(a.cells[0], 60),
        covers(better.overall.difference, 10),
        twin.overall.difference.p > 0.05,
      ];
    };
    const trials = await Promise.all(Array.from({ length: 500 }, (_, at) => trial(at)));
    // The standard error of a rate of 95% over 500 trials is 1 point.
    for (const check of [0, 1, 2, 3]) {
      const rate = trials.filter((outcome) => outcome[check]).length / trials.length;
      expect(Math.abs(rate - 0.95), `check ${check}: ${rate}`).toBeLessThan(0.025);
    }
  }, 60_000);

  it('is paired: equal systems differ by nothing in every resample', async () => {
    const source = await sourceOf(words(50), { A: words(50, 25), B: words(50, 25) });
    const { series } = await source.intervals({ ...query, baseline: 'A' });
    expect(series[1].overall.high - series[1].overall.low).toBeGreaterThan(20);
    expect(series[1].overall.difference).toEqual({ value: 0, low: 0, high: 0, p: 1, adjustedP: 1 });
  });

  it('resamples F1, and the mean over seeds, pooled or not', async () => {
    const [gold, split] = ['a/X/0/root bc/X/1/obj', 'a/X/0/root b/X/1/obj c/X/1/obj'].map((one) =>
      conlluText(one, one),
    );
    const seeds = await evaluation('seeds', words(6), { 'S#1': words(6), 'S#2': words(6, 0) });
    const source = new LiveSource([await evaluation('split', gold, { S: split }), seeds]);
    const exactly = (value) => ({ low: expect.closeTo(value), high: expect.closeTo(value) });
    expect((await source.intervals(query)).series).toMatchObject([
      { cells: [exactly(40), exactly(50)], overall: exactly(45) },
    ]);
    const pooled = { ...query, average: 'micro' };
    expect((await source.intervals(pooled)).series[0].overall).toEqual(
      exactly((await source.breakdown(pooled)).series[0].overall.value),
    );
  });

  it('lets a clear difference survive a large table, but not one word', async () => {
    const outputs = Object.fromEntries(Array.from({ length: 9 }, (_, at) => [`S${at}`, words(400, 400 - 40 * at)]));
    const { cells } = await (await sourceOf(words(400), outputs)).pairwise({ metric: 'LAS' });
    expect(cells[0][0]).toBeNull();
    expect(cells[0][1].adjustedP).toBeLessThan(0.001);
    expect(cells[1][0]).toMatchObject({ value: -10, low: -cells[0][1].high, adjustedP: cells[0][1].adjustedP });
    const tiny = await sourceOf(words(1), { A: words(1), B: words(1, 0) });
    expect((await tiny.pairwise({ metric: 'LAS' })).cells[0][1].p).toBe(1);
  });

  it('gives a treebank the same interval whatever else is chosen', async () => {
    const source = await randomSource(6);
    const { series } = await source.intervals(query);
    const alone = await source.intervals({ ...query, treebanks: ['two'], systems: ['B'] });
    expect(alone.series[0].cells).toEqual([series[1].cells[1]]);
  });

  it('gives way to later queries', async () => {
    const source = await randomSource(7);
    const order = [];
    const ask = (name, answer) => answer.then(() => order.push(name));
    await Promise.all([
      ask('first', source.intervals(query)),
      ask('second', source.intervals(query)),
      ask('quick', source.breakdown(query)),
    ]);
    expect(order).toEqual(['quick', 'second', 'first']);
  });
});
