import type { ReactNode } from 'react';
import { formatNotice } from '../../base/errors.ts';
import { bestEpochs, meanOfBestEpochs } from '../../study/best-epochs.ts';
import { SystemName } from '../charts/SystemName.tsx';
import { Icon } from '../controls/Icon.tsx';
import { Panel, Scroll } from '../controls/Panel.tsx';
import { Empty, Note } from '../controls/states.tsx';
import { download } from '../export/download.ts';
import { JobProgress } from '../jobs/JobProgress.tsx';
import { BACKEND_NAMES, backendOf, historyOf, isUnfinished, type TrackedJob, useJobs } from '../jobs/state.ts';
import { showError, useStudy } from '../state/study.ts';
import { addressOf } from '../state/view.ts';
import { type TrainingRun, trainRun, useRuns } from './runs.ts';

const FIGURES = ['Epoch', 'Dev LAS', 'Best', 'Five best', 'Words/s'];

export function RunList({ runs }: { runs: TrainingRun[] }): ReactNode {
  const jobs = useJobs((state) => state.jobs);
  const unfinished = [...jobs.values()].filter(isUnfinished);
  const cancelAll = (): void => {
    for (const job of unfinished) job.cancel();
  };
  const actions = (
    <>
      {runs.some(({ model }) => model) && <a href={addressOf({ view: 'overview' })}>See the analysis</a>}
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
                  {title}
                </th>
              ))}
              <th scope="col">Backend</th>
              <th scope="col">State</th>
            </tr>
          </thead>
          <tbody>
            {runs.map((run) => (
              <RunRow
                key={`${run.key} ${run.plan.treebank} ${run.plan.system} ${!run.model}`}
                run={run}
                job={jobs.get(run.key)}
              />
            ))}
          </tbody>
        </table>
      </Scroll>
      <p className="caption">
        The best epoch is the one in use. “Five best” is the mean of the five best epochs, as the paper reports it. Both
        are scores on the set that chose the epochs.
      </p>
    </Panel>
  );
}

function RunRow({ run, job }: { run: TrainingRun; job?: TrackedJob }): ReactNode {
  const { treebank, system, settings } = run.plan;
  const history = historyOf(job);
  const last = history.at(-1);
  const backend = backendOf(job);
  const scores = last && [last.las, bestEpochs(history)[0].las, meanOfBestEpochs(history)].map((las) => las.toFixed(2));
  const speed = last && Math.round(last.wordsPerSecond).toLocaleString('en');
  const figures = [`${history.length} of ${settings.epochs}`, ...(scores ?? []), speed];
  return (
    <tr>
      <th scope="row">
        <span className="run-name">
          {treebank} <SystemName name={system} />
          {settings.seed > 1 && <span className="muted"> seed {settings.seed}</span>}
        </span>
      </th>
      {FIGURES.map((title, at) => (
        <td key={title} className="number">
          {figures[at]}
        </td>
      ))}
      <td title={backend?.reason}>{backend && BACKEND_NAMES[backend.backend]}</td>
      <td>{job && <RunState run={run} job={job} />}</td>
    </tr>
  );
}

function RunState({ run: { plan, model }, job }: { run: TrainingRun; job: TrackedJob }): ReactNode {
  const study = useStudy();
  if (isUnfinished(job)) return <JobProgress job={job} />;
  if (job.state !== 'done') {
    return (
      <>
        {job.state}{' '}
        <button
          type="button"
          className="link"
          aria-label={`Retry ${job.title}`}
          onClick={() => trainRun(study, plan).catch(showError)}
        >
          Retry
        </button>
      </>
    );
  }
  if (!model) return 'scoring';
  return (
    <span className="run-name">
      done
      <button
        type="button"
        className="button quiet"
        aria-label={`Save the model of ${job.title}`}
        title="Save the model"
        onClick={() => download(model)}
      >
        <Icon name="download" />
      </button>
    </span>
  );
}

/** The taggers and vectors that runs wait for, and what any job had to say. */
export function OtherJobs(): ReactNode {
  const jobs = [...useJobs((state) => state.jobs).values()];
  const runKeys = useRuns((state) => state.runs).map(({ key }) => key);
  const preparing = jobs.filter((job) => isUnfinished(job) && !runKeys.includes(job.key));
  const latest = [...new Map(jobs.map((job) => [job.title, job])).values()];
  const errors = latest.flatMap(({ title, error }) => (error ? `${title}: ${error}` : []));
  const notices = latest.flatMap(({ events }) =>
    events.flatMap((event) => (event.kind === 'notice' ? formatNotice(event.notice) : [])),
  );
  return (
    <>
      {errors.length > 0 && <Note tone="error">{errors.join('\n')}</Note>}
      {notices.length > 0 && <Note>{[...new Set(notices)].join('\n')}</Note>}
      {preparing.length > 0 && (
        <Panel title="Taggers and vectors">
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
