import type { ReactNode } from 'react';
import type { MetricTable } from '../../analysis/results.ts';
import type { Scope } from '../../analysis/source.ts';
import { isWordMetric } from '../../scoring/metrics.ts';
import { Exhibit, type Presentation } from '../charts/Exhibit.tsx';
import { averageText, isPoint, pointOf } from '../charts/plot.ts';
import { pointHint } from '../charts/ScoreTooltip.tsx';
import { tableCell } from '../charts/scores.ts';
import { useAnswer } from '../state/answer.ts';
import { useScope } from '../state/scope.ts';
import { useStudy } from '../state/study.ts';
import { openSentences } from '../state/view.ts';

const TITLE = 'All metrics';

export function AllMetrics(): ReactNode {
  const { live } = useStudy().outline.contents;
  const present = ({ metrics, series, treebanks }: MetricTable, { average }: Scope): Presentation => {
    const points = series.map(({ cells }) => cells.map((cell) => pointOf(cell, 'value')));
    const rivals = metrics.map((_, column) => points.map((row) => row[column]));
    const settings = ['in percent', ...averageText(average, treebanks.length)];
    return {
      table: {
        title: TITLE,
        columns: [{ title: 'System' }, ...metrics.map((title) => ({ title, digits: 2 }))],
        rows: series.map(({ system }, row) => [
          system,
          ...points[row].map((point, at) => tableCell(point, rivals[at])),
        ]),
        settings,
      },
      systems: series.map(({ system }) => system),
      hint: (row, column) => pointHint(points[row][column - 1]),
      select: (row, column) => {
        const metric = metrics[column - 1];
        if (!live || !isPoint(points[row][column - 1]) || !isWordMetric(metric)) return undefined;
        return () => openSentences([], { metric });
      },
      caption: ['the shared tasks’ metrics and HDLAS', ...settings],
    };
  };
  return <Exhibit title={TITLE} answer={useAnswer('metricTable', useScope())} present={present} />;
}
