import { max, scaleLinear } from 'd3';
import type { ReactNode } from 'react';
import type { ErrorCauses, Group } from '../../analysis/results.ts';
import { counted } from '../../base/errors.ts';
import { ChartFrame, type Drawing } from '../charts/ChartFrame.tsx';
import { Exhibit, type Presentation } from '../charts/Exhibit.tsx';
import { AxisTitle, FONT_SIZE, legend, widest } from '../charts/marks.tsx';
import { scoreText } from '../charts/plot.ts';
import { fitText } from '../charts/text.ts';
import { SeedSelect, useSeed } from '../sentences/seed.tsx';
import { useAnswer } from '../state/answer.ts';
import { useScope } from '../state/scope.ts';
import { openSentences } from '../state/view.ts';

const TITLE = 'What LAS errors sit on';
const CAUSES = [
  { key: 'tokenisation', name: 'Tokenisation error', fill: 'var(--heat-low)' },
  { key: 'tagging', name: 'Tagging error', fill: 'var(--heat-high)' },
  { key: 'other', name: 'Neither', fill: 'var(--line)' },
] as const;
const SETTINGS = [
  'an error sits on tokenisation if the word or its gold head was split differently, and else on tagging if either has the wrong UPOS',
  'errors pooled over treebanks',
];
const ROW_HEIGHT = 36;
const BAR_HEIGHT = 24;
const MAX_NAME_WIDTH = 160;

const select = (group: Group | null): void => openSentences(group?.filters ?? [], { metric: 'LAS' });
const shareOf = (group: Group | null, errors: number): number | null => group && (100 * group.words) / errors;

function CauseBars({ series }: Pick<ErrorCauses, 'series'>): ReactNode {
  const parts = series.flatMap((one, row) => {
    let start = 0;
    return CAUSES.map(({ key, name, fill }) => {
      const words = one[key]?.words ?? 0;
      start += words;
      return { ...one, row, name, fill, group: one[key], from: start - words, to: start };
    });
  });
  const describe = ({ group, errors }: (typeof parts)[number]): string =>
    group ? `${group.words.toLocaleString('en')} of ${counted(errors, 'error')}` : 'not given';

  const draw = (width: number): Drawing => {
    const left = 8 + Math.min(widest(series.map(({ system }) => system)), MAX_NAME_WIDTH);
    const entries = CAUSES.map(({ name, fill }) => ({
      name,
      sign: (x: number, y: number) => <rect x={x - 5} y={y - 5} width={10} height={10} style={{ fill }} />,
    }));
    const key = legend(entries, left, width);
    const top = key.height + 8;
    const bottom = top + series.length * ROW_HEIGHT;
    const x = scaleLinear([0, max(series, ({ errors }) => errors) || 1], [left, width - 24]).nice();
    const middle = (row: number): number => top + (row + 0.5) * ROW_HEIGHT;
    const targets = parts.map((part) => ({
      x: x(part.from),
      y: middle(part.row) - BAR_HEIGHT / 2,
      width: x(part.to) - x(part.from),
      height: BAR_HEIGHT,
      label: `${part.system}, ${part.name}: ${describe(part)}`,
    }));
    const marks = (
      <>
        {key.marks}
        {x
          .ticks(width / 160)
          .filter(Number.isInteger)
          .map((tick) => (
            <g key={tick} transform={`translate(${Math.round(x(tick)) + 0.5} 0)`}>
              <line className="grid" y1={top} y2={bottom} />
              <text className="tick number" y={bottom + 14} textAnchor="middle">
                {tick.toLocaleString('en')}
              </text>
            </g>
          ))}
        {series.map(({ system }, row) => (
          <text key={system} x={left - 8} y={middle(row)} dy="0.35em" textAnchor="end">
            {fitText(system, MAX_NAME_WIDTH, FONT_SIZE)}
          </text>
        ))}
        {targets.map(({ label, ...box }, at) => (
          <g key={label}>
            <rect {...box} style={{ fill: parts[at].fill, stroke: 'var(--surface)' }} />
            {box.width > 32 && (
              <text
                className="number"
                x={box.x + box.width / 2}
                y={middle(parts[at].row)}
                dy="0.35em"
                textAnchor="middle"
              >
                {scoreText(shareOf(parts[at].group, parts[at].errors) ?? 0, false, 0)}%
              </text>
            )}
          </g>
        ))}
        <AxisTitle x={(left + width) / 2} y={bottom + 34}>
          LAS errors
        </AxisTitle>
      </>
    );
    return { width, height: bottom + 38, marks, targets, columns: CAUSES.length };
  };
  const tooltip = (at: number): ReactNode => (
    <>
      <strong>{`${parts[at].system}: ${parts[at].name.toLowerCase()}`}</strong>
      <p className="muted">{describe(parts[at])}</p>
    </>
  );
  return <ChartFrame label={TITLE} draw={draw} tooltip={tooltip} onSelect={(at) => select(parts[at].group)} />;
}

function present({ series }: ErrorCauses): Presentation {
  const untagged = series.filter(({ tagging }) => !tagging).map(({ system }) => system);
  const settings = [...SETTINGS, ...(untagged.length > 0 ? [`tags are not given by ${untagged.join(', ')}`] : [])];
  return {
    table: {
      title: TITLE,
      columns: [
        { title: 'System' },
        { title: 'LAS errors' },
        ...CAUSES.flatMap(({ name }) => [{ title: name }, { title: `${name} %`, digits: 1 }]),
      ],
      rows: series.map((one) => [
        one.system,
        one.errors,
        ...CAUSES.flatMap(({ key }) => [one[key]?.words ?? null, shareOf(one[key], one.errors)]),
      ]),
      settings,
    },
    systems: series.map(({ system }) => system),
    select: (row, column) => {
      const group = column > 0 && column % 2 === 0 && series[row][CAUSES[column / 2 - 1].key];
      return group ? () => select(group) : undefined;
    },
    caption: settings,
    chart: <CauseBars series={series} />,
  };
}

export function Causes(): ReactNode {
  const answer = useAnswer('causes', { ...useScope(), seed: useSeed() });
  return <Exhibit title={TITLE} controls={<SeedSelect />} answer={answer} present={present} />;
}
