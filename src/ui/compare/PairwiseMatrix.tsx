import { max } from 'd3';
import type { ReactNode } from 'react';
import { DEFAULT_RESAMPLES } from '../../analysis/bootstrap.ts';
import type { Pairwise } from '../../analysis/results.ts';
import type { WordQuery } from '../../analysis/source.ts';
import { Exhibit, type Presentation } from '../charts/Exhibit.tsx';
import { HeatMap } from '../charts/HeatMap.tsx';
import { averageText, intervalText, pText, scoreText } from '../charts/plot.ts';
import { bootstrapText, SIGNIFICANCE_LEVEL } from '../charts/scores.ts';
import { useAnswer } from '../state/answer.ts';

type Choose = (a: string, b: string) => void;

function present(
  { systems, cells, treebanks }: Pairwise,
  { metric, average }: WordQuery,
  onChoose: Choose,
): Presentation {
  const pairs = cells.flatMap((row, a) =>
    row.flatMap((difference, b) => (difference && a < b ? [{ a, b, ...difference }] : [])),
  );
  const reach = max(pairs, ({ value }) => Math.abs(value)) || 1;
  const compare = (a: number, b: number): void => onChoose(systems[a], systems[b]);
  const reading = `filled cells are significant at ${SIGNIFICANCE_LEVEL} after Holm’s correction over ${pairs.length} pairs`;
  return {
    table: {
      title: `${metric} differences of all pairs`,
      columns: [
        { title: 'A' },
        { title: 'B' },
        { title: 'A less B', digits: 2, signed: true },
        { title: 'p', digits: 4 },
        { title: 'Holm p', digits: 4 },
      ],
      rows: pairs.map(({ a, b, value, low, high, p, adjustedP }) => [
        ...[systems[a], systems[b]],
        ...[{ value, interval: [low, high] as const, bold: adjustedP < SIGNIFICANCE_LEVEL }, p, adjustedP],
      ]),
      settings: [
        ...averageText(average, treebanks.length),
        bootstrapText(DEFAULT_RESAMPLES),
        reading.replace('filled cells', 'bold figures'),
      ],
    },
    selectRow: (row) => compare(pairs[row].a, pairs[row].b),
    caption: [reading, 'choose one to compare that pair above'],
    chart: (
      <HeatMap
        rowTitle="System A"
        columnTitle="System B"
        rows={systems}
        columns={systems}
        rowHeight={32}
        cells={cells.map((row) =>
          row.map((difference) => {
            if (!difference) return undefined;
            const bold = difference.adjustedP < SIGNIFICANCE_LEVEL;
            const strength = Math.sign(difference.value) * (0.25 + (0.75 * Math.abs(difference.value)) / reach);
            return { text: scoreText(difference.value, true), strength, bold, hollow: !bold };
          }),
        )}
        scale={{ title: 'A less B', from: [-1, scoreText(-reach, true)], to: [1, scoreText(reach, true)] }}
        tooltip={(a, b) => {
          const difference = cells[a][b];
          return (
            <>
              <strong>{`${systems[a]} less ${systems[b]}`}</strong>
              {difference && (
                <p className="muted number">
                  {`${scoreText(difference.value, true)} ${intervalText(difference, true)}, ${pText(difference.p)}; Holm ${pText(difference.adjustedP)}`}
                </p>
              )}
            </>
          );
        }}
        onSelect={compare}
      />
    ),
  };
}

export function PairwiseMatrix({ query, onChoose }: { query: WordQuery; onChoose: Choose }): ReactNode {
  return (
    <Exhibit
      title="Differences of all pairs"
      answer={useAnswer('pairwise', query)}
      present={(pairwise, asked) => present(pairwise, asked, onChoose)}
    />
  );
}
