import type { ReactNode } from 'react';
import { type Box, type DrawnArc, type DrawnWord, FONT_SIZE, LABEL_HEIGHT } from '../../analysis/trees/drawing.ts';
import type { ArcKind } from '../../analysis/trees/explain.ts';

export function Text({ box, className = '' }: { box: Box; className?: string }): ReactNode {
  return (
    <text x={box.x.toFixed(1)} y={box.y} fontSize={FONT_SIZE[box.kind]} className={`${box.kind} ${className}`}>
      {box.text}
    </text>
  );
}

/** A rounded box around a word and its tag. */
export function frameOf({ x, top, bottom, width }: DrawnWord): Record<'x' | 'y' | 'width' | 'height' | 'rx', number> {
  return { x: x - width / 2 - 4, y: top + 1, width: width + 8, height: Math.max(bottom - top - 1, 0), rx: 4 };
}

interface ArcsProps {
  arcs: DrawnArc[];
  /** Per node. */
  kinds: ArcKind[];
  onPoint?(node: number | undefined): void;
}

/** All the lines and then all the labels, so that no line runs over a label. */
export function Arcs({ arcs, kinds, onPoint }: ArcsProps): ReactNode {
  return (
    <>
      {arcs.map(({ node, line, tip }) => (
        <g key={node} className="arc" data-kind={kinds[node]}>
          <path className="line" d={line} />
          {tip && <path d={tip} />}
        </g>
      ))}
      {arcs.map(({ node, label }) => (
        <g
          key={node}
          className="relation"
          data-kind={kinds[node]}
          onPointerEnter={() => onPoint?.(node)}
          onPointerLeave={() => onPoint?.(undefined)}
        >
          <rect
            x={(label.x - label.width / 2 - 3).toFixed(1)}
            y={label.y - LABEL_HEIGHT / 2}
            width={(label.width + 6).toFixed(1)}
            height={LABEL_HEIGHT}
            rx={3}
          />
          <Text box={label} />
        </g>
      ))}
    </>
  );
}
