import { expect, it } from 'vitest';
import { tableToCsv } from '../../src/analysis/export/csv.ts';
import { TABLE_FORMATS } from '../../src/analysis/export/formats.ts';
import { markUp } from '../../src/analysis/export/table.ts';
import { effectTable, gridObservations, settingsTable, topTable } from '../../src/study/grid-tables.ts';
import { bootstrapTrials, genreTable, protocolTable } from '../../src/study/lab-tables.ts';
import { plantedGrid } from './lab-results.ts';

const grid = plantedGrid();
const lines = (table) => markUp(table, String, String).map((row) => row.join('|'));

it('shows the default and the best setting after their controls, under both protocols', () => {
  expect(lines(protocolTable(grid)).slice(1)).toEqual(
    [
      ['source 1.4 (control)|held-out protocol|90.00', ''],
      ['source 1.4 (control)|paper’s protocol (optimistic)|90.00', ''],
      ['bootstrap 1.4.1.4|held-out protocol|96.00', '+6.00'],
      ['bootstrap 1.4.1.4|paper’s protocol (optimistic)|98.00', '+8.00'],
      ['source 2.2 (control)|held-out protocol|90.00', ''],
      ['source 2.2 (control)|paper’s protocol (optimistic)|90.00', ''],
      ['bootstrap 2.2.2.2|held-out protocol|93.00', '+3.00'],
      ['bootstrap 2.2.2.2|paper’s protocol (optimistic)|95.00', '+5.00'],
    ].map(([start, gain]) => `${start} ± 0.14|${start.slice(-5)} ± 0.14|not given|0.00 ± 0.00|${gain}`),
  );
});

it('splits the variance among the orders as it was planted', () => {
  // BT's steps are twice ST's, so it has four fifths.
  expect(lines(effectTable(grid, 'overall')).slice(1, 5)).toEqual([
    'Source emission order (SE)|held-out protocol|93.75|93.75|93.75|93.75|0.0',
    'Source tag order (ST)|held-out protocol|93.00|93.50|94.00|94.50|20.0',
    'Bootstrap emission order (BE)|held-out protocol|93.75|93.75|93.75|93.75|0.0',
    'Bootstrap tag order (BT)|held-out protocol|92.25|93.25|94.25|95.25|80.0',
  ]);
});

it('gives the tree the same table whatever order the trials finished in', () => {
  const reversed = { ...grid, trials: grid.trials.toReversed() };
  expect(gridObservations(reversed, 'paper', 'known')).toEqual(gridObservations(grid, 'paper', 'known'));
});

it('calls the paper’s protocol optimistic in every format, and only that one', () => {
  const tablesOf = (protocol) => {
    const trials = bootstrapTrials(grid, protocol).slice(0, 2);
    return [topTable(grid, protocol, 'known'), settingsTable(grid, trials), genreTable(grid, trials)];
  };
  for (const { write } of Object.values(TABLE_FORMATS)) {
    for (const table of tablesOf('paper')) expect(write(table)).toContain('optimistic');
    for (const table of tablesOf('held-out')) expect(write(table)).not.toContain('optimistic');
  }
});

it('gives a deviation a column of its own in CSV', () => {
  const [header, all] = tableToCsv(genreTable(grid, [grid.trials[0]])).split('\n');
  expect(header).toMatch(/^Genre,Overall,Overall SD,Known,Known SD,Unknown,% unknown,/);
  expect(all).toMatch(/^All,90.00,0.14,90.00,0.14,,0.00,/);
});

it('says of a genre that the tested folds lack that it has no words', () => {
  const trial = { ...grid.trials[0], tallies: grid.trials[0].tallies.map(([news]) => [news, [0, 0, 0, 0]]) };
  expect(lines(genreTable(grid, [trial])).at(-1)).toBe('lore|no words|no words|no words|no words');
});
