import { extent, line, scaleLinear } from 'd3';
import type { ReactNode } from 'react';
import { type Effect, PREDICTORS } from '../../study/grid-tables.ts';
import { MAX_ORDER, PROTOCOL_LABELS, PROTOCOLS } from '../../study/tagger-settings.ts';
import { ChartFrame, type Drawing } from '../charts/ChartFrame.tsx';
import { Marker, systemColour } from '../charts/Marker.tsx';
import { AxisTitle, bandLabels, centreOf, Grid, legend } from '../charts/marks.tsx';
import { scoreText, tickCount } from '../charts/plot.ts';

const ORDERS = Array.from({ length: MAX_ORDER }, (_, at) => at + 1);
const LEFT = 20;
const AXIS_WIDTH = 44;
const MIN_PANE = 200;
const TOP = 48;
const BOTTOM = TOP + 152;
const HEIGHT = BOTTOM + 42;

interface EffectChartProps {
  effects: Effect[];
  axis: string;
  /** Gets a rule such as `BT 3`. */
  onSelect(rule: string): void;
}

/** A pane for each of the four orders, with a line for each protocol. */
export function EffectChart({ effects, axis, onSelect }: EffectChartProps): ReactNode {
  const [least = 0, most = 100] = extent(effects.flatMap(({ means }) => means.map(({ mean }) => mean)));
  const y = scaleLinear([least, most], [BOTTOM, TOP]).nice(tickCount([BOTTOM, TOP]));
  const places = PREDICTORS.flatMap((predictor, pane) => ORDERS.map((order) => ({ predictor, pane, order })));
  const entries = [...new Set(effects.map(({ protocol }) => protocol))].map((protocol) => ({
    name: PROTOCOL_LABELS[protocol],
    sign: (x: number, y: number) => <Marker index={PROTOCOLS.indexOf(protocol)} x={x} y={y} />,
  }));

  const draw = (available: number): Drawing => {
    const paneWidth = Math.max(MIN_PANE, Math.floor((available - LEFT) / PREDICTORS.length));
    const bands = { left: AXIS_WIDTH, step: (paneWidth - AXIS_WIDTH) / MAX_ORDER, count: MAX_ORDER };
    const width = LEFT + PREDICTORS.length * paneWidth;
    const x = (order: number): number => centreOf(bands, order - 1);
    const marks = (
      <>
        {legend(entries, LEFT + AXIS_WIDTH, width).marks}
        {PREDICTORS.map(({ name, title }, pane) => (
          <g key={name} transform={`translate(${LEFT + pane * paneWidth} 0)`}>
            <text x={AXIS_WIDTH} y={TOP - 12} fontWeight={600}>
              {title}
            </text>
            <Grid bands={bands} y={y} signed={false} />
            {bandLabels(ORDERS.map(String), bands, 'below', BOTTOM + 2).marks}
            <AxisTitle x={(AXIS_WIDTH + paneWidth) / 2} y={HEIGHT - 6}>
              {name}
            </AxisTitle>
          </g>
        ))}
        {effects.map(({ protocol, predictor, means }) => {
          const index = PROTOCOLS.indexOf(protocol);
          const path = line()(means.map(({ order, mean }) => [x(order), y(mean)])) ?? '';
          return (
            <g
              key={protocol + predictor.name}
              transform={`translate(${LEFT + PREDICTORS.indexOf(predictor) * paneWidth} 0)`}
            >
              <path className="series-line" d={path} style={{ stroke: systemColour(index) }} />
              {means.map(({ order, mean }) => (
                <Marker key={order} index={index} x={x(order)} y={y(mean)} />
              ))}
            </g>
          );
        })}
        <AxisTitle x={12} y={(TOP + BOTTOM) / 2} upright>
          {axis}
        </AxisTitle>
      </>
    );
    const targets = places.map(({ predictor, pane, order }) => ({
      x: LEFT + pane * paneWidth + x(order) - bands.step / 2,
      y: TOP,
      width: bands.step,
      height: BOTTOM - TOP,
      label: `${predictor.title} ${order}`,
    }));
    return { width, height: HEIGHT, marks, targets, columns: MAX_ORDER };
  };

  const tooltip = (at: number): ReactNode => {
    const { predictor, order } = places[at];
    return (
      <>
        <strong>
          {predictor.title} {order}
        </strong>
        <table>
          <tbody>
            {effects
              .filter((effect) => effect.predictor === predictor)
              .map(({ protocol, means, explained }) => (
                <tr key={protocol}>
                  <td>{PROTOCOL_LABELS[protocol]}</td>
                  <td className="number">
                    {scoreText(means.find((each) => each.order === order)?.mean ?? Number.NaN)}
                  </td>
                  <td className="muted number">
                    {predictor.name} explains {explained.toFixed(0)}%
                  </td>
                </tr>
              ))}
          </tbody>
        </table>
      </>
    );
  };
  const select = (at: number): void => onSelect(`${places[at].predictor.name} ${places[at].order}`);
  return <ChartFrame label="Mean accuracy by order" draw={draw} tooltip={tooltip} onSelect={select} />;
}
