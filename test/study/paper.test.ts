import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { withFindings } from '../../scripts/findings.ts';
import { ReportSource } from '../../src/analysis/report-source.ts';
import { planRuns } from '../../src/cli/study-plans.ts';
import { jobKey } from '../../src/jobs/job-key.ts';
import { parserJob } from '../../src/jobs/plan.ts';
import { runJob } from '../../src/jobs/run-job.ts';
import { startWasm } from '../../src/neural/backend.ts';
import { besidePaper, queryFor } from '../../src/study/paper/beside.ts';
import { systemsOf, TABLE_3, TABLE_4, TABLE_5, TABLE_6 } from '../../src/study/paper/published.ts';
import { cellsOf } from '../../src/study/study-file/cells.ts';
import { readStudyFile } from '../../src/study/study-file/read-study-file.ts';
import { PAPER_TREEBANKS } from '../../src/study/ud/list.ts';
import { fileAt, hasShared, sharedPath } from '../data.ts';

const at = (path) => join(import.meta.dirname, '../..', path);
const SHIPPED = JSON.parse(readFileSync(at('public/studies/smith-2018.json'), 'utf8'));
const cellsIn = async (path) => cellsOf(await readStudyFile(fileAt(at(path))), path);

describe('the paper’s tables beside ours', () => {
  const run = (name, treebank, las) => ({
    name,
    treebank,
    metrics: { LAS: { correct: las, gold: 100, system: 100 } },
    by: {},
  });
  const tableOf = async (published, ...systems) =>
    besidePaper(published, await new ReportSource({ systems }).breakdown(queryFor(published)));
  const titles = ({ columns }) => columns.map(({ title }) => title);

  it('averages over the languages that every system has, and marks what is not comparable', async () => {
    const runs = [run('BASELINE', 'Korean', 50), run('BASELINE', 'Finnish', 40), run('+EXT', 'Korean', 62)];
    const korean = await tableOf(TABLE_3, ...runs);
    expect(titles(korean)).toEqual(['System', 'Ours ‡', 'Paper', 'Δ ours ‡', 'Δ paper']);
    expect(korean.rows.slice(0, 3)).toEqual([
      ['BASELINE', 50, 67.7, '', ''],
      ['+EXT', 62, 76.1, 12, expect.closeTo(8.4)],
      ['+CHAR', 'not run', 78.3, '', expect.closeTo(10.6)],
    ]);
    const both = await tableOf(TABLE_3, ...runs, run('+EXT', 'Finnish', 60));
    expect([titles(both)[1], both.rows[1][1], both.rows[1][3]]).toEqual(['Ours †‡', 61, 16]);
  });

  it('sets each language beside the paper’s value for it', async () => {
    const table = await tableOf(TABLE_5, run('COMBINED', 'Russian', 70), run('COMBINED', 'Korean', 77));
    expect(titles(table).filter((title) => title.includes('†'))).toEqual(['Chinese †', 'Finnish †', 'Russian †']);
    expect(table.rows[3]).toEqual(['COMBINED', '+CH-500', 'not run', 75.8, 'not run', 84.7, 77, 79.4, 70, 82.5]);
  });
});

it('states the paper’s protocol for every system of its tables', async () => {
  const cells = await cellsIn('studies/smith-2018-exact.json');
  const published = [TABLE_3, TABLE_4, TABLE_6].flatMap(({ groups }) => systemsOf(groups.flat()));
  expect(new Set(cells.map(({ system }) => system))).toEqual(new Set(published));
  expect(
    new Set(cells.map(({ treebank: { ud, release } }) => ({ repository: ud, release })).map(JSON.stringify)),
  ).toEqual(new Set(PAPER_TREEBANKS.map(JSON.stringify)));
  expect(cells).toHaveLength(16 * 9 * 3);
  for (const { settings } of cells) expect(settings).toMatchObject({ epochs: 30, loss: 'hinge', lstmSize: 125 });
});

describe('the shipped counts', () => {
  it('give the mean of the five best epochs that each run recorded', () => {
    for (const { metrics, record } of SHIPPED.systems) {
      const best = record.history.map(({ las }) => las).sort((a, b) => b - a);
      const mean = best.slice(0, 5).reduce((sum, las) => sum + las) / 5;
      expect((100 * metrics.LAS.correct) / metrics.LAS.gold).toBeCloseTo(mean, 8);
    }
  });

  it('are those in the findings', async () => {
    const page = readFileSync(at('docs/smith-2018.md'), 'utf8');
    const cells = (text) => text.replace(/[ -]/g, '');
    expect(cells(await withFindings(page, SHIPPED))).toBe(cells(page));
  });

  it.skipIf(!hasShared)(
    'are of the study file’s runs, whose first epoch comes out the same today',
    async () => {
      const cells = await cellsIn('studies/smith-2018.json');
      // The study file looks for the data two folders up.
      const plans = await planRuns(cells, sharedPath('../any/studies/study.json'), at('nowhere'));
      const planOf = ({ name, treebank, seed }) =>
        plans.find((plan) => plan.system === name && plan.treebank === treebank && plan.settings.seed === seed);
      for (const run of SHIPPED.systems) expect(run.record.key).toBe(await jobKey(parserJob(planOf(run))));

      const [smallest] = SHIPPED.systems
        .filter(({ name }) => name === 'BASELINE')
        .sort((a, b) => planOf(a).files.train.size - planOf(b).files.train.size);
      const { spec, files } = parserJob(planOf(smallest));
      await startWasm();
      const stopAtEpoch = (event) => {
        if (event.kind === 'epoch') throw event;
      };
      const { las, loss } = smallest.record.history[0];
      await expect(runJob(spec, files, stopAtEpoch)).rejects.toMatchObject({ las, loss });
    },
    120_000,
  );
});
