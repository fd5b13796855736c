import { readFileSync } from 'node:fs';
import { tsvParse } from 'd3';
import { describe, expect, it } from 'vitest';
import { f1 } from '../../src/scoring/metrics.ts';
import { scoreRun } from '../../src/scoring/score.ts';
import { hasShared, sharedPath, sharedTreebank } from '../data.ts';

describe.skipIf(!hasShared)('the official counts', () => {
  it('are reproduced for 27 outputs of the CoNLL 2017 shared task', async () => {
    const expected = tsvParse(readFileSync(sharedPath('data/conll17/expected-counts.tsv'), 'utf8'));
    let outputs = 0;
    for (const treebank of new Set(expected.map((row) => row.treebank))) {
      const gold = await sharedTreebank('data/conll17', treebank, 'gold.conllu');
      const ofTreebank = expected.filter((row) => row.treebank === treebank);
      for (const system of new Set(ofTreebank.map((row) => row.system))) {
        const { counts } = scoreRun(gold, await sharedTreebank('data/conll17', treebank, `${system}.conllu`));
        for (const row of ofTreebank.filter((row) => row.system === system)) {
          const wanted = { correct: +row.correct, gold: +row.gold, system: +row.system_total };
          expect(counts[row.metric], `${treebank} ${system} ${row.metric}`).toMatchObject(wanted);
        }
        outputs++;
      }
    }
    expect(outputs).toBe(27);
  }, 60_000);

  const percent = (part, whole) => ((100 * part) / whole).toFixed(2);
  const results = (c) => [
    percent(c.correct, c.system),
    percent(c.correct, c.gold),
    f1(c).toFixed(2),
    c.aligned && percent(c.correct, c.aligned),
  ];
  const counts = (c) => [c.correct, c.gold, c.system, c.aligned].map(String);

  it.each([
    ['gold', 'sys1', 'sys1-expected.results', results],
    ['gold', 'sys2', 'sys2-expected.results', results],
    ['gold', 'sys-space', 'sys-space-expected.results', results],
    ['case-gold', 'case-sys', 'case-expected.results', results],
    ['func-gold', 'func-sys', 'func-expected.counts', counts],
  ])('are reproduced for the 2018 scorer’s pair %s, %s', async (gold, system, table, columns) => {
    const folder = 'data/formats/scorer-2018';
    const run = scoreRun(
      await sharedTreebank(folder, `${gold}.conllu`),
      await sharedTreebank(folder, `${system}.conllu`),
    );
    const rows = readFileSync(sharedPath(folder, table), 'utf8').trim().split('\n').slice(2);
    expect(rows).toHaveLength(13);
    for (const row of rows) {
      const [metric, ...cells] = row.split(/[ |]+/).filter(Boolean);
      expect(columns(run.counts[metric]).slice(0, cells.length), metric).toEqual(cells);
    }
  });
});
