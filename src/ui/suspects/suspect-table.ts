import type { Table } from '../../analysis/export/table.ts';
import type { Suspect } from '../../analysis/results.ts';

const COLUMNS: [title: string, value: (suspect: Suspect) => string | number][] = [
  ['Treebank', ({ treebank }) => treebank],
  ['File', ({ file }) => file],
  ['Line', ({ line }) => line],
  ['Sentence', ({ name }) => name],
  ['ID', ({ id }) => id],
  ['Form', ({ form }) => form],
  ['Differs in', ({ kind }) => kind],
  ['Gold UPOS', ({ gold }) => gold.upos],
  ['Gold head', ({ gold }) => `${gold.head} ${gold.headForm}`],
  ['Gold relation', ({ gold }) => gold.deprel],
  ['Proposed UPOS', ({ proposed }) => proposed.upos],
  ['Proposed head', ({ proposed }) => `${proposed.head} ${proposed.headForm}`],
  ['Proposed relation', ({ proposed }) => proposed.deprel],
  ['Votes', ({ votes }) => votes],
  ['Out of', ({ voters }) => voters],
  ['Systems', ({ systems }) => systems.join(', ')],
];

export function suspectTable(suspects: Suspect[], settings: string[]): Table {
  return {
    title: 'Suspect annotation',
    columns: COLUMNS.map(([title]) => ({ title })),
    rows: suspects.map((suspect) => COLUMNS.map(([, value]) => value(suspect))),
    settings,
  };
}
