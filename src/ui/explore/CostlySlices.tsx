import type { ReactNode } from 'react';
import { dimensionTitle } from '../../analysis/dimension-names.ts';
import type { Slices } from '../../analysis/results.ts';
import type { Source } from '../../analysis/source.ts';
import { Exhibit, type Presentation } from '../charts/Exhibit.tsx';
import { Empty } from '../controls/states.tsx';
import { useAnswer } from '../state/answer.ts';
import { useMetric, useScope } from '../state/scope.ts';
import { useStudy } from '../state/study.ts';
import { openSentences } from '../state/view.ts';
import { useSystem } from './choices.tsx';

const LIMIT = 30;
const SETTINGS = [
  'excess errors are those beyond the rate of all other words, and the cost is what the pooled score would gain without them',
  'slices overlap, so costs do not add up',
];

export function CostlySlices(): ReactNode {
  const { live } = useStudy().outline.contents;
  const [system, systemControl] = useSystem();
  const answer = useAnswer('slices', { ...useScope(), metric: useMetric(), system, limit: LIMIT });
  const present = ({ slices }: Slices, { system, metric }: Parameters<Source['slices']>[0]): Presentation => ({
    table: {
      title: `${system}: slices that cost the most ${metric}`,
      columns: [
        { title: 'Dimension' },
        { title: 'Category' },
        { title: 'Words', digits: 0 },
        { title: metric, digits: 2 },
        { title: 'Errors', digits: 0 },
        { title: 'Excess errors', digits: 0 },
        { title: 'Cost (points)', digits: 2 },
      ],
      rows: slices.map(({ dimension, category, words, score, errors, excess, cost }) => [
        ...[dimensionTitle(dimension), category],
        ...[words, score, errors, excess, cost],
      ]),
      settings: SETTINGS,
    },
    bar: 6,
    selectRow: live ? (row) => openSentences(slices[row].filters) : undefined,
    caption: SETTINGS,
    empty: (
      <Empty title="No slice has more than its share of errors">
        Choose another system or metric, or remove a filter.
      </Empty>
    ),
  });
  return <Exhibit title="Costly slices" controls={systemControl} answer={answer} present={present} />;
}
