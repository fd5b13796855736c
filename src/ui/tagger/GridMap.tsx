import { extent, scaleLinear } from 'd3';
import type { ReactNode } from 'react';
import { costNote, settingsTable } from '../../study/grid-tables.ts';
import { estimate, type LabResult, type Trial } from '../../study/lab-result.ts';
import {
  ACCURACY_NAMES,
  type Accuracy,
  gainOf,
  OTHER_WORDS_NOTE,
  PAPER_NOTE,
  settingOf,
} from '../../study/lab-tables.ts';
import { ordersName } from '../../study/tagger-settings.ts';
import { HeatMap } from '../charts/HeatMap.tsx';
import { scoreText } from '../charts/plot.ts';
import { Segmented } from '../controls/fields.tsx';
import { useChoice } from '../state/view.ts';
import type { GridFace } from './choices.tsx';
import { LabPanel } from './LabPanel.tsx';
import { ruleOf, useSelection } from './selection.ts';
import { TrialTooltip } from './TrialTooltip.tsx';

const SHADES = [
  { value: 'accuracy', label: 'Accuracy' },
  { value: 'gain', label: 'Against control' },
  { value: 'time', label: 'Time' },
  { value: 'memory', label: 'Memory' },
] as const;
type Shade = (typeof SHADES)[number]['value'];

const CONTROL = 'control';

interface Shading {
  title: string;
  unit: string;
  digits: number;
  of(trial: Trial): number | undefined;
  /** The strengths of the least and the greatest figure. Without them, zero has no colour. */
  ends?: [number, number];
}

function shadings(result: LabResult, accuracy: Accuracy): Record<Shade, Shading> {
  const name = ACCURACY_NAMES[accuracy];
  return {
    accuracy: { title: name, unit: '%', digits: 2, ends: [0, 1], of: (trial) => estimate(trial, accuracy)?.mean },
    gain: {
      title: `${name} minus the control’s`,
      unit: 'points',
      digits: 2,
      of: (trial) => gainOf(result, trial, accuracy),
    },
    time: {
      title: 'time to tag the test words',
      unit: 'seconds',
      digits: 2,
      ends: [0, -1],
      of: ({ seconds }) => seconds,
    },
    memory: { title: 'memory', unit: 'MB', digits: 1, ends: [0, -1], of: ({ bytes }) => bytes / 1e6 },
  };
}

/** Source orders by bootstrap orders, with each row's control first. */
export function GridMap({ result, protocol, accuracy }: GridFace): ReactNode {
  const selection = useSelection();
  const [shade, setShade] = useChoice(
    'shade',
    SHADES.map(({ value }) => value),
  );
  const { title, unit, digits, of, ends } = shadings(result, accuracy)[shade];
  const isCost = shade === 'time' || shade === 'memory';
  const trials = result.trials
    .filter((trial) => trial.protocol === protocol && trial.model !== 'final')
    .sort((one, other) => settingOf(one).localeCompare(settingOf(other)));
  const columnOf = ({ bootstrap }: Trial): string => (bootstrap ? ordersName(bootstrap) : CONTROL);
  const rows = [...new Set(trials.map(({ source }) => ordersName(source)))];
  const columns = [...new Set(trials.map(columnOf))];
  const byPlace = new Map(trials.map((trial) => [`${ordersName(trial.source)} ${columnOf(trial)}`, trial]));
  const matrix = rows.map((row) => columns.map((column) => byPlace.get(`${row} ${column}`)));

  const [least = 0, most = 0] = extent(trials, (trial) => (trial.bootstrap ? of(trial) : undefined));
  const reach = Math.max(-least, most) || 1;
  const strength = ends ? scaleLinear([least, most], ends) : scaleLinear([0, reach], [0, 1]);
  const text = (figure: number): string => scoreText(figure, !ends, digits);
  const cells = matrix.map((row) =>
    row.map((trial) => {
      const figure = trial && of(trial);
      if (!trial || figure === undefined) return undefined;
      const neutral = !trial.bootstrap;
      const bold = !neutral && !isCost && figure === most;
      return { text: text(figure), strength: strength(figure), neutral, bold, faded: !selection.has(trial) };
    }),
  );
  const chart = (
    <HeatMap
      rowTitle="Source orders (emission.tag)"
      columnTitle="Bootstrap orders (emission.tag)"
      rows={rows}
      columns={columns}
      cells={cells}
      rowHeight={22}
      scale={{ title: `${title}, ${unit}`, from: [strength(least), text(least)], to: [strength(most), text(most)] }}
      tooltip={(row, column) => {
        const trial = matrix[row][column];
        return trial && <TrialTooltip trial={trial} />;
      }}
      onSelect={(row, column) => {
        const trial = matrix[row][column];
        if (trial) selection.toggle(ruleOf(trial));
      }}
    />
  );
  return (
    <LabPanel
      controls={<Segmented label="Colour by" value={shade} options={SHADES} onChange={setShade} />}
      table={settingsTable(result, trials, `Every setting: ${title}`)}
      chart={chart}
      caption={
        isCost
          ? [costNote(result)]
          : [
              'a row’s control was trained on the source alone',
              accuracy !== 'overall' && OTHER_WORDS_NOTE,
              protocol === 'paper' && PAPER_NOTE,
              'click a cell to select its setting',
            ]
      }
    />
  );
}
