import { line, max, range, type ScaleLinear } from 'd3';
import type { ReactNode } from 'react';
import type { Interval } from '../../analysis/results.ts';
import { useSystemIndex } from '../state/scope.ts';
import { Marker, systemColour } from './Marker.tsx';
import { isPoint, type Series, tickCount } from './plot.ts';
import { fitText, textWidth } from './text.ts';

export const FONT_SIZE = 11;
const LINE_HEIGHT = 18;
const MAX_NAME_WIDTH = 160;

/** The horizontal bands of a plot's categories. */
export interface Bands {
  left: number;
  step: number;
  count: number;
}

export const centreOf = ({ left, step }: Bands, at: number): number => left + (at + 0.5) * step;
export const rightOf = ({ left, step, count }: Bands): number => left + count * step;

/** The narrowest band, given the `least` that a label needs. Systems that stand side by side need more. */
export function minStep(series: Series[], joined: number, least: number): number {
  return joined ? least : Math.max(least, 8 + 4.5 * series.length);
}

/** Shades every other band, so that the points of one category hold together. */
export function Stripes({ bands, top, bottom }: { bands: Bands; top: number; bottom: number }): ReactNode {
  const stripes = range(1, bands.count, 2).map(
    (at) => `M${bands.left + at * bands.step},${top}h${bands.step}V${bottom}h${-bands.step}z`,
  );
  return <path className="band" d={stripes.join('')} />;
}

interface GridProps {
  bands: Bands;
  y: ScaleLinear<number, number>;
  signed: boolean;
}

export function Grid({ bands, y, signed }: GridProps): ReactNode {
  const ticks = tickCount(y.range());
  const label = y.tickFormat(ticks, signed ? '+~f' : '~f');
  return y.ticks(ticks).map((tick) => (
    <g key={tick} transform={`translate(0 ${Math.round(y(tick)) + 0.5})`}>
      <line className={signed && tick === 0 ? 'zero' : 'grid'} x1={bands.left} x2={rightOf(bands)} />
      <text className="tick number" x={bands.left - 6} dy="0.35em" textAnchor="end">
        {tick === 0 ? 0 : label(tick)}
      </text>
    </g>
  ));
}

/** More lines than this leave no room for their intervals, which are then in the tooltip and the table. */
export const MAX_LINES_WITH_WHISKERS = 4;

/** An end that lies beyond the axis is cut there, and gets an arrowhead. */
function whisker(x: number, { low, high }: Interval, y: ScaleLinear<number, number>): string {
  const [least, most] = y.domain();
  const arrow = (end: number, back: number): string => `M${x - 2.5},${y(end) + back}l2.5,${-back}l2.5,${back}`;
  return `M${x},${y(low)}V${y(high)}${low < least ? arrow(low, -4) : ''}${high > most ? arrow(high, 4) : ''}`;
}

interface SeriesMarksProps {
  series: Series[];
  bands: Bands;
  y: ScaleLinear<number, number>;
  /** How many of the first bands lines join. With none, the systems stand side by side in each band. */
  joined: number;
}

export function SeriesMarks({ series, bands, y, joined }: SeriesMarksProps): ReactNode {
  const indexOf = useSystemIndex();
  const whiskers = !joined || series.length <= MAX_LINES_WITH_WHISKERS;
  const dodge = Math.min(joined ? (whiskers ? 3 : 0) : Math.max(12, bands.step / 12), (bands.step - 8) / series.length);
  return series.map(({ system, points }, order) => {
    const index = indexOf(system);
    const x = (at: number): number => centreOf(bands, at) + (order - (series.length - 1) / 2) * dodge;
    const drawn = points.flatMap((point, at) => (isPoint(point) ? [{ ...point, at }] : []));
    const path = line<Series['points'][number]>((_, at) => x(at))
      .y((point) => (isPoint(point) ? y(point.value) : 0))
      .defined(isPoint)
      .digits(1);
    const spans = drawn.map(({ interval, at }) => (interval ? whisker(x(at), interval, y) : ''));
    return (
      <g key={system} style={{ stroke: systemColour(index) }}>
        {whiskers && <path className="whisker" d={spans.join('')} />}
        {joined > 0 && <path className="series-line" d={path(points.slice(0, joined)) ?? ''} />}
        {drawn.map(({ value, score, at }) => (
          <Marker key={at} index={index} x={x(at)} y={y(value)} hollow={score.thin} />
        ))}
      </g>
    );
  });
}

interface Placed {
  height: number;
  marks: ReactNode;
}

interface LegendEntry {
  name: string;
  /** Its sign, drawn around a point. */
  sign(x: number, y: number): ReactNode;
}

/** A legend that wraps. It is part of the SVG, so exports have it. */
export function legend(entries: LegendEntry[], left: number, right: number): Placed {
  let [x, y] = [left, LINE_HEIGHT / 2];
  const marks = entries.map(({ name, sign }) => {
    const label = fitText(name, MAX_NAME_WIDTH, FONT_SIZE);
    const width = 14 + textWidth(label, FONT_SIZE);
    if (x > left && x + width > right) [x, y] = [left, y + LINE_HEIGHT];
    const start = x;
    x += width + 10;
    return (
      <g key={name}>
        {sign(start + 5, y)}
        <text x={start + 14} y={y} dy="0.35em">
          {label}
        </text>
      </g>
    );
  });
  return { height: y + LINE_HEIGHT / 2, marks };
}

export function systemEntries(series: { system: string }[], indexOf: (system: string) => number): LegendEntry[] {
  const systems = new Set(series.map(({ system }) => system));
  return Array.from(systems, (name) => ({ name, sign: (x, y) => <Marker index={indexOf(name)} x={x} y={y} /> }));
}

export function widest(labels: string[]): number {
  return Math.ceil(max(labels, (label) => textWidth(label, FONT_SIZE)) ?? 0);
}

const MAX_TICK_WIDTH = 96;

/** The categories' names below or above the line `edge`: level where they fit, and otherwise slanted. */
export function bandLabels(names: string[], bands: Bands, side: 'below' | 'above', edge: number): Placed {
  const level = widest(names) <= bands.step - 3;
  const labels = level ? names : names.map((name) => fitText(name, MAX_TICK_WIDTH, FONT_SIZE));
  const y = edge + (side === 'below' ? 1 : -1) * (level ? 11 : 8);
  const slanted = side === 'below' ? 'end' : 'start';
  const marks = labels.map((label, at) => (
    <text
      key={names[at]}
      transform={`translate(${centreOf(bands, at)} ${y})${level ? '' : ' rotate(-45)'}`}
      dy="0.35em"
      textAnchor={level ? 'middle' : slanted}
    >
      {label}
    </text>
  ));
  return { height: level ? 20 : Math.ceil(14 + widest(labels) * Math.SQRT1_2), marks };
}

interface AxisTitleProps {
  x: number;
  y: number;
  upright?: boolean;
  children: string;
}

export function AxisTitle({ x, y, upright, children }: AxisTitleProps): ReactNode {
  return (
    <text className="axis-title" transform={`translate(${x} ${y})${upright ? ' rotate(-90)' : ''}`} textAnchor="middle">
      {children}
    </text>
  );
}
