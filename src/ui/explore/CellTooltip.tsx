import type { ReactNode } from 'react';
import type { Source } from '../../analysis/source.ts';
import { isPoint, pointOf, type Series } from '../charts/plot.ts';
import { ScoreTooltip } from '../charts/ScoreTooltip.tsx';
import { inCategory } from '../charts/scores.ts';
import { useAnswer } from '../state/answer.ts';

interface CellTooltipProps {
  title: string;
  query: Parameters<Source['crossBreakdown']>[0];
  /** Those that the scores are averaged over. */
  treebanks: string[];
  row: string;
  column: string;
  /** Each with the one point of this cell. */
  series: Series[];
}

/** Every system's score in one cell of two dimensions. Only the row that is pointed at is resampled. */
export function CellTooltip({ title, query, treebanks, row, column, series }: CellTooltipProps): ReactNode {
  const { rows, columns, filters = [], ...scope } = query;
  const { last, stale } = useAnswer('intervals', {
    ...scope,
    treebanks,
    filters: [...filters, inCategory(rows, row)],
    dimension: columns,
  });
  const intervals = stale ? undefined : last?.value;
  const signed = query.baseline !== undefined;
  const estimated = series.map(({ system, points: [point] }) => {
    if (!isPoint(point) || !intervals) return { system, points: [point] };
    const estimate = intervals.series.find((one) => one.system === system)?.cells[intervals.categories.indexOf(column)];
    // Without the p-value, which Holm's method has corrected for one row and not for the whole table.
    const withInterval = pointOf(point.score, signed ? 'difference' : 'value', estimate);
    return { system, points: [isPoint(withInterval) ? { ...withInterval, test: undefined } : point] };
  });
  return <ScoreTooltip title={title} series={estimated} at={0} signed={signed} />;
}
