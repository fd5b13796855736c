import { max, type ScaleLinear, scaleLinear } from 'd3';
import type { ReactNode } from 'react';
import type { Category } from '../../analysis/results.ts';
import { counted } from '../../base/errors.ts';
import { useSystemIndex } from '../state/scope.ts';
import { ChartFrame, type Drawing } from './ChartFrame.tsx';
import { Marker } from './Marker.tsx';
import {
  AxisTitle,
  type Bands,
  bandLabels,
  centreOf,
  Grid,
  legend,
  minStep,
  rightOf,
  SeriesMarks,
  Stripes,
  systemEntries,
  widest,
} from './marks.tsx';
import { categoryText, isPoint, type Series, scoreScale, shortCount } from './plot.ts';
import { ScoreTooltip } from './ScoreTooltip.tsx';

interface CategoryChartProps {
  xTitle: string;
  yTitle: string;
  categories: Category[];
  series: Series[];
  /** How many of the first categories lines join. */
  joined: number;
  /** The points are differences. */
  signed: boolean;
  plotHeight?: number;
  onSelect?(category: string): void;
}

const LEFT = 52;
const MIN_STEP = 26;
const MAX_STEP = 520;
const WORDS_HEIGHT = 44;
const LABEL_SPACING = 14;

/** Scores by category, as lines or dots with their intervals, over the number of words in each category. */
export function CategoryChart(props: CategoryChartProps): ReactNode {
  const { xTitle, yTitle, categories, series, joined, signed, plotHeight = 224, onSelect } = props;
  const indexOf = useSystemIndex();
  const names = categories.map(({ name }) => categoryText(name));

  const draw = (available: number): Drawing => {
    const narrowest = minStep(series, joined, MIN_STEP);
    const labelsWidth = widest(series.map(({ system }) => system)) + 20;
    const direct =
      joined > 0 && labelsWidth < available / 4 && LEFT + categories.length * narrowest + labelsWidth <= available;
    const margin = direct ? labelsWidth : 1;
    const step = Math.min(MAX_STEP, Math.max(narrowest, (available - LEFT - margin) / categories.length));
    const bands = { left: LEFT, step, count: categories.length };
    const width = Math.max(available, Math.floor(rightOf(bands) + margin));
    const key = direct ? undefined : legend(systemEntries(series, indexOf), LEFT, available);
    const top = (key?.height ?? 0) + 12;
    // The room of a legend's first line goes to the plot, so that charts side by side end on one line.
    const bottom = Math.max(top, 30) + plotHeight;
    const y = scoreScale(series, signed, [bottom, top]);
    const floor = bottom + WORDS_HEIGHT;
    const labels = bandLabels(names, bands, 'below', floor);
    const height = floor + labels.height + 20;

    const marks = (
      <>
        {key?.marks}
        {!joined && <Stripes bands={bands} top={top - 6} bottom={floor} />}
        <Grid bands={bands} y={y} signed={signed} />
        <AxisTitle x={12} y={(top + bottom) / 2} upright>
          {yTitle}
        </AxisTitle>
        <WordBars categories={categories} bands={bands} floor={floor} />
        {labels.marks}
        <AxisTitle x={(LEFT + rightOf(bands)) / 2} y={height - 4}>
          {xTitle}
        </AxisTitle>
        <SeriesMarks series={series} bands={bands} y={y} joined={joined} />
        {direct && <LineLabels series={series} x={rightOf(bands)} y={y} />}
      </>
    );
    const targets = names.map((name, at) => ({
      x: LEFT + at * step,
      y: top - 6,
      width: step,
      height: floor - top + 6,
      label: `${name}: ${counted(categories[at].words, 'word')}`,
    }));
    return { width, height, marks, targets, columns: targets.length };
  };

  return (
    <ChartFrame
      label={`${yTitle} by ${xTitle}`}
      draw={draw}
      tooltip={(at) => <ScoreTooltip title={`${xTitle}: ${names[at]}`} series={series} at={at} signed={signed} />}
      onSelect={onSelect && ((at) => onSelect(categories[at].name))}
    />
  );
}

function WordBars({ categories, bands, floor }: { categories: Category[]; bands: Bands; floor: number }): ReactNode {
  const height = scaleLinear([0, max(categories, ({ words }) => words) ?? 1], [0, 20]);
  const width = Math.min(bands.step - 10, 32);
  return (
    <>
      <text className="axis-title" x={bands.left - 6} y={floor - 4} textAnchor="end">
        Words
      </text>
      {categories.map(({ name, words }, at) => (
        <g key={name} transform={`translate(${centreOf(bands, at)} ${floor - height(words)})`}>
          <rect className="words" x={-width / 2} width={width} height={height(words)} />
          <text className="tick fine" y={-3} textAnchor="middle">
            {shortCount(words)}
          </text>
        </g>
      ))}
      <line className="axis" x1={bands.left} x2={rightOf(bands)} y1={floor + 0.5} y2={floor + 0.5} />
    </>
  );
}

/** Each line's name at the height where it ends, pushed apart where names would overlap. */
function LineLabels({ series, x, y }: { series: Series[]; x: number; y: ScaleLinear<number, number> }): ReactNode {
  const indexOf = useSystemIndex();
  const [bottom] = y.range();
  const labels = series
    .map(({ system, points }) => {
      const last = points.findLast(isPoint);
      return { system, at: last ? y(last.value) : bottom };
    })
    .sort((a, b) => a.at - b.at);
  for (const [order, label] of labels.entries()) {
    const lowest = bottom - (labels.length - 1 - order) * LABEL_SPACING;
    label.at = Math.max(Math.min(label.at, lowest), order === 0 ? 6 : labels[order - 1].at + LABEL_SPACING);
  }
  return labels.map(({ system, at }) => (
    <g key={system}>
      <Marker index={indexOf(system)} x={x + 8} y={at} />
      <text x={x + 17} y={at} dy="0.35em">
        {system}
      </text>
    </g>
  ));
}
