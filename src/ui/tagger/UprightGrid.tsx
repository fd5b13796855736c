import type { ScaleLinear } from 'd3';
import type { ReactNode } from 'react';

/** How many ticks a horizontal scale of this width has room for. */
export const ticksAcross = (width: number): number => width / 72;

/** The grid lines of a horizontal scale, with their figures under them. */
export function UprightGrid({
  x,
  top,
  bottom,
}: {
  x: ScaleLinear<number, number>;
  top: number;
  bottom: number;
}): ReactNode {
  const [left, right] = x.range();
  const ticks = ticksAcross(right - left);
  return x.ticks(ticks).map((tick) => (
    <g key={tick} transform={`translate(${Math.round(x(tick)) + 0.5} 0)`}>
      <line className="grid" y1={top} y2={bottom} />
      <text className="tick number" y={bottom + 13} textAnchor="middle">
        {x.tickFormat(ticks)(tick)}
      </text>
    </g>
  ));
}
