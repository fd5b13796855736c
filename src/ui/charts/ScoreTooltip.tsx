import type { ReactNode } from 'react';
import { counted } from '../../base/errors.ts';
import { countText, intervalText, isPoint, type Point, pText, type Series, scoreText } from './plot.ts';
import { SystemName } from './SystemName.tsx';

/** The counts behind a point, and how sure it is. */
function pointDetails({ score, interval, test }: Point, signed: boolean): string[] {
  return [
    interval ? intervalText(interval, signed) : '',
    test ? `Holm ${pText(test.adjustedP)}` : '',
    `${countText(score.correct)} of ${countText(score.gold)}`,
    score.spread ? `SD ${scoreText(score.spread.deviation)} over ${score.spread.seeds.length} seeds` : '',
  ];
}

/** The same in one line, for a table's cell. */
export function pointHint(point: Point | string | undefined, signed = false): string | undefined {
  return isPoint(point) ? pointDetails(point, signed).filter(Boolean).join(' · ') : undefined;
}

interface ScoreTooltipProps {
  title: string;
  series: Series[];
  at: number;
  signed: boolean;
}

/** Every system's score in one category. */
export function ScoreTooltip({ title, series, at, signed }: ScoreTooltipProps): ReactNode {
  const score = series.map(({ points }) => points[at]).find(isPoint)?.score;
  return (
    <>
      <strong>{title}</strong>
      {score && score.treebanks > 1 && (
        <span className="muted"> · counts summed over {counted(score.treebanks, 'treebank')}</span>
      )}
      {score?.thin && <span className="muted"> · little data</span>}
      <table>
        <tbody>
          {series.map(({ system, points: { [at]: point } }) => (
            <tr key={system}>
              <td>
                <SystemName name={system} />
              </td>
              <td className="number">{isPoint(point) ? <strong>{scoreText(point.value, signed)}</strong> : point}</td>
              {isPoint(point) &&
                [...pointDetails(point, signed).entries()].map(([column, detail]) => (
                  <td key={column} className="number muted">
                    {detail}
                  </td>
                ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
