import type { ReactNode } from 'react';
import type { Cell } from '../../analysis/export/table.ts';
import { Exhibit, type Presentation } from '../charts/Exhibit.tsx';
import { averageText, intervalText, isPoint, type Point, pText, scoreText } from '../charts/plot.ts';
import {
  intervalSettings,
  type Scores,
  type ScoresQuery,
  SIGNIFICANCE_LEVEL,
  seriesOf,
  tableCell,
  useScores,
} from '../charts/scores.ts';
import { useStudy } from '../state/study.ts';

function seedCells(point: Point | string): Cell[] {
  const spread = isPoint(point) ? point.score.spread : undefined;
  return spread ? [spread.deviation, spread.values.map((value) => scoreText(value)).join(', ')] : ['', ''];
}

function Finding({ difference, a, b }: { difference: Point; a: string; b: string }): ReactNode {
  const { value, interval, test } = difference;
  const [ahead, behind] = value < 0 ? [b, a] : [a, b];
  let reading = value === 0 ? 'They score the same.' : `${ahead} is ahead of ${behind}.`;
  if (test && value !== 0) {
    reading =
      test.p < SIGNIFICANCE_LEVEL
        ? `${ahead} is ahead of ${behind} by more than sampling error.`
        : 'The difference is within sampling error.';
  }
  return (
    <div className="finding">
      <strong className="number">{scoreText(value, true)}</strong>
      <p>
        {reading}
        <br />
        <span className="muted number">
          {interval && test ? `95% interval ${intervalText(interval, true)}, ${pText(test.p)}` : '\u00a0'}
        </span>
      </p>
    </div>
  );
}

/** The overall scores of A and B, which are the query's systems, and whether they really differ. */
export function Verdict({ query }: { query: ScoresQuery }): ReactNode {
  const { live } = useStudy().outline.contents;
  const present = (scores: Scores, { metric, average }: ScoresQuery): Presentation => {
    const series = seriesOf(scores, 'value', []);
    const systems = series.map(({ system }) => system);
    const points = series.map(({ overall }) => overall);
    const difference = seriesOf(scores, 'difference', [])[0].overall;
    const hasSeeds = points.some((point) => isPoint(point) && point.score.spread);
    const about = [...averageText(average, scores.treebanks.length), ...intervalSettings(scores)];
    const test = isPoint(difference) && difference.test;
    const rows: Cell[][] = [
      ...series.map(({ system, overall }) => [
        system,
        tableCell(overall, points),
        ...(hasSeeds ? seedCells(overall) : []),
      ]),
      ['Difference', tableCell(difference), ...(hasSeeds ? ['', ''] : [])],
    ];
    return {
      table: {
        title: `${metric}: ${systems.join(' against ')}`,
        columns: [
          { title: 'System' },
          { title: metric, digits: 2 },
          ...(hasSeeds ? [{ title: 'SD over seeds', digits: 2 }, { title: 'Each seed' }] : []),
        ],
        rows,
        settings: [...about, ...(test ? [`for the difference, ${pText(test.p)}`] : [])],
      },
      lead: isPoint(difference) && <Finding difference={difference} a={systems[0]} b={systems[1]} />,
      systems,
      withIntervals: live ? [1] : [],
      caption: [...about, hasSeeds && 'scores are means over seeds, whose spread is apart from sampling error'],
    };
  };
  return <Exhibit title={query.metric} answer={useScores(query)} present={present} />;
}
