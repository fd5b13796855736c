import {
  symbol,
  symbolCircle,
  symbolCross,
  symbolDiamond2,
  symbolSquare,
  symbolStar,
  symbolTriangle,
  symbolWye,
} from 'd3';
import type { ReactNode } from 'react';

/** `--system-0` to `--system-7`. With nine shapes, 72 systems each get a pair of their own. */
const COLOURS = 8;
const SHAPES = [
  { type: symbolCircle, size: 42, turn: 0 },
  { type: symbolSquare, size: 40, turn: 0 },
  { type: symbolTriangle, size: 34, turn: 0 },
  { type: symbolDiamond2, size: 44, turn: 0 },
  { type: symbolTriangle, size: 34, turn: 180 },
  { type: symbolCross, size: 40, turn: 0 },
  { type: symbolStar, size: 28, turn: 0 },
  { type: symbolCross, size: 40, turn: 45 },
  { type: symbolWye, size: 36, turn: 0 },
].map(({ type, size, turn }) => ({ path: symbol(type, size)() ?? '', turn }));

/** Each round of colours starts one further on, so that the ninth system does not look like the first, the baseline. */
function looksOf(index: number): { colour: number; shape: number } {
  const round = Math.floor(index / COLOURS);
  const colour = (index + round) % COLOURS;
  return { colour, shape: (colour + round) % SHAPES.length };
}

/** The CSS colour of the system at `index` among all the study's systems, switched on or not. */
export function systemColour(index: number): string {
  return `var(--system-${looksOf(index).colour})`;
}

interface MarkerProps {
  index: number;
  x: number;
  y: number;
  hollow?: boolean;
}

/** A system's marker, inside an SVG. */
export function Marker({ index, x, y, hollow }: MarkerProps): ReactNode {
  const { path, turn } = SHAPES[looksOf(index).shape];
  const colour = systemColour(index);
  return (
    <path
      d={path}
      transform={`translate(${x.toFixed(1)} ${y.toFixed(1)}) rotate(${turn})`}
      style={{ fill: hollow ? 'var(--surface)' : colour, stroke: colour, strokeWidth: 1.2, strokeLinejoin: 'round' }}
    />
  );
}

/** A system's marker, beside its name in running text. */
export function Swatch({ index }: { index: number }): ReactNode {
  return (
    <svg className="swatch" width="12" height="12" aria-hidden="true">
      <Marker index={index} x={6} y={6} />
    </svg>
  );
}
