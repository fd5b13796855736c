import type { ReactNode } from 'react';
import { runTitle } from '../../jobs/plan.ts';
import { bestEpochs, meanOfBestEpochs } from '../../study/best-epochs.ts';
import { SystemName } from '../charts/SystemName.tsx';
import { IconButton } from '../controls/IconButton.tsx';
import { Panel } from '../controls/Panel.tsx';
import { Scroll } from '../controls/Scroll.tsx';
import { Empty } from '../controls/states.tsx';
import { download, fileName } from '../export/download.ts';
import { Explained } from '../help/Term.tsx';
import { BACKEND_NAMES, isUnfinished } from '../jobs/state.ts';
import { addressOf } from '../state/view.ts';
import { OrderState } from './OrderState.tsx';
import type { RunRow } from './run-rows.ts';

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

function Finished({ run }: { run: RunRow }): ReactNode {
  const { model } = run;
  const saveAs = fileName(runTitle(run).replace('+', 'plus ').replace('−', 'minus '), 'model');
  return (
    <span className="run-name">
      done
      {model && (
        <IconButton
          icon="download"
          label={`Save the model of ${runTitle(run)}`}
          title="Save the model"
          onClick={() => download(new File([model], saveAs))}
        />
      )}
    </span>
  );
}
