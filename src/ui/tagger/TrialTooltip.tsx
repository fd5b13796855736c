import type { ReactNode } from 'react';
import { estimate, formatEstimate, MEASURES, type Trial } from '../../study/lab-result.ts';
import { MEASURE_TITLES, trialLabel } from '../../study/lab-tables.ts';
import { PROTOCOL_LABELS } from '../../study/tagger-settings.ts';

export function TrialTooltip({ trial }: { trial: Trial }): ReactNode {
  const rows = [
    ...MEASURES.map((measure) => [MEASURE_TITLES[measure], formatEstimate(estimate(trial, measure))]),
    ['Training (shared)', `${trial.sharedSeconds.toFixed(1)} s`],
    ['Testing', `${trial.seconds.toFixed(2)} s`],
    ['Memory', `${(trial.bytes / 1e6).toFixed(1)} MB`],
  ];
  return (
    <>
      <strong>{trialLabel(trial)}</strong>
      <div className="muted">{PROTOCOL_LABELS[trial.protocol]}</div>
      <table>
        <tbody>
          {rows.map(([name, figure]) => (
            <tr key={name}>
              <td>{name}</td>
              <td className="number">{figure}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
