import { index, max, rollup, sum } from 'd3';
import type { ReactNode } from 'react';
import { DIMENSION_TITLES } from '../../analysis/dimension-names.ts';
import type { Confusion } from '../../analysis/results.ts';
import type { Source } from '../../analysis/source.ts';
import { counted } from '../../base/errors.ts';
import { Exhibit, type Presentation } from '../charts/Exhibit.tsx';
import { HeatMap } from '../charts/HeatMap.tsx';
import { scoreText, shortCount } from '../charts/plot.ts';
import { dimensionName } from '../charts/scores.ts';
import { Segmented } from '../controls/fields.tsx';
import { Empty } from '../controls/states.tsx';
import { SeedSelect, useSeed } from '../sentences/seed.tsx';
import { useAnswer } from '../state/answer.ts';
import { useMetrics, useScope } from '../state/scope.ts';
import { openSentences, useChoice } from '../state/view.ts';
import { useSystem } from './choices.tsx';

const COLUMNS = ['deprel', 'upos', 'xpos'] as const;
const MAX_CHARTED = 24;

/** The labels that take part in the most confusions, in their order of frequency. */
function mostConfused({ labels, cells }: Confusion): string[] {
  const wrong = cells.filter(({ gold, predicted }) => gold !== predicted);
  const ends = wrong.flatMap(({ gold, predicted, words }) => [gold, predicted].map((label) => ({ label, words })));
  const involved = rollup(
    ends,
    (group) => sum(group, ({ words }) => words),
    ({ label }) => label,
  );
  const kept = labels.toSorted((a, b) => (involved.get(b) ?? 0) - (involved.get(a) ?? 0)).slice(0, MAX_CHARTED);
  return labels.filter((label) => kept.includes(label));
}

function present(confusion: Confusion, { system, column }: Parameters<Source['confusion']>[0]): Presentation {
  const { cells } = confusion;
  const totals = rollup(
    cells,
    (group) => sum(group, ({ words }) => words),
    ({ gold }) => gold,
  );
  const share = ({ gold, words }: Confusion['cells'][number]): number => (100 * words) / (totals.get(gold) ?? words);
  const wrong = cells.filter(({ gold, predicted }) => gold !== predicted);
  const listed = [...wrong, ...cells.filter(({ gold, predicted }) => gold === predicted)];
  const most = max(wrong, ({ words }) => words) ?? 1;

  const labels = mostConfused(confusion);
  const rows = labels.filter((label) => totals.get(label));
  const byPair = index(
    cells,
    ({ gold }) => gold,
    ({ predicted }) => predicted,
  );
  const matrix = rows.map((gold) => labels.map((predicted) => byPair.get(gold)?.get(predicted)));
  const name = dimensionName(column);
  return {
    table: {
      title: `${system}: confusions of ${name}s`,
      columns: [
        { title: 'Gold' },
        { title: 'Predicted' },
        { title: 'Words' },
        { title: '% of the gold label', digits: 1 },
      ],
      rows: listed.map((cell) => [cell.gold, cell.predicted, cell.words, share(cell)]),
      settings: [
        'words pooled over treebanks',
        ...(column === 'deprel' ? ['relations compared whatever the head'] : []),
      ],
    },
    selectRow: (row) => openSentences(listed[row].filters),
    caption: [
      `words pooled over treebanks${column === 'deprel' ? ', whatever their head' : ''}`,
      labels.length < confusion.labels.length &&
        `the chart has the ${labels.length} most confused of ${confusion.labels.length} labels, and the table all`,
    ],
    empty: <Empty title={`${system} has no ${name}s here`}>Choose another system or column, or remove a filter.</Empty>,
    chart: (
      <HeatMap
        rowTitle={`Gold ${name}`}
        columnTitle={`Predicted ${name}`}
        rows={rows}
        columns={labels}
        rowHeight={22}
        cells={matrix.map((row) =>
          row.map(
            (cell) =>
              cell && {
                text: shortCount(cell.words),
                strength: -Math.sqrt(cell.words / most),
                neutral: cell.gold === cell.predicted,
              },
          ),
        )}
        scale={{ title: 'Words confused (square-root scale)', from: [0, '0'], to: [-1, most.toLocaleString('en')] }}
        tooltip={(row, at) => {
          const cell = matrix[row][at];
          return (
            <>
              Gold <strong>{rows[row]}</strong>, predicted <strong>{labels[at]}</strong>
              <p className="muted">
                {(cell?.words ?? 0).toLocaleString('en')} of {counted(totals.get(rows[row]) ?? 0, 'word')}
                {cell && ` (${scoreText(share(cell), false, 1)}%)`}
              </p>
            </>
          );
        }}
        onSelect={(row, at) => openSentences(matrix[row][at]?.filters ?? [])}
      />
    ),
  };
}

export function Confusions(): ReactNode {
  const [system, systemControl] = useSystem();
  const [column, setColumn] = useChoice('column', COLUMNS, useMetrics().includes('LAS') ? 'deprel' : 'upos');
  const options = COLUMNS.map((value) => ({ value, label: DIMENSION_TITLES[value] }));
  const answer = useAnswer('confusion', { ...useScope(), seed: useSeed(), system, column });
  const controls = (
    <>
      {systemControl}
      <SeedSelect />
      <Segmented label="Confusions of" value={column} options={options} onChange={setColumn} />
    </>
  );
  return <Exhibit title="Confusions" controls={controls} answer={answer} present={present} />;
}
