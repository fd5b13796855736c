import type { ReactNode } from 'react';
import { dimensionTitle } from '../../analysis/dimension-names.ts';
import type { CrossBreakdown } from '../../analysis/results.ts';
import type { Source } from '../../analysis/source.ts';
import { Exhibit, type Presentation } from '../charts/Exhibit.tsx';
import { isPoint, pointOf, scaleLength } from '../charts/plot.ts';
import { SmallMultiples } from '../charts/SmallMultiples.tsx';
import { dimensionName, inCategory, measureName, scoreAxis, tableCell } from '../charts/scores.ts';
import { useAnswer } from '../state/answer.ts';
import { useMetric, useScope } from '../state/scope.ts';
import { openSentences } from '../state/view.ts';
import { CellTooltip } from './CellTooltip.tsx';
import { MAIN_DIMENSION, useDimension, useMeasure } from './choices.tsx';

const MAX_CHARTED = 18;

function present(
  { rows, columns, series, treebanks }: CrossBreakdown,
  query: Parameters<Source['crossBreakdown']>[0],
): Presentation {
  const { baseline, metric, columns: dimension } = query;
  const signed = baseline !== undefined;
  const measure = signed ? 'difference' : 'value';
  const all = series.filter(({ system }) => system !== baseline);
  const shown = all.filter(({ cells }) => cells.flat().some((cell) => isPoint(pointOf(cell, measure))));
  const absent = all.filter((one) => !shown.includes(one)).map(({ system }) => system);
  const remarks = absent.length > 0 ? [`not given by ${absent.join(', ')}`] : [];
  const panes = rows.map(({ name }, row) => ({
    name,
    series: shown.map(({ system, cells }) => ({ system, points: cells[row].map((cell) => pointOf(cell, measure)) })),
  }));
  const lines = panes.flatMap(({ name: treebank, series }) =>
    columns.flatMap(({ name: category }, at) => {
      const points = series.map(({ points }) => points[at]);
      const words = points.find(isPoint)?.score.gold;
      return words === undefined ? [] : [{ treebank, category, words: Math.round(words), points }];
    }),
  );
  const select = (treebank: string, category: string): void =>
    openSentences([inCategory('language', treebank), inCategory(dimension, category)]);
  return {
    table: {
      title: `${measureName(measure, query)} by ${dimensionName(dimension)}, per language`,
      columns: [
        ...['Language', dimensionTitle(dimension), 'Words'].map((title) => ({ title })),
        ...shown.map(({ system }) => ({ title: system, digits: 2, signed })),
      ],
      rows: lines.map(({ treebank, category, words, points }) => [
        ...[treebank, category, words],
        ...points.map((point) => tableCell(point, signed ? [] : points)),
      ]),
      settings: remarks,
    },
    selectRow: (row) => select(lines[row].treebank, lines[row].category),
    caption: [
      ...remarks,
      'hollow points rest on under 30 words',
      columns.length > MAX_CHARTED &&
        `the chart has the first ${MAX_CHARTED} of ${columns.length} categories, and the table all`,
    ],
    chart: shown.length > 0 && (
      <SmallMultiples
        xTitle={dimensionTitle(dimension)}
        yTitle={scoreAxis(measure, metric)}
        categories={columns.slice(0, MAX_CHARTED).map(({ name }) => name)}
        panes={panes.map(({ name, series }) => ({
          name,
          series: series.map(({ system, points }) => ({ system, points: points.slice(0, MAX_CHARTED) })),
        }))}
        joined={scaleLength(dimension, columns)}
        signed={signed}
        tooltip={(pane, at, title) => (
          <CellTooltip
            series={panes[pane].series.map(({ system, points }) => ({ system, points: [points[at]] }))}
            row={panes[pane].name}
            column={columns[at].name}
            {...{ title, query, treebanks }}
          />
        )}
        onSelect={select}
      />
    ),
  };
}

export function PerLanguage(): ReactNode {
  const [columns, dimensionControl] = useDimension({
    ...MAIN_DIMENSION,
    defaults: ['distance', 'upos'],
    except: 'language',
  });
  const [{ baseline }, measureControl] = useMeasure();
  const answer = useAnswer('crossBreakdown', {
    ...useScope(),
    metric: useMetric(),
    rows: 'language',
    columns,
    baseline,
  });
  return (
    <Exhibit title="Per language" controls={[dimensionControl, measureControl]} answer={answer} present={present} />
  );
}
