import { extent, scaleLinear } from 'd3';
import type { ReactNode } from 'react';
import { estimate, formatEstimate, type LabResult, type Trial } from '../../study/lab-result.ts';
import { ACCURACY_NAMES, type Accuracy, controlOf, gainOf, protocolsOf, trialLabel } from '../../study/lab-tables.ts';
import { PROTOCOL_LABELS, PROTOCOLS } from '../../study/tagger-settings.ts';
import { ChartFrame, type Drawing } from '../charts/ChartFrame.tsx';
import { Marker, systemColour } from '../charts/Marker.tsx';
import { AxisTitle, widest } from '../charts/marks.tsx';
import { scoreText } from '../charts/plot.ts';
import { TrialTooltip } from './TrialTooltip.tsx';
import { ticksAcross, UprightGrid } from './UprightGrid.tsx';

const TOP = 24;
const ROW = 26;
const AXIS_HEIGHT = 38;
const MIN_PANE = 280;
/** At the right of a pane, for a figure and its gain. */
const FIGURES = 108;

interface ProtocolChartProps {
  result: LabResult;
  trials: Trial[];
  accuracy: Accuracy;
}

/** A pane for each protocol on one scale, where a line leads from its control to each tagger. */
export function ProtocolChart({ result, trials, accuracy }: ProtocolChartProps): ReactNode {
  const protocols = protocolsOf(result);
  const names = [...new Set(trials.map(trialLabel))];
  const points = trials.flatMap((trial) => {
    const figure = estimate(trial, accuracy);
    const [row, pane] = [names.indexOf(trialLabel(trial)), protocols.indexOf(trial.protocol)];
    return figure ? { trial, row, pane, deviation: 0, ...figure, gain: gainOf(result, trial, accuracy) } : [];
  });
  const [least = 0, most = 100] = extent(points.flatMap(({ mean, deviation }) => [mean - deviation, mean + deviation]));
  const bottom = TOP + names.length * ROW;
  const y = (row: number): number => TOP + (row + 0.5) * ROW;

  const draw = (available: number): Drawing => {
    const left = widest(names) + 24;
    const paneWidth = Math.max(MIN_PANE, Math.floor((available - left) / protocols.length));
    const span = paneWidth - FIGURES - 16;
    const x = scaleLinear([Math.max(least - 0.02, 0), Math.min(most + 0.02, 100)], [0, span]).nice(ticksAcross(span));
    const width = left + protocols.length * paneWidth;
    const marks = (
      <>
        {names.map((name, row) => (
          <g key={name} transform={`translate(0 ${y(row)})`}>
            {row % 2 === 0 && <rect className="band" y={-ROW / 2} width={width} height={ROW} />}
            <text x={8} dy="0.35em">
              {name}
            </text>
          </g>
        ))}
        {protocols.map((protocol, pane) => (
          <g key={protocol} transform={`translate(${left + pane * paneWidth} 0)`}>
            <text y={12} fontWeight={600}>
              {PROTOCOL_LABELS[protocol]}
            </text>
            <UprightGrid x={x} top={TOP} bottom={bottom} />
          </g>
        ))}
        {points.map(({ trial, row, pane, mean, deviation, gain }) => {
          const index = PROTOCOLS.indexOf(trial.protocol);
          const stroke = systemColour(index);
          return (
            <g key={`${row} ${pane}`} transform={`translate(${left + pane * paneWidth} ${y(row)})`}>
              {gain !== undefined && <line className="gain" x1={x(mean - gain)} x2={x(mean)} style={{ stroke }} />}
              <line className="whisker" x1={x(mean - deviation)} x2={x(mean + deviation)} style={{ stroke }} />
              <Marker index={index} x={x(mean)} y={0} hollow={trial === controlOf(result, trial)} />
              <text className="number" x={paneWidth - FIGURES + 32} dy="0.35em" textAnchor="end" fontWeight={600}>
                {scoreText(mean)}
              </text>
              <text className="number tick" x={paneWidth - FIGURES + 76} dy="0.35em" textAnchor="end">
                {gain !== undefined && scoreText(gain, true)}
              </text>
            </g>
          );
        })}
        <AxisTitle x={(left + width - FIGURES) / 2} y={bottom + AXIS_HEIGHT - 5}>
          {`${ACCURACY_NAMES[accuracy]}, %`}
        </AxisTitle>
      </>
    );
    const targets = points.map(({ trial, row, pane }) => ({
      x: left + pane * paneWidth - 8,
      y: TOP + row * ROW,
      width: paneWidth - 16,
      height: ROW,
      label: `${names[row]}, ${PROTOCOL_LABELS[trial.protocol]}: ${formatEstimate(estimate(trial, accuracy))}`,
    }));
    return { width, height: bottom + AXIS_HEIGHT, marks, targets, columns: protocols.length };
  };
  return (
    <ChartFrame label="Taggers by protocol" draw={draw} tooltip={(at) => <TrialTooltip trial={points[at].trial} />} />
  );
}
