import './tagger.css';
import { type ReactNode, Suspense, use } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { messageOf } from '../../base/errors.ts';
import type { LabResult } from '../../study/lab-result.ts';
import { corpusNotes, isGrid, mergeNotes } from '../../study/lab-tables.ts';
import { Failed, Loading, Note } from '../controls/states.tsx';
import { useOrders } from '../jobs/orders.ts';
import { MODEL_LABELLED } from '../state/scope.ts';
import { useStudy } from '../state/study.ts';
import { useView } from '../state/view.ts';
import { useShelf } from '../storage/shelf.ts';
import { BootstrapResult } from './BootstrapResult.tsx';
import { EvaluationResult } from './EvaluationResult.tsx';
import { ExperimentList } from './ExperimentList.tsx';
import { BROWN_GRID, brownResult, type Experiment, experiments, resultIn } from './experiments.ts';
import { GridResult } from './GridResult.tsx';
import { LabForm } from './LabForm.tsx';
import { DataNotes } from './LabPanel.tsx';
import { Pending } from './Pending.tsx';
import type { Naming, Request } from './requests.ts';
import { TagText } from './TagText.tsx';

/** The experiments of Forsbom (2009): a form, the study's experiments, and the one that is chosen. */
export default function Tagger(): ReactNode {
  const study = useStudy();
  const finished = useShelf(experiments, study.id);
  const orders = useOrders<Request>(study.id, 'tagger');
  const all = new Map<string, Naming>([...finished, ...orders.map(({ id, plan }) => [id, plan] as const)]);
  const named = useView((state) => state.params.experiment);
  const shown = named === BROWN_GRID || all.has(named) ? named : ([...all.keys()].at(-1) ?? BROWN_GRID);
  const order = orders.find(({ id }) => id === shown);
  const experiment = finished.get(shown);
  return (
    <div className="lab">
      <LabForm others={all} />
      <div className="stack">
        <ExperimentList finished={finished} orders={orders} shown={shown} />
        <ErrorBoundary key={shown} fallbackRender={({ error }) => <Failed message={messageOf(error)} />}>
          <Suspense fallback={<Loading />}>
            {order ? <Pending order={order} /> : experiment ? <Finished experiment={experiment} /> : <BuiltIn />}
          </Suspense>
        </ErrorBoundary>
      </div>
    </div>
  );
}

function BuiltIn(): ReactNode {
  const result = use(brownResult());
  const [tagged, raw] = [result.source, result.raw].map((corpus) => ((corpus?.words ?? 0) / 1e6).toFixed(1));
  return (
    <>
      <p className="lab-lead">
        <strong>Does a wider context help a tagger that is trained on its own output?</strong> This is the experiment of
        Forsbom (2009), repeated in English. A tagger trained on the Brown corpus ({tagged}M words) tags {raw}M words of
        novels and speeches, and a second tagger is trained on those tags, for each of 256 settings of their orders.
      </p>
      <GridResult result={result} />
    </>
  );
}

function Finished({ experiment }: { experiment: Experiment }): ReactNode {
  const { model, notices, modelLabelled } = experiment;
  const result = experiment.result && use(resultIn(experiment.result));
  return (
    <DataNotes value={modelLabelled ? [MODEL_LABELLED] : []}>
      {notices.length > 0 && <Note>{notices.join('\n')}</Note>}
      {result && (
        <p className="lab-lead muted sentence-case">{[...corpusNotes(result), ...mergeNotes(result)].join('; ')}.</p>
      )}
      {result && <Result experiment={experiment} result={result} />}
      {model && <TagText model={model} />}
    </DataNotes>
  );
}

function Result({ experiment, result }: { experiment: Experiment; result: LabResult }): ReactNode {
  if (!result.raw) return <EvaluationResult experiment={experiment} result={result} />;
  return isGrid(result) ? <GridResult result={result} /> : <BootstrapResult result={result} runs={experiment.runs} />;
}
