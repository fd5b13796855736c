import type { ReactNode } from 'react';
import { Segmented } from '../controls/fields.tsx';
import { Panel } from '../controls/Panel.tsx';
import { NeedsText } from '../controls/states.tsx';
import { useStudy } from '../state/study.ts';
import { useChoice } from '../state/view.ts';
import { Causes } from './Causes.tsx';
import { Confusions } from './Confusions.tsx';
import { CostlySlices } from './CostlySlices.tsx';
import { OneDimension } from './OneDimension.tsx';
import { Patterns } from './Patterns.tsx';
import { PerLanguage } from './PerLanguage.tsx';
import { TwoDimensions } from './TwoDimensions.tsx';

const ANALYSES = [
  { value: 'one', label: 'One dimension', Component: OneDimension, inReports: true },
  { value: 'two', label: 'Two dimensions', Component: TwoDimensions },
  { value: 'languages', label: 'Per language', Component: PerLanguage },
  { value: 'confusions', label: 'Confusions', Component: Confusions },
  { value: 'patterns', label: 'Error patterns', Component: Patterns },
  { value: 'slices', label: 'Costly slices', Component: CostlySlices, inReports: true },
  { value: 'causes', label: 'Causes', Component: Causes },
];

export default function Explore(): ReactNode {
  const { live } = useStudy().outline.contents;
  const [chosen, choose] = useChoice(
    'show',
    ANALYSES.map(({ value }) => value),
  );
  const { label, Component, inReports } = ANALYSES.find(({ value }) => value === chosen) ?? ANALYSES[0];
  return (
    <div className="stack">
      <div>
        <Segmented label="Analysis" value={chosen} options={ANALYSES} onChange={choose} />
      </div>
      {live || inReports ? (
        <Component />
      ) : (
        <Panel title={label}>
          <NeedsText />
        </Panel>
      )}
    </div>
  );
}
