import type { ReactNode } from 'react';
import type { Table } from '../../analysis/export/table.ts';
import type { TreebankOutline } from '../../study/outline.ts';
import { DataTable } from '../charts/DataTable.tsx';
import { Panel } from '../controls/Panel.tsx';
import { ExportMenu, tableExports } from '../export/ExportMenu.tsx';

const TITLE = 'Treebank statistics';
const PARTS = [
  { key: 'train', name: 'Training' },
  { key: 'gold', name: 'Gold' },
] as const;
const BASIS = 'type-token ratio and characters are those of the training file, or of gold where there is none';

/** Table 1 of Smith et al. (2018), with the numbers of words. */
function statisticsTable(treebanks: TreebankOutline[]): Table {
  const parts = PARTS.filter(({ key }) => treebanks.some((treebank) => treebank[key]));
  const counts = parts.flatMap(({ name }) => [`${name} sentences`, `${name} words`]);
  return {
    title: TITLE,
    columns: [
      { title: 'Treebank' },
      ...counts.map((title) => ({ title })),
      { title: 'Type-token ratio', digits: 3 },
      { title: 'Characters' },
    ],
    rows: treebanks.map((treebank) => {
      const { name, modelLabelled, train, gold } = treebank;
      const described = (train ?? gold)?.statistics;
      const sizes = parts.flatMap(({ key }) => [treebank[key]?.statistics.sentences, treebank[key]?.statistics.words]);
      const figures = [...sizes, described?.typeTokenRatio, described?.characters];
      return [modelLabelled ? `${name} (model-labelled)` : name, ...figures.map((figure) => figure ?? null)];
    }),
    settings: [BASIS],
  };
}

export function Statistics({ treebanks }: { treebanks: TreebankOutline[] }): ReactNode {
  const table = statisticsTable(treebanks);
  return (
    <Panel title={TITLE} actions={<ExportMenu of={TITLE} actions={tableExports(() => table)} />}>
      <DataTable table={table} />
      <p className="caption">The {BASIS}.</p>
    </Panel>
  );
}
