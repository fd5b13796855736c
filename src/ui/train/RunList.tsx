import type { ReactNode } from 'react';
import { runTitle } from '../../jobs/plan.ts';
import { bestEpochs, meanOfBestEpochs } from '../../study/best-epochs.ts';
import { SystemName } from '../charts/SystemName.tsx';
import { Icon } from '../controls/Icon.tsx';
import { Panel, Scroll } from '../controls/Panel.tsx';
import { Empty, Note } from '../controls/states.tsx';
import { download, fileName } from '../export/download.ts';
import { Explained } from '../help/Term.tsx';
import { JobProgress } from '../jobs/JobProgress.tsx';
import { type Order, placeOrder, removeOrder, useOrders } from '../jobs/orders.ts';
import { BACKEND_NAMES, isUnfinished, noticesOf, type TrackedJob, useJobs } from '../jobs/state.ts';
import { useStudy } from '../state/study.ts';
import { withUndo } from '../state/undo.ts';
import { addressOf } from '../state/view.ts';
import type { RunRow } from './run-rows.ts';
import { treebankOf } from './runs.ts';
import type { OrderedVectors } from './vectors.ts';

const FIGURES = ['Epoch', 'Dev LAS', 'Best', 'Five best', 'Words/s'];

export function RunList({ runs }: { runs: RunRow[] }): ReactNode {
  const unfinished = runs.flatMap(({ order, job }) => (order && job && isUnfinished(job) ? job : []));
  const cancelAll = (): void => {
    for (const job of unfinished) job.cancel();
  };
  const finished = runs.filter(({ order }) => !order);
  const folded = finished.filter(({ folds }) => folds);
  const actions = (
    <>
      {folded.length > 1 && <a href={addressOf({ view: 'suspects' })}>See the suspects</a>}
      {finished.length > 0 && <a href={addressOf({ view: 'overview' })}>See the analysis</a>}
      {unfinished.length > 0 && (
        <button type="button" className="button" onClick={cancelAll}>
          Cancel all
        </button>
      )}
    </>
  );
  if (runs.length === 0) {
    return (
      <Panel title="Runs">
        <Empty title="Nothing has been trained yet">
          Choose systems and press Train. Runs show here with their dev LAS after each epoch, and join the other views
          as they finish.
        </Empty>
      </Panel>
    );
  }
  return (
    <Panel title="Runs" actions={actions}>
      <Scroll label="Table of runs" maxHeight={400}>
        <table className="table run-list">
          <thead>
            <tr>
              <th scope="col">Run</th>
              {FIGURES.map((title) => (
                <th key={title} scope="col" className="number">
                  <Explained>{title}</Explained>
                </th>
              ))}
              <th scope="col">Backend</th>
              <th scope="col">State</th>
            </tr>
          </thead>
          <tbody>
            {runs.map((run) => (
              <RunLine key={run.id} run={run} />
            ))}
          </tbody>
        </table>
      </Scroll>
      <p className="caption">
        The best epoch is the one in use. “Five best” is the mean of the five best epochs, as the paper reports it. Both
        are scores on the set that chose the epochs.
        {runs.some(({ folds, hasDev }) => !folds && !hasDev) &&
          ' A run without a dev set shows its test LAS, and uses its last epoch.'}
        {runs.some(({ folds }) => folds) &&
          ' A fold is parsed by the last epoch. The suspect list needs two runs or more.'}
      </p>
    </Panel>
  );
}

function figuresOf({ history, epochs, folds, hasDev }: RunRow): string[] {
  if (folds) return [`${folds.done} of ${folds.count} folds`];
  const last = history.at(-1);
  if (!last) return [`0 of ${epochs}`];
  const chosen = [bestEpochs(history)[0].las, meanOfBestEpochs(history)].map((las) => (hasDev ? las.toFixed(2) : ''));
  const scores = [last.las.toFixed(2), ...chosen];
  return [`${history.length} of ${epochs}`, ...scores, Math.round(last.wordsPerSecond).toLocaleString('en')];
}

function RunLine({ run }: { run: RunRow }): ReactNode {
  const { treebank, system, seed, backend, order, job } = run;
  const figures = figuresOf(run);
  return (
    <tr>
      <th scope="row">
        <span className="run-name">
          {treebank} <SystemName name={system} />
          {seed !== 1 && <span className="muted"> seed {seed}</span>}
        </span>
      </th>
      {FIGURES.map((title, at) => (
        <td key={title} className="number">
          {figures[at]}
        </td>
      ))}
      <td title={backend?.reason}>{backend && new Map(Object.entries(BACKEND_NAMES)).get(backend.backend)}</td>
      <td>{order ? <OrderState order={order} title={runTitle(run)} job={job} /> : <Finished run={run} />}</td>
    </tr>
  );
}

function OrderState({ order, title, job }: { order: Order; title: string; job?: TrackedJob }): ReactNode {
  const { id: study } = useStudy();
  const { id, kind, plan, stopped } = order;
  if (!stopped) return job?.state === 'done' ? 'scoring' : job && <JobProgress job={job} />;
  return (
    <span className="run-name">
      {stopped}
      <button
        type="button"
        className="link"
        aria-label={`Retry ${title}`}
        title="Go on from the last finished epoch"
        onClick={() => placeOrder(study, kind, id, plan)}
      >
        Retry
      </button>
      <button
        type="button"
        className="button quiet"
        aria-label={`Remove ${title}`}
        title="Remove"
        onClick={() => withUndo(study, `Removed ${title}.`, () => removeOrder(study, id))}
      >
        <Icon name="close" />
      </button>
    </span>
  );
}

function Finished({ run }: { run: RunRow }): ReactNode {
  const { model } = run;
  const saveAs = fileName(runTitle(run).replace('+', 'plus ').replace('−', 'minus '), 'model');
  return (
    <span className="run-name">
      done
      {model && (
        <button
          type="button"
          className="button quiet"
          aria-label={`Save the model of ${runTitle(run)}`}
          title="Save the model"
          onClick={() => download(new File([model], saveAs))}
        >
          <Icon name="download" />
        </button>
      )}
    </span>
  );
}

/** The taggers, vectors and folds that the study's runs wait for, and what any of its jobs had to say. */
export function OtherJobs({ runs }: { runs: RunRow[] }): ReactNode {
  const { id: study, outline } = useStudy();
  const jobs = useJobs((state) => state.jobs);
  const vectors = useOrders<OrderedVectors>(study, 'vectors').map((order) => ({
    order,
    title: `${treebankOf(outline, order.plan)} vectors from text`,
  }));
  const ordered = runs.flatMap((run) => (run.order ? { order: run.order, title: runTitle(run) } : []));
  const needed = new Set(ordered.flatMap(({ order }) => order.needs));
  const preparing = [...jobs.values()].filter((job) => job.state === 'running' && needed.has(job.key));
  const errors = [...vectors, ...ordered].flatMap(({ order, title }) =>
    order.error ? `${title}: ${order.error}` : [],
  );
  const names = [...vectors.map(({ title }) => title), ...runs.map(({ treebank }) => treebank)];
  const notices = [...jobs.values()]
    .filter(({ key, title }) => needed.has(key) || names.some((name) => title.startsWith(name)))
    .flatMap(noticesOf);
  return (
    <>
      {errors.length > 0 && <Note tone="error">{errors.join('\n')}</Note>}
      {notices.length > 0 && <Note>{[...new Set(notices)].join('\n')}</Note>}
      {preparing.length + vectors.length > 0 && (
        <Panel title="Taggers, vectors and folds">
          {vectors.map(({ order, title }) => (
            <div key={order.id} className="row">
              <span className="job-title">{title}</span>
              <OrderState order={order} title={title} job={jobs.get(order.key)} />
            </div>
          ))}
          {preparing.map((job) => (
            <div key={job.key} className="row">
              <span className="job-title">{job.title}</span>
              <JobProgress job={job} />
            </div>
          ))}
        </Panel>
      )}
    </>
  );
}
