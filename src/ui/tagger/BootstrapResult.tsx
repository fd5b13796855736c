import type { ReactNode } from 'react';
import type { LabResult } from '../../study/lab-result.ts';
import { headlineSettings } from '../../study/lab-tables.ts';
import { Segmented } from '../controls/fields.tsx';
import { useChoice } from '../state/view.ts';
import { ByGenre } from './ByGenre.tsx';
import { useAccuracy, useProtocol } from './choices.tsx';
import type { JoinedRun } from './join-study.ts';
import { Protocols } from './Protocols.tsx';
import { StudyLinks } from './StudyLinks.tsx';

const MODELS = [
  { value: 'bootstrap', label: 'Raw text alone' },
  { value: 'final', label: 'Source and raw text' },
] as const;

/** One setting: the control, the model of the tagged raw text (step 3), and the final model (step 5). */
export function BootstrapResult({ result, runs }: { result: LabResult; runs: JoinedRun[] }): ReactNode {
  const [accuracy, accuracyControl] = useAccuracy();
  const [protocol, protocolControl] = useProtocol(result);
  const [model, setModel] = useChoice('trained', ['bootstrap', 'final'] as const);
  const trials = result.trials.filter(
    (trial) => trial.protocol === protocol && ['source', model].includes(trial.model),
  );
  return (
    <>
      <Protocols result={result} settings={headlineSettings(result)} accuracy={accuracy} controls={accuracyControl} />
      <div className="row">
        {protocolControl}
        <Segmented label="Trained on" value={model} options={MODELS} onChange={setModel} />
      </div>
      <StudyLinks runs={runs.filter((run) => run.protocol === protocol)} column={result.settings.column} />
      <ByGenre result={result} trials={trials} runs={runs} />
    </>
  );
}
