import type { ReactNode } from 'react';
import { runTitle } from '../../jobs/plan.ts';
import { Panel } from '../controls/Panel.tsx';
import { Note } from '../controls/states.tsx';
import { JobProgress } from '../jobs/JobProgress.tsx';
import { useOrders } from '../jobs/orders.ts';
import { noticesOf, useJobs } from '../jobs/state.ts';
import { useStudy } from '../state/study.ts';
import { OrderState } from './OrderState.tsx';
import type { RunRow } from './run-rows.ts';
import { treebankOf } from './runs.ts';
import type { OrderedVectors } from './vectors.ts';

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
