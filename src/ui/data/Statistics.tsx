import type { ReactNode } from 'react';
import type { Table } from '../../analysis/export/table.ts';
import type { TreebankOutline } from '../../study/outline.ts';
import { DataTable } from '../charts/DataTable.tsx';
import { Panel } from '../controls/Panel.tsx';
import { ExportMenu, tableExports } from '../export/ExportMenu.tsx';

const TITLE = 'Treebank statistics';
const BASIS = 'type-token ratio and characters are those of the training file, or of gold where there is none';

/** Table 1 of Smith et al. (2018), with the numbers of words. */
function statisticsTable(treebanks: TreebankOutline[]): Table {
  const counts = ['Training sentences', 'Training words', 'Gold sentences', 'Gold words'];
  return {
    title: TITLE,
    columns: [
      { title: 'Treebank' },
      ...counts.map((title) => ({ title })),
      { title: 'Type-token ratio', digits: 3 },
      { title: 'Characters' },
    ],
    rows: treebanks.map(({ name, modelLabelled, train, gold }) => {
      const described = (train ?? gold)?.statistics;
      const sizes = [train, gold].flatMap((part) => [part?.statistics.sentences, part?.statistics.words]);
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
