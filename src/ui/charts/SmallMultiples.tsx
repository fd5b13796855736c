import type { ReactNode } from 'react';
import { useSystemIndex } from '../state/scope.ts';
import { ChartFrame, type Drawing } from './ChartFrame.tsx';
import {
  AxisTitle,
  bandLabels,
  FONT_SIZE,
  Grid,
  legend,
  minStep,
  SeriesMarks,
  Stripes,
  systemEntries,
} from './marks.tsx';
import { categoryText, type Series, scoreScale } from './plot.ts';
import { fitText } from './text.ts';

interface SmallMultiplesProps {
  xTitle: string;
  yTitle: string;
  categories: string[];
  panes: { name: string; series: Series[] }[];
  /** How many of the first categories lines join. */
  joined: number;
  signed: boolean;
  tooltip(pane: number, category: number, title: string): ReactNode;
  onSelect(pane: string, category: string): void;
}

const LEFT = 20;
const AXIS_WIDTH = 36;
const MIN_PLOT_WIDTH = 240;
const PLOT_HEIGHT = 136;
const TITLE_HEIGHT = 32;

/** The same chart once for each pane, on shared scales. */
export function SmallMultiples({
  xTitle,
  yTitle,
  categories,
  panes,
  joined,
  signed,
  tooltip,
  onSelect,
}: SmallMultiplesProps): ReactNode {
  const indexOf = useSystemIndex();
  const names = categories.map(categoryText);
  const draw = (available: number): Drawing => {
    const narrowest = AXIS_WIDTH + Math.max(MIN_PLOT_WIDTH, names.length * minStep(panes[0].series, joined, 18));
    const across = Math.max(1, Math.min(panes.length, 3, Math.floor((available - LEFT) / narrowest)));
    const paneWidth = Math.max(narrowest, Math.floor((available - LEFT) / across));
    const bands = { left: AXIS_WIDTH, step: (paneWidth - AXIS_WIDTH) / names.length, count: names.length };
    const bottom = TITLE_HEIGHT + PLOT_HEIGHT;
    const y = scoreScale(
      panes.flatMap(({ series }) => series),
      signed,
      [bottom, TITLE_HEIGHT],
    );
    const labels = bandLabels(names, bands, 'below', bottom + 4);
    const paneHeight = bottom + 4 + labels.height;
    const key = legend(systemEntries(panes[0].series, indexOf), LEFT + AXIS_WIDTH, available);
    const corners = panes.map((_, at) => [
      LEFT + (at % across) * paneWidth,
      key.height + Math.floor(at / across) * paneHeight,
    ]);
    const width = LEFT + across * paneWidth;
    const height = key.height + Math.ceil(panes.length / across) * paneHeight + 24;
    const marks = (
      <>
        {key.marks}
        {panes.map(({ name, series }, at) => (
          <g key={name} transform={`translate(${corners[at].join(' ')})`}>
            <text x={AXIS_WIDTH} y={TITLE_HEIGHT - 10} fontWeight={600}>
              {fitText(name, paneWidth - AXIS_WIDTH - 16, FONT_SIZE)}
            </text>
            {!joined && <Stripes bands={bands} top={TITLE_HEIGHT} bottom={bottom} />}
            <Grid bands={bands} y={y} signed={signed} />
            {labels.marks}
            <SeriesMarks series={series} bands={bands} y={y} joined={joined} />
          </g>
        ))}
        <AxisTitle x={12} y={height / 2} upright>
          {yTitle}
        </AxisTitle>
        <AxisTitle x={(LEFT + AXIS_WIDTH + width) / 2} y={height - 4}>
          {xTitle}
        </AxisTitle>
      </>
    );
    const targets = panes.flatMap(({ name: pane }, at) =>
      names.map((name, column) => ({
        x: corners[at][0] + AXIS_WIDTH + column * bands.step,
        y: corners[at][1] + TITLE_HEIGHT,
        width: bands.step,
        height: PLOT_HEIGHT,
        label: `${pane}, ${name}`,
      })),
    );
    return { width, height, marks, targets, columns: names.length };
  };
  const paneOf = (target: number): (typeof panes)[number] => panes[Math.floor(target / names.length)];
  return (
    <ChartFrame
      label={`${yTitle} by ${xTitle}, per language`}
      draw={draw}
      tooltip={(target) => {
        const at = target % names.length;
        return tooltip(Math.floor(target / names.length), at, `${paneOf(target).name}, ${xTitle}: ${names[at]}`);
      }}
      onSelect={(target) => onSelect(paneOf(target).name, categories[target % names.length])}
    />
  );
}
