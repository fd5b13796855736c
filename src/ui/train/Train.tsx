import './train.css';
import { sum } from 'd3';
import { type ReactNode, useLayoutEffect } from 'react';
import { counted } from '../../base/errors.ts';
import { Panel } from '../controls/Panel.tsx';
import { Empty, Note } from '../controls/states.tsx';
import { FilePickers } from '../data/FilePickers.tsx';
import { durationText, useJobs } from '../jobs/state.ts';
import { workerPool } from '../jobs/worker-pool.ts';
import { showError } from '../state/activity.ts';
import { useStudy } from '../state/study.ts';
import { addressOf } from '../state/view.ts';
import { BUILT_IN } from '../storage/item.ts';
import { makePlan, scoredAs, trainableTreebanks, useChoices } from './choices.ts';
import { LearningCurves } from './LearningCurves.tsx';
import { OtherJobs } from './OtherJobs.tsx';
import { RunList } from './RunList.tsx';
import { type RunRow, useRunRows } from './run-rows.ts';
import { trainRuns } from './runs.ts';
import { Settings } from './Settings.tsx';
import { SystemMatrix } from './SystemMatrix.tsx';
import { openSampleSplit } from './sample-split.ts';
import { restoreForm, storeForm } from './stored-form.ts';
import { saveStudyFile } from './study-file.ts';
import { TreebankList } from './TreebankList.tsx';

export default function Train(): ReactNode {
  const study = useStudy();
  const runs = useRunRows();
  const treebanks = trainableTreebanks(study.outline);
  useLayoutEffect(() => restoreForm(study.id), [study.id]);
  if (BUILT_IN.has(study.id)) return <Invitation />;
  if (treebanks.length === 0) return <NothingToTrain />;
  return (
    <div className="train">
      <div className="stack">
        <Panel title="Treebanks">
          <TreebankList treebanks={treebanks} />
        </Panel>
        <Panel title="Systems">
          <SystemMatrix />
        </Panel>
        <Panel title="Settings">
          <Settings />
        </Panel>
        <Start listed={runs} />
      </div>
      <div className="stack">
        <OtherJobs runs={runs} />
        <RunList runs={runs} />
        <LearningCurves runs={runs.filter(({ folds }) => !folds)} />
      </div>
    </div>
  );
}

function NothingToTrain(): ReactNode {
  return (
    <Empty title="There is no treebank to train on" action={<FilePickers />}>
      Drop a treebank’s train and dev files here, or one file to cross-validate. Or correct their roles in{' '}
      <a href={addressOf({ view: 'data' })}>Data</a>.
    </Empty>
  );
}

/** A built-in study takes no runs. */
function Invitation(): ReactNode {
  const actions = (
    <div className="row">
      <button type="button" className="button primary" onClick={() => openSampleSplit().catch(showError)}>
        Try it on the sample
      </button>
      <FilePickers />
    </div>
  );
  return (
    <Empty title="Train parsers in this tab" action={actions}>
      Drop a treebank’s train and dev files here. Or try it on the model-labelled sample, split 80/20, in a study of its
      own: so few sentences train in seconds, and give low scores.
    </Empty>
  );
}

function Start({ listed }: { listed: RunRow[] }): ReactNode {
  const study = useStudy();
  const backend = useJobs((state) => state.backendChoice);
  const { runs, obstacles, seconds } = makePlan(study.outline, useChoices(), backend);
  const workers = Math.max(
    1,
    Math.min(
      workerPool.slots,
      sum(runs, ({ folds = 1 }) => folds),
    ),
  );
  const replaced = [...study.outline.runs, ...listed.filter(({ order }) => order)].filter((run) =>
    runs.some((plan) => run.treebank === scoredAs(study.outline, plan) && run.system === plan.system),
  );
  const start = (): void => {
    storeForm(study.id);
    trainRuns(study, runs).catch(showError);
  };
  return (
    <div className="start">
      {obstacles.length > 0 && <Note tone="warning">{obstacles.join('\n')}</Note>}
      <div className="row">
        <button type="button" className="button primary" disabled={runs.length === 0} onClick={start}>
          Train {counted(runs.length, 'run')}
        </button>
        <button
          type="button"
          className="button"
          title="A zip with study.json and its data, for “arclens study run”"
          disabled={runs.length === 0}
          onClick={() => saveStudyFile(study.name, runs).catch(showError)}
        >
          Study file
        </button>
        <span className="muted">
          {runs.length === 0
            ? 'Choose a treebank and a system.'
            : `Roughly ${durationText(seconds / workers)} in ${counted(workers, 'worker')}.`}
          {replaced.length > 0 && ` Replaces up to ${counted(replaced.length, 'run')}, unless you give a label.`}
        </span>
      </div>
    </div>
  );
}
