import { type KeyboardEvent, type ReactNode, useLayoutEffect, useRef, useState } from 'react';

/** A part of a chart that can be pointed at, focused and chosen. */
interface Target {
  x: number;
  y: number;
  width: number;
  height: number;
  /** Its name for screen readers. */
  label: string;
}

export interface Drawing {
  width: number;
  height: number;
  marks: ReactNode;
  /** Row by row. */
  targets: Target[];
  /** Targets per row, for the up and down arrows. */
  columns: number;
}

interface ChartFrameProps {
  label: string;
  /** The chart for the width that there is. It scrolls if it needs more. */
  draw(width: number): Drawing;
  tooltip(target: number): ReactNode;
  onSelect?(target: number): void;
}

/** Draws a chart at its container's width, with one tab stop, arrow keys, and a tooltip for pointer and keyboard. */
export function ChartFrame({ label, draw, tooltip, onSelect }: ChartFrameProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    setWidth(element.clientWidth);
    const observer = new ResizeObserver(() => setWidth(element.clientWidth));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={frame} className="chart">
      {width > 0 && <Canvas label={label} drawing={draw(width)} tooltip={tooltip} onSelect={onSelect} />}
    </div>
  );
}

function Canvas({
  label,
  drawing,
  tooltip,
  onSelect,
}: Omit<ChartFrameProps, 'draw'> & { drawing: Drawing }): ReactNode {
  const { width, height, marks, targets, columns } = drawing;
  const [tabStop, setTabStop] = useState(0);
  const [shown, setShown] = useState<{ target: number; element: Element }>();

  const onKeyDown = (event: KeyboardEvent<SVGElement>, at: number): void => {
    const step = new Map([
      ['ArrowLeft', -1],
      ['ArrowRight', 1],
      ['ArrowUp', -columns],
      ['ArrowDown', columns],
      ['Home', -at],
      ['End', targets.length - 1 - at],
    ]).get(event.key);
    const next = event.currentTarget.parentElement?.children[at + (step ?? 0)];
    if (event.key === 'Escape') setShown(undefined);
    else if (event.key === 'Enter' || event.key === ' ') onSelect?.(at);
    else if (step === undefined) return;
    else if (next instanceof SVGElement) next.focus();
    event.preventDefault();
  };

  return (
    <div className="scroll">
      {/* biome-ignore lint/a11y/useSemanticElements: SVG has no element for a group of controls. */}
      <svg className="figure" width={width} height={height} role="group" aria-label={label}>
        <g className="marks">{marks}</g>
        <g
          data-screen-only
          className={onSelect ? 'targets selectable' : 'targets'}
          onPointerLeave={() => setShown(undefined)}
        >
          {targets.map(({ label, ...box }, at) => (
            // biome-ignore lint/a11y/useSemanticElements: SVG has no button element.
            <rect
              key={`${box.x} ${box.y}`}
              {...box}
              role="button"
              aria-label={label}
              tabIndex={at === Math.min(tabStop, targets.length - 1) ? 0 : -1}
              onPointerEnter={(event) => setShown({ target: at, element: event.currentTarget })}
              onFocus={(event) => {
                setTabStop(at);
                setShown({ target: at, element: event.currentTarget });
              }}
              onBlur={() => setShown(undefined)}
              onKeyDown={(event) => onKeyDown(event, at)}
              onClick={() => onSelect?.(at)}
            />
          ))}
        </g>
      </svg>
      {shown && shown.target < targets.length && <Tooltip beside={shown.element}>{tooltip(shown.target)}</Tooltip>}
    </div>
  );
}

const GAP = 8;

/** To the right of its target, or to the left where the window ends. */
function Tooltip({ beside, children }: { beside: Element; children: ReactNode }): ReactNode {
  const place = (tip: HTMLDivElement | null): void => {
    if (!tip) return;
    const { left, right, top, width, bottom } = beside.getBoundingClientRect();
    const wide = width > 2 * tip.offsetWidth;
    const fitsRight = right + tip.offsetWidth + 2 * GAP < window.innerWidth;
    const x = wide ? right - tip.offsetWidth : fitsRight ? right + GAP : left - tip.offsetWidth - GAP;
    const y = Math.min(wide ? bottom + GAP : top, window.innerHeight - tip.offsetHeight - GAP);
    tip.style.translate = `${Math.round(Math.max(x, GAP))}px ${Math.round(Math.max(y, GAP))}px`;
  };
  return (
    <div ref={place} className="tooltip" role="status">
      {children}
    </div>
  );
}
