import type { Cell, Table, TableColumn } from '../analysis/export/table.ts';
import { isScore, type Score } from '../analysis/results.ts';
import type { Entry, Section } from './eval-sections.ts';

/** A figure that some entries have beside their score. */
interface Extra extends TableColumn {
  of(score: Score, entry: Entry): Cell | undefined;
}

function withInterval(value: number, bounds?: { low: number; high: number } | null): Cell & object {
  return { value, interval: bounds ? [bounds.low, bounds.high] : undefined };
}

const SPREAD: Extra = { title: 'SD over seeds', digits: 2, of: ({ spread }) => spread?.deviation };
const BOTH_SIDES: Extra[] = [
  { title: 'precision', digits: 2, of: ({ precision }) => precision },
  { title: 'F1', digits: 2, of: ({ f1 }) => f1 },
];
const P_VALUE: Extra = { title: 'p (Holm)', digits: 4, of: (_, { estimate }) => estimate?.difference?.adjustedP };
const COMPARISON: Extra[] = [
  {
    title: 'change',
    digits: 2,
    signed: true,
    of: ({ difference }, { estimate }) =>
      difference === undefined ? undefined : withInterval(difference, estimate?.difference),
  },
  P_VALUE,
];

function extraCell(extra: Extra, entry: Entry): Cell {
  return (isScore(entry.cell) ? extra.of(entry.cell, entry) : undefined) ?? null;
}

function shown(extra: Extra, cell: Cell): Cell {
  return extra === P_VALUE && typeof cell === 'number' && cell < 0.0001 ? '<0.0001' : (cell ?? '');
}

function extrasIn(entries: Entry[], extras: Extra[]): Extra[] {
  return extras.filter((extra) => entries.some((entry) => extraCell(extra, entry) !== null));
}

function withBaseline(settings: string[], baseline?: string): string[] {
  return baseline === undefined ? settings : [...settings, `changes are from ${baseline}`];
}

/** For people: a column for each system, with the best of each row in bold. */
export function wideTable({ title, dimension, systems, rows, settings }: Section, baseline?: string): Table {
  const extras = systems.map((system, at) =>
    extrasIn(
      rows.map(({ entries }) => entries[at]),
      [SPREAD, ...(system === baseline ? [] : COMPARISON), ...(dimension === 'deprel' ? BOTH_SIDES : [])],
    ),
  );
  const columns = [
    ...(dimension ? [{ title: dimension }, { title: 'words', digits: 0 }] : [{ title: 'metric' }]),
    ...systems.flatMap((system, at) => [{ title: system, digits: 2 }, ...extras[at]]),
  ];
  const body = rows.map(({ metric, category = 'all', words = null, entries }) => {
    const values = entries.map(({ cell }) => (isScore(cell) ? cell.value : Number.NEGATIVE_INFINITY));
    const best = new Set(values).size > 1 ? Math.max(...values) : undefined;
    const cells = entries.flatMap((entry, at) => {
      const { cell, estimate } = entry;
      if (!isScore(cell)) return [cell === 'not given' ? null : cell, ...extras[at].map(() => '')];
      const score = { ...withInterval(cell.value, estimate), bold: cell.value === best };
      return [score, ...extras[at].map((extra) => shown(extra, extraCell(extra, entry)))];
    });
    return [...(dimension ? [category, words] : [metric]), ...cells];
  });
  return { title, columns, rows: body, settings: withBaseline(settings, baseline) };
}

/** For programs: all sections in one table, with a row for each score. */
export function longTable(sections: Section[], baseline?: string): Table {
  const allEntries = sections.flatMap(({ rows }) => rows.flatMap(({ entries }) => entries));
  const extras: Extra[] = [
    { title: 'correct', of: ({ correct }) => correct },
    { title: 'gold', of: ({ gold }) => gold },
    { title: 'score', digits: 2, of: ({ value }, { estimate }) => withInterval(value, estimate) },
    ...extrasIn(allEntries, [SPREAD, ...COMPARISON]),
    ...BOTH_SIDES,
  ];
  const rows = sections.flatMap(({ dimension = '', systems, rows }) =>
    rows.flatMap(({ metric, category = '', entries }) =>
      entries.map((entry, at) => [
        ...[systems[at], metric, dimension, category],
        ...extras.map((extra) => extraCell(extra, entry)),
      ]),
    ),
  );
  const columns = [...['system', 'metric', 'dimension', 'category'].map((title) => ({ title })), ...extras];
  const settings = [...new Set(sections.flatMap(({ settings }) => settings))];
  return { title: 'Scores', columns, rows, settings: withBaseline(settings, baseline) };
}
