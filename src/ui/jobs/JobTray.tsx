import type { ReactNode } from 'react';
import { counted } from '../../base/errors.ts';
import { addressOf, useView } from '../state/view.ts';
import { JobProgress } from './JobProgress.tsx';
import { historyOf, isUnfinished, useJobs } from './state.ts';

/** The running jobs, in every view but Train and Tagger, which show them in full. */
export function JobTray(): ReactNode {
  const unfinished = [...useJobs((state) => state.jobs).values()].filter(isUnfinished);
  const running = unfinished.filter(({ state }) => state === 'running');
  const view = useView((state) => state.view);
  if (unfinished.length === 0 || view === 'train' || view === 'tagger') return null;
  const isTagging = unfinished.every(({ kind }) => kind === 'tagger lab');
  return (
    <section className="job-tray" aria-label="Jobs">
      {running.map((job) => {
        const las = historyOf(job).at(-1)?.las;
        return (
          <div key={job.key}>
            <span className="job-title">{job.title}</span>
            {las !== undefined && <span className="muted number">LAS {las.toFixed(1)}</span>}
            <JobProgress job={job} />
          </div>
        );
      })}
      <a className="small" href={addressOf({ view: isTagging ? 'tagger' : 'train' })}>
        {running.length < unfinished.length
          ? `${counted(unfinished.length - running.length, 'job')} waiting`
          : isTagging
            ? 'Experiments'
            : 'Learning curves'}
      </a>
    </section>
  );
}
