import { extent, max } from 'd3';
import type { ReactNode } from 'react';
import { dimensionTitle } from '../../analysis/dimension-names.ts';
import type { CrossBreakdown } from '../../analysis/results.ts';
import type { Source } from '../../analysis/source.ts';
import { Exhibit, type Presentation } from '../charts/Exhibit.tsx';
import { HeatMap } from '../charts/HeatMap.tsx';
import { averageText, categoryText, isPoint, pointOf, scoreText, solidOrAll } from '../charts/plot.ts';
import { dimensionName, inCategory, measureName, scoreAxis, tableCell } from '../charts/scores.ts';
import { useAnswer } from '../state/answer.ts';
import { useMetric, useScope } from '../state/scope.ts';
import { openSentences } from '../state/view.ts';
import { CellTooltip } from './CellTooltip.tsx';
import { MAIN_DIMENSION, useDimension, useMeasure, useSystem } from './choices.tsx';

type Query = Parameters<Source['crossBreakdown']>[0] & { system: string };

const MAX_CHARTED = 40;

function present({ rows, columns, series, treebanks }: CrossBreakdown, query: Query): Presentation {
  const { system, metric, baseline } = query;
  const signed = baseline !== undefined;
  const measure = signed ? 'difference' : 'value';
  const cells = series.find((one) => one.system === system)?.cells ?? [];
  const points = cells.map((row) => row.map((cell) => pointOf(cell, measure)));
  const charted = points.slice(0, MAX_CHARTED).map((row) => row.slice(0, MAX_CHARTED));

  const solid = solidOrAll(charted.flat().filter(isPoint));
  const reach = max(solid, ({ value }) => Math.abs(value)) || 1;
  const [low = 0, high = 100] = signed ? [-reach, reach] : extent(solid, ({ value }) => value);
  const strength = (value: number): number =>
    signed ? value / reach : 0.08 + (0.92 * Math.max(value - low, 0)) / (high - low || 1);

  const select = (row: number, column: number): void =>
    openSentences([inCategory(query.rows, rows[row].name), inCategory(query.columns, columns[column].name)]);
  const average = [query.rows, query.columns].includes('language') ? [] : averageText(query.average, treebanks.length);
  const [rowNames, columnNames] = [rows, columns].map((axis) =>
    axis.slice(0, MAX_CHARTED).map(({ name }) => categoryText(name)),
  );
  const cut = Math.max(rows.length, columns.length) > MAX_CHARTED;
  return {
    table: {
      title: `${system}: ${measureName(measure, query)} by ${dimensionName(query.rows)} and ${dimensionName(query.columns)}`,
      columns: [
        { title: dimensionTitle(query.rows) },
        ...columns.map(({ name }) => ({ title: name, digits: 2, signed })),
      ],
      rows: points.map((row, at) => [rows[at].name, ...row.map((point) => tableCell(point))]),
      settings: average,
    },
    select: (row, column) => (isPoint(points[row][column - 1]) ? () => select(row, column - 1) : undefined),
    caption: [
      ...average,
      'outlined cells rest on under 30 words, or under half the treebanks',
      cut && `the chart has the first ${MAX_CHARTED} categories, and the table all`,
    ],
    chart: solid.length > 0 && (
      <HeatMap
        rowTitle={dimensionTitle(query.rows)}
        columnTitle={dimensionTitle(query.columns)}
        rows={rowNames}
        columns={columnNames}
        cells={charted.map((row) =>
          row.map((point) =>
            isPoint(point)
              ? { text: scoreText(point.value, signed, 1), strength: strength(point.value), hollow: point.score.thin }
              : undefined,
          ),
        )}
        scale={{
          title: scoreAxis(measure, metric),
          from: [strength(low), scoreText(low, signed, 1)],
          to: [strength(high), scoreText(high, signed, 1)],
        }}
        tooltip={(row, column) => (
          <CellTooltip
            title={`${rowNames[row]}, ${columnNames[column]}`}
            series={series.map(({ system, cells }) => ({ system, points: [pointOf(cells[row][column], measure)] }))}
            row={rows[row].name}
            column={columns[column].name}
            {...{ query, treebanks }}
          />
        )}
        onSelect={select}
      />
    ),
  };
}

export function TwoDimensions(): ReactNode {
  const [rows, rowControl] = useDimension({ ...MAIN_DIMENSION, label: 'Rows', defaults: ['upos', 'deprel'] });
  const [columns, columnControl] = useDimension({
    param: 'and',
    label: 'Columns',
    defaults: ['distance', 'length'],
    except: rows,
  });
  const [{ baseline }, measureControl] = useMeasure();
  const [system, systemControl] = useSystem(baseline);
  const answer = useAnswer('crossBreakdown', { ...useScope(), metric: useMetric(), rows, columns, baseline, system });
  const controls = [systemControl, rowControl, columnControl, measureControl];
  return <Exhibit title="Two dimensions" controls={controls} answer={answer} present={present} />;
}
