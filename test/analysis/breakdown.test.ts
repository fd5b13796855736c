import { readFileSync } from 'node:fs';
import { tsvParse } from 'd3';
import { describe, expect, it } from 'vitest';
import { LiveSource } from '../../src/analysis/live-source.ts';
import { parseReport } from '../../src/analysis/report.ts';
import { ReportSource } from '../../src/analysis/report-source.ts';
import { Study } from '../../src/study/study.ts';
import { conlluText, hasShared, sharedPath } from '../data.ts';
import { imported, sharedFolder } from '../study/files.ts';
import { evaluation, randomSource, sourceOf, oneWordSentences as words } from './sources.ts';

describe.skipIf(!hasShared)('breakdowns of the CoNLL 2017 outputs', () => {
  it('equal the expected counts, with the files paired by the study', async () => {
    const train = ['en', 'ko'].map((code) =>
      imported(`${code}-ud-train.conllu`, readFileSync(sharedPath('data/treebanks', code, 'train.conllu'))),
    );
    const study = new Study();
    const { runs, systems } = await study.importFiles([...sharedFolder('data/conll17'), ...train]);
    expect([runs.length, systems]).toEqual([27, ['Stanford', 'UDPipe-baseline', 'Uppsala']]);
    const report = await study.source.report({ dimensions: ['upos', 'frequency'] });
    const found = report.systems.flatMap(({ treebank, name, by }) =>
      Object.entries(by).flatMap(([dimension, rows]) =>
        rows.map((row) => [treebank, name, dimension, row.category, row.words, row.LAS, row.HDLAS].join()),
      ),
    );
    const expected = tsvParse(readFileSync(sharedPath('data/conll17/expected-breakdowns.tsv'), 'utf8'));
    expect(found.sort()).toEqual(expected.map((row) => Object.values(row).join()).sort());

    const table = await study.source.breakdown({ metric: 'LAS', dimension: 'language' });
    const published = tsvParse(readFileSync(sharedPath('data/conll17/published-scores.tsv'), 'utf8'));
    for (const { treebank, system, LAS } of published) {
      const { cells } = table.series.find((series) => series.system === system);
      expect(cells[table.categories.findIndex(({ name }) => name === treebank)].value.toFixed(2)).toBe(LAS);
    }
  }, 60_000);
});

describe('averaging', () => {
  const source = async () =>
    new LiveSource([
      await evaluation('big', words(100), {
        'A#1': words(100, 80),
        'A#2': words(100, 90),
        B: words(100, 70),
        tagger: words(100).replaceAll('0\troot', '_\t_'),
      }),
      await evaluation('small', words(10, 10, 'Y'), { 'A#1': words(10, 2), 'A#2': words(10, 4), B: words(10, 5) }),
      await evaluation('partial', words(10), { B: words(10, 0) }),
    ]);
  const query = { metric: 'LAS', dimension: 'language' } as const;

  it('takes the mean over seeds, then over the treebanks that all systems have', async () => {
    const { series, leftOut, notes } = await (await source()).breakdown({ ...query, baseline: 'B' });
    expect(series[0].overall).toMatchObject({
      value: (85 + 30) / 2,
      correct: 88,
      gold: 110,
      treebanks: 2,
      difference: -2.5,
    });
    expect(series[0].overall.spread).toEqual({
      seeds: [1, 2],
      values: [50, 65],
      deviation: expect.closeTo(15 / Math.SQRT2),
    });
    expect(series.map(({ cells }) => cells.map((cell) => cell.value ?? cell))).toEqual([
      [85, 30, 'no run'],
      [70, 50, 0],
      ['not given', 'no run', 'no run'],
    ]);
    expect([leftOut, notes]).toEqual([['partial'], ['partial left out: A has no LAS there']]);
  });

  it('pools the words when asked', async () => {
    const { series } = await (await source()).breakdown({ ...query, average: 'micro' });
    expect(series[0].overall.value).toBe((100 * 88) / 110);
  });

  it('averages a category over the treebanks that have it, and marks one with few words', async () => {
    const { categories, series } = await (await source()).breakdown({ ...query, dimension: 'upos', systems: ['B'] });
    expect(categories).toEqual([
      { name: 'X', words: 110 },
      { name: 'Y', words: 10 },
    ]);
    expect(series[0].cells).toMatchObject([
      { value: 35, treebanks: 2, thin: false },
      { value: 50, treebanks: 1, thin: true },
    ]);
  });

  it('says that the frequency class needs a training file', async () => {
    const { categories, notes } = await (await source()).breakdown({
      ...query,
      dimension: 'frequency',
      treebanks: ['big'],
    });
    expect([categories, notes]).toEqual([[], [expect.stringContaining('needs a training file')]]);
  });
});

it('gives precision and F1 by relation, unaligned system words included', async () => {
  const source = await sourceOf(conlluText('a/X/0/root b/X/1/obj cd/X/1/obj'), {
    S: conlluText('a/X/0/root b/X/1/obj c/X/1/obj d/X/1/obj'),
  });
  const { series } = await source.breakdown({ metric: 'LAS', dimension: 'deprel' });
  expect(series[0].cells[0]).toMatchObject({ value: 50, precision: 100 / 3, f1: 40 });
  expect(series[0].overall.value).toBe((200 * 2) / 7);
});

it('labels and applies a switch', async () => {
  const source = await sourceOf(conlluText('a/X/0/root b/X/1/obl:tmod'), { S: conlluText('a/X/0/root b/X/1/obl') });
  const { categories, series, notes } = await source.breakdown({
    metric: 'LAS',
    dimension: 'deprel',
    switches: { subtypes: true },
  });
  expect([categories[0].name, series[0].overall.value, notes]).toEqual([
    'obl:tmod',
    50,
    ['relation subtypes compared'],
  ]);
  expect((await source.breakdown({ metric: 'LAS', dimension: 'deprel' })).categories[0].name).toBe('obl');
});

it('crosses two dimensions as a filter on one and a breakdown by the other do', async () => {
  const source = await randomSource(1);
  const { rows, columns, series } = await source.crossBreakdown({
    metric: 'HDLAS',
    rows: 'tagged',
    columns: 'distance',
  });
  expect(rows.map(({ name }) => name)).toEqual(['right', 'wrong']);
  for (const [row, { name }] of rows.entries()) {
    const filters = [{ kind: 'category', dimension: 'tagged', categories: [name] }];
    const filtered = await source.breakdown({ metric: 'HDLAS', dimension: 'distance', filters });
    const cells = filtered.categories.map(
      (category) => series[1].cells[row][columns.findIndex((column) => column.name === category.name)],
    );
    expect(cells).toEqual(filtered.series[1].cells);
  }
});

describe('a saved report', () => {
  it('gives the figures of the source that wrote it', async () => {
    const live = await randomSource(2);
    const saved = new ReportSource(parseReport(JSON.stringify(await live.report({})), 'report.json'));
    const { metrics, dimensions } = await live.contents();
    expect(dimensions.length).toBeGreaterThan(9);
    for (const metric of metrics.slice(2)) {
      for (const dimension of dimensions)
        expect(await saved.breakdown({ metric, dimension })).toEqual(await live.breakdown({ metric, dimension }));
    }
    expect(await saved.metricTable({})).toEqual(await live.metricTable({}));
    expect(await saved.slices({ metric: 'LAS', system: 'B' })).toEqual(
      await live.slices({ metric: 'LAS', system: 'B' }),
    );
  });

  it('needs only the documented fields, and refuses what needs the text', async () => {
    const entry = {
      name: 'stanza',
      metrics: { LAS: { correct: 3, gold: 4, system: 6 } },
      by: { upos: [{ category: 'NOUN', words: 4, LAS: 3 }] },
    };
    const saved = new ReportSource(parseReport(JSON.stringify({ systems: [entry] }), 'report.json'));
    expect((await saved.breakdown({ metric: 'LAS', dimension: 'upos' })).series).toMatchObject([
      { cells: [{ value: 75 }], overall: { value: 60 } },
    ]);
    expect((await saved.metricTable({})).series).toMatchObject([{ cells: [{ value: 60 }] }]);
    await expect(saved.metricTable({ filters: [{ kind: 'search', query: 'a' }] })).rejects.toThrow('counts only');
    expect(() => parseReport('{ "systems": [{ "name": 1 }] }', 'r.json')).toThrow(
      /^r.json: not an arclens report \(systems\[0\]\.name/,
    );
  });
});
