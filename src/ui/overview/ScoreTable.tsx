import type { ReactNode } from 'react';
import { picksWords } from '../../analysis/comparison.ts';
import type { Cell, TableColumn } from '../../analysis/export/table.ts';
import { Exhibit, type Presentation } from '../charts/Exhibit.tsx';
import { averageText, isPoint, type Point } from '../charts/plot.ts';
import { pointHint } from '../charts/ScoreTooltip.tsx';
import {
  inCategory,
  intervalSettings,
  type Scores,
  type ScoresQuery,
  seriesOf,
  tableCell,
  useScores,
} from '../charts/scores.ts';
import { useStudy } from '../state/study.ts';
import { openSentences } from '../state/view.ts';

interface Column extends TableColumn {
  /** Per system. */
  points: (Point | string)[];
  /** The treebank that it is about, if only one. */
  treebank?: string;
  withInterval?: boolean;
  /** It holds the standard deviation over seeds instead of the score. */
  spread?: boolean;
}

function columnsOf(scores: Scores, { baseline, average, metric }: ScoresQuery): Column[] {
  const names = scores.categories.map(({ name }) => name);
  const series = seriesOf(scores, 'value', names);
  const points = series.map(({ overall }) => overall);
  const differences = seriesOf(scores, 'difference', []).map(({ system, overall }) =>
    system === baseline ? '' : overall,
  );
  const mean = average === 'micro' ? 'Pooled' : 'Mean';
  const hasSeeds = points.some((point) => isPoint(point) && point.score.spread);
  const byTreebank = names.map((name, at) => ({
    title: name,
    treebank: name,
    points: series.map(({ points }) => points[at]),
  }));
  return [
    { title: names.length > 1 ? mean : (names[0] ?? metric), points, withInterval: true },
    ...(hasSeeds ? [{ title: 'SD over seeds', points, spread: true }] : []),
    ...(series.length > 1
      ? [{ title: 'Δ baseline', points: differences, signed: true, withInterval: names.length === 1 }]
      : []),
    ...(names.length > 1 ? byTreebank : []),
  ];
}

function cellOf({ points, signed, spread, withInterval }: Column, row: number): Cell {
  const point = points[row];
  if (spread) return isPoint(point) ? (point.score.spread?.deviation ?? '') : '';
  return tableCell(isPoint(point) && !withInterval ? { ...point, interval: undefined } : point, signed ? [] : points);
}

/** Systems by treebanks. `query` is the breakdown by language. */
export function ScoreTable({ query }: { query: ScoresQuery }): ReactNode {
  const { live } = useStudy().outline.contents;
  const present = (scores: Scores, query: ScoresQuery): Presentation => {
    const systems = scores.categories.length > 0 ? scores.series.map(({ system }) => system) : [];
    const columns = columnsOf(scores, query);
    const pointAt = (row: number, column: number): Point | string | undefined => columns[column - 1]?.points[row];
    const kind = query.filters?.some(picksWords) ? 'correct ÷ gold words within the filters' : 'F1';
    const about = [`${kind}, in percent`, ...averageText(query.average, scores.treebanks.length)];
    const against = systems.length > 1 ? [`the baseline is ${query.baseline}`] : [];
    return {
      table: {
        title: `${query.metric} scores`,
        columns: [{ title: 'System' }, ...columns.map(({ title, signed }) => ({ title, signed, digits: 2 }))],
        rows: systems.map((system, row) => [system, ...columns.map((column) => cellOf(column, row))]),
        settings: [...about, ...against, ...intervalSettings(scores)],
      },
      systems,
      withIntervals: columns.flatMap(({ withInterval }, at) => (live && withInterval ? [at + 1] : [])),
      hint: (row, column) => pointHint(pointAt(row, column), columns[column - 1]?.signed),
      select: (row, column) => {
        if (!live || !isPoint(pointAt(row, column)) || columns[column - 1].spread) return undefined;
        const { treebank } = columns[column - 1];
        return () => openSentences(treebank === undefined ? [] : [inCategory('language', treebank)]);
      },
      caption: [...about, ...against, systems.length > 1 && 'best in bold'],
    };
  };
  return <Exhibit title={`${query.metric} scores`} answer={useScores(query)} present={present} />;
}
