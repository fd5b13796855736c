import { max, range } from 'd3';
import type { ReactNode } from 'react';
import { ChartFrame, type Drawing } from './ChartFrame.tsx';
import { AxisTitle, bandLabels, FONT_SIZE, widest } from './marks.tsx';
import { fitText } from './text.ts';

interface HeatCell {
  text: string;
  /** From −1 through 0, which has no colour, to 1. */
  strength: number;
  /** It rests on little, so it is outlined and not filled. */
  hollow?: boolean;
  /** It is set apart from the colour scale, as the diagonal of a confusion matrix is. */
  neutral?: boolean;
  bold?: boolean;
  /** It is outside a selection, so it has no colour. */
  faded?: boolean;
}

interface HeatMapProps {
  rowTitle: string;
  columnTitle: string;
  rows: string[];
  columns: string[];
  /** `cells[row][column]`. */
  cells: (HeatCell | undefined)[][];
  /** What the colours stand for: the strengths and figures at the two ends. */
  scale: { title: string; from: [strength: number, text: string]; to: [strength: number, text: string] };
  rowHeight?: number;
  tooltip(row: number, column: number): ReactNode;
  onSelect(row: number, column: number): void;
}

const MAX_LABEL_WIDTH = 160;
const MAX_CELL_WIDTH = 136;
const TITLE_HEIGHT = 16;
const KEY_HEIGHT = 28;
/** How far the last column's slanted name can reach past the matrix. */
const MAX_OVERHANG = 64;
const SCALE_STEPS = 11;
const SCALE_STEP = 10;

export function heat(strength: number): string {
  const share = Math.round(100 * Math.min(Math.abs(strength), 1));
  return `color-mix(in srgb, var(--heat-${strength < 0 ? 'low' : 'high'}) ${share}%, var(--surface))`;
}

/** A matrix whose cells carry their figures, so that colour is never the only sign. */
export function HeatMap(props: HeatMapProps): ReactNode {
  const { rowTitle, columnTitle, rows, columns, cells, scale, rowHeight = 24, tooltip, onSelect } = props;
  const draw = (available: number): Drawing => {
    const left = 32 + Math.min(widest(rows), MAX_LABEL_WIDTH);
    const narrowest = 10 + 6.2 * (max(cells.flat(), (cell) => cell?.text.length) ?? 3);
    const overhang = (widest(columns.slice(-1)) * 2) / 3 - narrowest / 2;
    const margin = Math.ceil(Math.min(Math.max(overhang, 0), MAX_OVERHANG)) + 4;
    const step = Math.floor(
      Math.max(narrowest, Math.min(MAX_CELL_WIDTH, (available - left - margin) / columns.length)),
    );
    const right = left + columns.length * step;
    const labels = bandLabels(columns, { left, step, count: columns.length }, 'above', 0);
    const top = TITLE_HEIGHT + labels.height;
    const bottom = top + rows.length * rowHeight;
    const boxes = rows.flatMap((rowName, row) =>
      columns.map((columnName, column) => ({
        x: left + column * step,
        y: top + row * rowHeight,
        width: step,
        height: rowHeight,
        label: `${rowName}, ${columnName}: ${cells[row][column]?.text ?? 'none'}`,
      })),
    );
    const key = colourKey(scale, left, bottom + KEY_HEIGHT - 6);
    const marks = (
      <>
        {key.marks}
        <rect className="frame" x={left - 0.5} y={top - 0.5} width={right - left + 1} height={bottom - top + 1} />
        {rows.map((name, row) => (
          <text key={name} x={left - 8} y={top + (row + 0.5) * rowHeight} dy="0.35em" textAnchor="end">
            {fitText(name, MAX_LABEL_WIDTH, FONT_SIZE)}
          </text>
        ))}
        {cells.flat().map((cell, at) => {
          const { x, y } = boxes[at];
          return cell && <Tile key={`${x} ${y}`} cell={cell} x={x} y={y} width={step} height={rowHeight} />;
        })}
        <g transform={`translate(0 ${top})`}>{labels.marks}</g>
        <AxisTitle x={12} y={(top + bottom) / 2} upright>
          {rowTitle}
        </AxisTitle>
        <AxisTitle x={(left + right) / 2} y={11}>
          {columnTitle}
        </AxisTitle>
      </>
    );
    const width = Math.max(right + margin, key.right);
    return { width, height: bottom + KEY_HEIGHT, marks, targets: boxes, columns: columns.length };
  };
  const place = (target: number): [number, number] => [Math.floor(target / columns.length), target % columns.length];
  return (
    <ChartFrame
      label={`${rowTitle} by ${columnTitle}`}
      draw={draw}
      tooltip={(target) => tooltip(...place(target))}
      onSelect={(target) => cells.flat()[target] && onSelect(...place(target))}
    />
  );
}

function Tile({
  cell,
  x,
  y,
  width,
  height,
}: {
  cell: HeatCell;
  x: number;
  y: number;
  width: number;
  height: number;
}): ReactNode {
  const { text, strength, hollow, neutral, bold, faded } = cell;
  const colour = neutral ? 'var(--sunken)' : heat(faded ? 0 : strength);
  const inset = hollow ? 2 : 0.5;
  return (
    <>
      <rect
        x={x + inset}
        y={y + inset}
        width={width - 2 * inset}
        height={height - 2 * inset}
        style={hollow ? { fill: 'none', stroke: 'var(--line-strong)', strokeOpacity: 0.7 } : { fill: colour }}
      />
      <text
        className={hollow || neutral || faded ? 'number tick' : 'number'}
        x={x + width / 2}
        y={y + height / 2}
        dy="0.35em"
        textAnchor="middle"
        fontWeight={bold ? 650 : undefined}
      >
        {text}
      </text>
    </>
  );
}

function colourKey(
  { title, from, to }: HeatMapProps['scale'],
  left: number,
  y: number,
): { right: number; marks: ReactNode } {
  const start = left + widest([title]) + 16 + widest([from[1]]) + 6;
  const end = start + SCALE_STEPS * SCALE_STEP;
  const marks = (
    <g transform={`translate(0 ${y})`}>
      <text className="axis-title" x={left}>
        {title}
      </text>
      <text className="tick" x={start - 6} textAnchor="end">
        {from[1]}
      </text>
      {range(SCALE_STEPS).map((step) => (
        <rect
          key={step}
          x={start + step * SCALE_STEP}
          y={-8}
          width={SCALE_STEP}
          height={8}
          style={{ fill: heat(from[0] + ((to[0] - from[0]) * step) / (SCALE_STEPS - 1)) }}
        />
      ))}
      <text className="tick" x={end + 6}>
        {to[1]}
      </text>
    </g>
  );
  return { right: end + 8 + widest([to[1]]), marks };
}
