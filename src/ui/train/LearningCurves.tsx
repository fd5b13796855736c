import { extent, groups, line, range, scaleLinear } from 'd3';
import { type ReactNode, useRef } from 'react';
import type { Table } from '../../analysis/export/table.ts';
import { ChartFrame, type Drawing } from '../charts/ChartFrame.tsx';
import { Marker, systemColour } from '../charts/Marker.tsx';
import { AxisTitle, centreOf, Grid, legend, systemEntries } from '../charts/marks.tsx';
import { SystemName } from '../charts/SystemName.tsx';
import { Panel } from '../controls/Panel.tsx';
import { ExportMenu, imageExports, tableExports } from '../export/ExportMenu.tsx';
import { useDataNotes, useSystemIndex } from '../state/scope.ts';
import type { RunRow } from './run-rows.ts';

/** One run's dev LAS after each epoch so far. */
interface Curve {
  system: string;
  seed: number;
  scores: number[];
}

const LEFT = 44;
const PLOT_HEIGHT = 180;
const AXIS_HEIGHT = 40;
const MIN_TICK_GAP = 24;

/** One chart for each treebank. */
export function LearningCurves({ runs }: { runs: RunRow[] }): ReactNode {
  return (
    <div className="curves">
      {groups(runs, ({ treebank }) => treebank).map(([treebank, own]) => {
        // A run that is being trained again shows its new curve.
        const latest = new Map(own.map((run) => [`${run.system} ${run.seed}`, run]));
        const curves = Array.from(latest.values(), ({ system, seed, history }) => ({
          system,
          seed,
          scores: history.map(({ las }) => las),
        }));
        const epochs = Math.max(...own.map(({ epochs }) => epochs));
        return <CurveChart key={treebank} treebank={treebank} curves={curves} epochs={epochs} />;
      })}
    </div>
  );
}

function drawCurves(curves: Curve[], epochs: number, width: number, indexOf: (system: string) => number): Drawing {
  const key = legend(systemEntries(curves, indexOf), LEFT, width);
  const top = key.height + 12;
  const bottom = top + PLOT_HEIGHT;
  const bands = { left: LEFT, step: (width - LEFT) / epochs, count: epochs };
  const [low = 1, high = 99] = extent(curves.flatMap(({ scores }) => scores));
  const y = scaleLinear([Math.max(0, low - 1), Math.min(100, high + 1)], [bottom, top]).nice(5);
  const path = line<number>((_, at) => centreOf(bands, at), y);
  const marks = (
    <>
      {key.marks}
      <Grid bands={bands} y={y} signed={false} />
      {range(1, epochs + 1, Math.ceil(MIN_TICK_GAP / bands.step)).map((epoch) => (
        <text key={epoch} className="tick number" x={centreOf(bands, epoch - 1)} y={bottom + 16} textAnchor="middle">
          {epoch}
        </text>
      ))}
      <AxisTitle x={(LEFT + width) / 2} y={bottom + AXIS_HEIGHT - 6}>
        Epoch
      </AxisTitle>
      <AxisTitle x={11} y={(top + bottom) / 2} upright>
        Dev LAS (%)
      </AxisTitle>
      {curves.map(({ system, seed, scores }) => (
        <g key={`${system} ${seed}`} style={{ stroke: systemColour(indexOf(system)) }}>
          <path className="series-line" d={path(scores) ?? ''} />
          {scores.length > 0 && (
            <Marker index={indexOf(system)} x={centreOf(bands, scores.length - 1)} y={y(scores[scores.length - 1])} />
          )}
        </g>
      ))}
    </>
  );
  const targets = range(epochs).map((at) => ({
    x: LEFT + at * bands.step,
    y: top,
    width: bands.step,
    height: PLOT_HEIGHT,
    label: `Epoch ${at + 1}`,
  }));
  return { width, height: bottom + AXIS_HEIGHT, marks, targets, columns: epochs };
}

function CurveChart({ treebank, curves, epochs }: { treebank: string; curves: Curve[]; epochs: number }): ReactNode {
  const indexOf = useSystemIndex();
  const notes = useDataNotes()([treebank]);
  const body = useRef<HTMLDivElement>(null);
  const title = `Dev LAS by epoch: ${treebank}`;
  const table = (): Table => ({
    title,
    columns: [{ title: 'System' }, { title: 'Seed' }, { title: 'Epoch' }, { title: 'Dev LAS', digits: 2 }],
    rows: curves.flatMap(({ system, seed, scores }) => scores.map((las, at) => [system, seed, at + 1, las])),
    settings: notes,
  });
  const exports = [...imageExports(() => body.current?.querySelector('svg'), { title, notes }), ...tableExports(table)];
  const tooltip = (at: number): ReactNode => (
    <>
      <strong>Epoch {at + 1}</strong>
      <table>
        <tbody>
          {curves.map(({ system, seed, scores }) => (
            <tr key={`${system} ${seed}`}>
              <td>
                <SystemName name={system} />
              </td>
              <td className="muted">{seed > 1 && `seed ${seed}`}</td>
              <td className="number">{scores[at]?.toFixed(2) ?? '–'}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
  return (
    <Panel title={title} actions={<ExportMenu of={title} actions={exports} />}>
      <div ref={body}>
        <ChartFrame label={title} draw={(width) => drawCurves(curves, epochs, width, indexOf)} tooltip={tooltip} />
      </div>
    </Panel>
  );
}
